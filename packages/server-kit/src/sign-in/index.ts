export { sessionOf } from '../http/route';
export {
  createApiToken,
  permissionsOfToken,
  revokeApiToken,
  revokeApiTokens,
  revokeConsoleTokens,
  usableApiTokens,
} from './api-tokens';
export { changePolicy } from './change-policy';
export { checkSecondFactor } from './check-second-factor';
export { guessableBecause } from './common-passwords';
export {
  countPasswordAttempt,
  forgivePasswordAttempts,
  holdPassword,
  limitVisits,
  lockedLogins,
  unlockLogin,
  warnIfLocked,
} from './lockout';
export { sourceOf } from './network';
export { isHandedOutTooLongAgo, isPasswordAged } from './password-age';
export { hashPassword, randomPassword, verifyPassword } from './passwords';
export { readPolicy } from './policy';
export { countRecoveryCodes, renewRecoveryCodes } from './recovery-codes';
export { resetPassword, resetSecondFactor } from './reset-password';
export {
  accountsWithSecondFactor,
  findSecondFactor,
  needsSecondFactor,
  removeSecondFactor,
  totpPurpose,
} from './second-factor';
export {
  endSessions,
  keepAlive,
  liveSessions,
  REMEMBERED_SESSION_MS,
  sessionCookieName,
  startSession,
} from './sessions';
export type { OpenedSession, Session } from './sessions';
export { countAttempt, forgive, sweepThrottles } from './throttle';
export { newTotpSecret, stepOfCode, totpAddress } from './totp';
