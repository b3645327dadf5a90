import { defineOperation, HANDOVER_COOKIE } from '@qmc/contract';
import { audit, DAY, findAccount, hashSecret, MINUTE, newSecret, route, timestamp } from '@qmc/server-kit';
import type { Account, WriteContext } from '@qmc/server-kit';
import * as z from 'zod/mini';
import { DASHBOARD_PATH, LOGIN_LINK_PATH, LOGIN_PATH } from '../../contract';
import { COOKIE_BASE, setSessionCookies } from './cookies';
import { recogniseBrowser } from './known-browsers';
import { limitVisits } from './lockout';
import { logVisit, openSession } from './open-session';

export const LOGIN_LINK_MINUTES = 10;

/** Returns the path and query of an address that signs `account` in once. */
export async function createLoginLink(context: WriteContext, account: Account): Promise<string> {
  const { db } = context;
  const token = newSecret();
  await db.deleteFrom('loginLink').where('expiresAt', '<', timestamp()).execute();
  await db
    .insertInto('loginLink')
    .values({
      tokenHash: hashSecret(token),
      accountId: account.id,
      expiresAt: timestamp(LOGIN_LINK_MINUTES * MINUTE),
    })
    .execute();
  const summary = `为 ${account.login} 生成一次性登录链接`;
  await audit(context, { action: 'login-link', resource: 'account', recordId: account.id, summary });
  return `${LOGIN_LINK_PATH}?token=${token}`;
}

const followLoginLink = defineOperation({
  method: 'GET',
  path: LOGIN_LINK_PATH,
  summary: '用 `qmc login-link` 给出的地址登录，并跳转到首页',
  access: 'public',
  resource: 'session',
  input: z.object({ token: z.catch(z.string(), '') }),
  output: z.unknown(),
});

export const loginLinkRoute = route(
  followLoginLink,
  async ({ token }, call) => {
    await recogniseBrowser(call);
    await limitVisits(call);
    const opened = await call.write(async (context) => {
      const link = await context.db
        .deleteFrom('loginLink')
        .where('tokenHash', '=', hashSecret(token))
        .where('expiresAt', '>', timestamp())
        // Or one from a clock that was far ahead would last for months.
        .where('expiresAt', '<', timestamp(DAY))
        .returning('accountId')
        .executeTakeFirst();
      const account = link && (await findAccount(context.db, { id: link.accountId }));
      if (account) return openSession(context, call, account, { way: 'link', remember: false });
      await logVisit(context, call, 'invalid-link', { login: '' });
      return undefined;
    });
    if (!opened) return call.reply.redirect(`${LOGIN_PATH}?link=invalid`);

    setSessionCookies(call, opened);
    return call.reply.setCookie(HANDOVER_COOKIE, '1', COOKIE_BASE).redirect(DASHBOARD_PATH);
  },
  { produces: 'text/html' },
);
