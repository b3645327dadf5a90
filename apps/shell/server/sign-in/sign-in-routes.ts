import {
  findAccount,
  invalidField,
  logLogin,
  normalizeLogin,
  Refusal,
  route,
  sessionCookieName,
  startSession,
  verifyPassword,
} from '@qmc/server-kit';
import type { LoginEvent, WriteContext } from '@qmc/server-kit';
import { signIn, signOut, stayActive } from '../../contract';
import { spendCaptcha } from './captchas';
import { COOKIE_BASE, setSessionCookies } from './cookies';
import {
  countPasswordAttempt,
  forgivePasswordAttempts,
  holdPassword,
  limitVisits,
} from './password-attempts';

const WRONG = '用户名或密码错误';

export const signInRoute = route(
  signIn,
  async ({ longinName, passWord, code, rememberMe = false }, call) => {
    await limitVisits(call);
    const login = normalizeLogin(longinName);
    const account = await findAccount(call.db, { login });
    const log = (context: WriteContext, event: LoginEvent): Promise<void> =>
      logLogin(context, {
        event,
        login,
        accountId: account?.id,
        userAgent: call.request.headers['user-agent'],
      });

    const refusal = await call.write(async (context) => {
      const captchaProblem = await spendCaptcha(context, call, code);
      if (captchaProblem) {
        await log(context, 'wrong-captcha');
        return invalidField('code', captchaProblem);
      }
      const throttled = await countPasswordAttempt(context, login);
      if (throttled) await log(context, 'throttled');
      return throttled;
    });
    if (refusal) throw refusal;

    if (!(await verifyPassword(account?.passwordHash, passWord)) || !account) {
      await call.write((context) => log(context, 'wrong-password'));
      throw new Refusal(422, WRONG);
    }

    const mustChangePassword = account.mustChangePassword === 1;
    const secrets = await call.write(async (context) => {
      if (!(await holdPassword(context, account.id, account.passwordHash))) throw new Refusal(422, WRONG);
      await forgivePasswordAttempts(context, login);
      await log(context, 'signed-in');
      return startSession(context, {
        accountId: account.id,
        method: 'password',
        remembered: rememberMe ? 1 : 0,
        mustChangePassword: account.mustChangePassword,
      });
    });
    setSessionCookies(call, secrets, { accountId: account.id, remembered: rememberMe });
    return { token: secrets.token, userId: account.id, mustChangePassword };
  },
  { body: 'form' },
);

export const signOutRoute = route(
  signOut,
  async (_input, { session, actor, write, request, reply, storeId }) => {
    if (!session) throw new Refusal(422, 'API 令牌不能退出登录，请用 qmc token revoke 撤销');
    await write(async (context) => {
      await context.db.deleteFrom('session').where('id', '=', session.id).execute();
      const userAgent = request.headers['user-agent'];
      await logLogin(context, {
        event: 'signed-out',
        login: actor.login,
        accountId: session.accountId,
        userAgent,
      });
    });
    void reply.clearCookie(sessionCookieName(storeId), COOKIE_BASE);
    return null;
  },
  { beforePasswordChange: true },
);

// The guard has extended the session by the time this runs.
export const stayActiveRoute = route(stayActive, () => Promise.resolve(null));
