import { Secret, TOTP } from 'otpauth';

const PERIOD_SECONDS = 30;

/** 160 bits, in the Base32 that authenticator apps take. */
export function newTotpSecret(): string {
  return new Secret({ size: 20 }).base32;
}

/** What the QR code holds. Apps split the label at a colon, so neither name may have one. */
export function totpAddress(secret: string, issuer: string, login: string): string {
  const plain = (name: string): string => name.replaceAll(':', ' ');
  return new TOTP({ secret, issuer: plain(issuer), label: plain(login), issuerInLabel: false }).toString();
}

/** Without the spaces, hyphens and full-width characters that come with typing or pasting a code. */
export function cleanCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}

export function isTotpCode(typed: string): boolean {
  return /^\d{6}$/.test(cleanCode(typed));
}

/** The time step whose code this is. A phone's clock may be off by one step either way. */
export function stepOfCode(secret: string, typed: string, now = Date.now()): number | undefined {
  if (!isTotpCode(typed)) return undefined;
  const totp = new TOTP({ secret, period: PERIOD_SECONDS });
  const drift = totp.validate({ token: cleanCode(typed), timestamp: now, window: 1 });
  return drift === null ? undefined : Math.floor(now / 1000 / PERIOD_SECONDS) + drift;
}
