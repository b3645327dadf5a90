import {
  accountIdOf,
  findAccount,
  invalidField,
  MINUTE,
  Refusal,
  timestamp,
  verifyPassword,
} from '@qmc/server-kit';
import type { Account, Call, Session } from '@qmc/server-kit';
import { recogniseOwnBrowser } from './known-browsers';
import { countPasswordAttempt, forgivePasswordAttempts, warnIfLocked } from './lockout';

const LINK_GRACE_MS = 15 * MINUTE;

/** A sign-in link is how someone who forgot the password gets to choose another, and some users never had one. */
export function needsOldPassword(session: Session | undefined): boolean {
  const isFresh = session !== undefined && session.createdAt > timestamp(-LINK_GRACE_MS);
  return !(isFresh && ['link', 'sso-only'].includes(session.method)) && session?.mustChangePassword !== 1;
}

export async function ownAccount(call: Call): Promise<Account> {
  const account = await findAccount(call.db, { id: accountIdOf(call) });
  if (!account) throw new Refusal(401, '登录已过期，请重新登录');
  return account;
}

/** Asks for the password again, as a session may have been left open. Guesses count as at the login page. */
export async function proveOwner(call: Call, field: string, password: string | undefined): Promise<Account> {
  const account = await ownAccount(call);
  if (!needsOldPassword(call.session)) return account;
  if (!account.passwordChosenAt && call.session?.method === 'sso-only')
    throw invalidField(field, '您还没有设置过密码，请重新登录后在 15 分钟内操作');
  if (!password) throw invalidField(field, '请输入当前密码');
  await recogniseOwnBrowser(call, account.id);
  const throttled = await call.write((context) => countPasswordAttempt(context, account.login));
  if (throttled) throw throttled;
  if (!(await verifyPassword(account.passwordHash, password))) {
    await call.write((context) => warnIfLocked(context, account));
    throw invalidField(field, '当前密码不正确');
  }
  await call.write((context) => forgivePasswordAttempts(context, account.login));
  return account;
}
