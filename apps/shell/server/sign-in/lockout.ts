import {
  countAttempt,
  findAccount,
  forgive,
  hashSecret,
  isUsedUp,
  networkOf,
  notify,
  readPolicy,
  Refusal,
} from '@qmc/server-kit';
import type { Account, Handle, Limit, Origin, WriteContext } from '@qmc/server-kit';

// Both generous, because a whole office may share one address.
const VISITS_A_MINUTE = 60;
const FAILURES_FROM_ADDRESS = 50;

// Never by login alone, which would let a stranger lock its owner out from everywhere.
async function limitsOf(
  { db, origin }: WriteContext,
  login: string,
): Promise<{ ofLogin: Limit; ofAddress: Limit }> {
  const { lockoutFailures: hits, lockoutMinutes: minutes } = await readPolicy(db);
  const source = sourceOf(origin);
  // What is nobody's login may be somebody's password, so it is not stored.
  const known = (await findAccount(db, { login }))?.login;
  const name = `password:${source}:${hashSecret(login).slice(0, 12)}`;
  return {
    ofLogin: { name, login: known, hits, minutes, locks: true },
    ofAddress: { name: `password-from:${source}`, hits: FAILURES_FROM_ADDRESS, minutes },
  };
}

/** Counts a guess at a password. The refusal is returned, not thrown, so that the count commits. */
export async function countPasswordAttempt(
  context: WriteContext,
  login: string,
): Promise<Refusal | undefined> {
  const { ofLogin, ofAddress } = await limitsOf(context, login);
  const wait = (await countAttempt(context, ofLogin)) || (await countAttempt(context, ofAddress));
  return wait > 0 ? new Refusal(429, `密码错误次数过多，请 ${wait} 分钟后再试`) : undefined;
}

export async function forgivePasswordAttempts(context: WriteContext, login: string): Promise<void> {
  const { ofLogin, ofAddress } = await limitsOf(context, login);
  await forgive(context, ofLogin, 'all');
  await forgive(context, ofAddress, 'latest');
}

/** Rings the owner's bell if a failure has used `limit` up: hourly at most, or a stranger could flood it. */
export async function warnIfUsedUp(
  context: WriteContext,
  accountId: string,
  limit: Limit,
  warning: { title: string; body: string },
): Promise<void> {
  if (!(await isUsedUp(context, limit))) return;
  const hourly = { name: `warned:${accountId}:${warning.title}`, hits: 1, minutes: 60 };
  if (await countAttempt(context, hourly)) return;
  // Not as the caller, who may be a stranger in the owner's own session.
  const anonymous = { ...context, actor: { ...context.actor, id: null } };
  await notify(anonymous, [accountId], {
    level: 'warning',
    kind: 'security',
    ...warning,
    address: '/user/center',
  });
}

/** Call after a wrong password. */
export async function warnIfLocked(context: WriteContext, account: Account): Promise<void> {
  const { ofLogin } = await limitsOf(context, account.login);
  await warnIfUsedUp(context, account.id, ofLogin, {
    title: '有人多次输错您的密码',
    body: `来自 ${String(context.origin.address)} 的登录已锁定 ${ofLogin.minutes} 分钟，其他地址和您登录过的浏览器不受影响。如果不是您本人，建议启用两步验证。`,
  });
}

/** Makes sure that the password is still the one that was checked, and keeps it so until the transaction ends. */
export async function holdPassword(
  context: WriteContext,
  id: string,
  checked: string | null | undefined,
): Promise<boolean> {
  await context.lock(`password:${id}`);
  return (await findAccount(context.db, { id }))?.passwordHash === checked;
}

/** Every way in writes to the login log, so a looping script must be stopped before it. */
export async function limitVisits({ write, origin }: Handle): Promise<void> {
  await write(async (context) => {
    const limit = { name: `sign-in:${sourceOf(origin)}`, hits: VISITS_A_MINUTE, minutes: 1 };
    if (await countAttempt(context, limit)) throw new Refusal(429, '登录请求过于频繁，请 1 分钟后再试');
  });
}

export function sourceOf({ browser, address }: Origin): string {
  return browser ?? networkOf(address);
}
