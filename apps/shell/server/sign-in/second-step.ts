import {
  findAccount,
  findSecondFactor,
  hashSecret,
  MINUTE,
  newSecret,
  Refusal,
  route,
  timestamp,
} from '@qmc/server-kit';
import type { Account, Call, WriteContext } from '@qmc/server-kit';
import { finishSignIn, PROVIDER_NAMES } from '../../contract';
import { checkSecondFactor } from './check-second-factor';
import { COOKIE_BASE } from './cookies';
import { recogniseBrowser } from './known-browsers';
import { limitVisits } from './lockout';
import { logVisit, openSession, welcome } from './open-session';
import type { Entry } from './open-session';

const LIFETIME_MS = 5 * MINUTE;

function cookieName({ storeId }: Call): string {
  return `qmc_pending_${storeId}`;
}

/**
 * Remembers that this browser has passed the first step. The answer is a refusal, so that a client which knows
 * nothing of second factors shows its message and does not think itself signed in.
 */
export async function awaitSecondFactor(
  { db }: WriteContext,
  call: Call,
  account: Account,
  { way, remember }: Entry,
): Promise<Refusal> {
  // The stored hash covers the way in, so the browser cannot change it.
  const cookie = `${way}.${newSecret()}`;
  await db.deleteFrom('pendingSignIn').where('expiresAt', '<', timestamp()).execute();
  await db
    .insertInto('pendingSignIn')
    .values({
      cookieHash: hashSecret(cookie),
      accountId: account.id,
      remember: remember ? 1 : 0,
      expiresAt: timestamp(LIFETIME_MS),
    })
    .execute();
  void call.reply.setCookie(cookieName(call), cookie, { ...COOKIE_BASE, httpOnly: true });
  return new Refusal(422, '此账号已启用两步验证，请输入动态验证码', { reason: 'second-factor-required' });
}

export const secondStepRoute = route(finishSignIn, async ({ code }, call) => {
  await recogniseBrowser(call);
  await limitVisits(call);
  const cookie = call.request.cookies[cookieName(call)] ?? '';
  const cookieHash = hashSecret(cookie);
  const way = PROVIDER_NAMES.find((name) => cookie.startsWith(`${name}.`)) ?? 'password';
  const outcome = await call.write(async (context) => {
    const { db } = context;
    const waiting = db
      .selectFrom('pendingSignIn')
      .selectAll()
      .where('cookieHash', '=', cookieHash)
      .where('expiresAt', '>', timestamp());
    const found = await waiting.executeTakeFirst();
    // Read again under the lock: a change of password, or a parallel answer, may have just voided it.
    if (found) await context.lock(`password:${found.accountId}`);
    const pending = found && (await waiting.executeTakeFirst());
    const account = pending && (await findAccount(db, { id: pending.accountId }));
    if (!account || !(await findSecondFactor(db, account.id)))
      return new Refusal(422, '这次登录已失效，请重新输入密码', { reason: 'sign-in-again' });

    const failed = await checkSecondFactor(context, call.secrets, account, code);
    if (failed) {
      await logVisit(context, call, failed.event, account);
      return failed.refusal;
    }
    await db.deleteFrom('pendingSignIn').where('cookieHash', '=', cookieHash).execute();
    return openSession(context, call, account, { way, remember: pending.remember === 1 });
  });
  if (outcome instanceof Refusal) throw outcome;
  void call.reply.clearCookie(cookieName(call), COOKIE_BASE);
  return welcome(call, outcome);
});
