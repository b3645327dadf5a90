/** A fixed list, because the query for live sessions has a branch for each. */
export const IDLE_MINUTES = [5, 10, 15, 20, 30, 45, 60, 120, 240, 480] as const;

/** How often a user's presence is reported and stored: a small part of the shortest idle time-out. */
export const PRESENCE_MS = (IDLE_MINUTES[0] * 60_000) / 10;

export const HANDED_OUT_PASSWORD_DAYS = 7;

export interface PasswordRules {
  passwordLength: number;
  /** How many of capitals, small letters, digits and other characters. */
  passwordKinds: number;
}

/** What an administrator may set about signing in. */
export interface SignInPolicy extends PasswordRules {
  lockoutFailures: number;
  lockoutMinutes: number;
  idleMinutes: (typeof IDLE_MINUTES)[number];
  sessionHours: number;
  allowRemember: boolean;
  /** 0 for passwords that never have to be replaced. */
  passwordDays: number;
}

export const DEFAULT_POLICY: SignInPolicy = {
  lockoutFailures: 5,
  lockoutMinutes: 15,
  idleMinutes: 30,
  sessionHours: 12,
  allowRemember: true,
  passwordLength: 8,
  passwordKinds: 1,
  passwordDays: 0,
};
