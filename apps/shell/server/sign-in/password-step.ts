import { HANDED_OUT_PASSWORD_DAYS } from '@qmc/contract';
import {
  findAccount,
  findSecondFactor,
  invalidField,
  normalizeLogin,
  Refusal,
  route,
  verifyPassword,
} from '@qmc/server-kit';
import { signIn } from '../../contract';
import { spendCaptcha } from './captchas';
import { recogniseBrowser, recogniseOwnBrowser } from './known-browsers';
import {
  countPasswordAttempt,
  forgivePasswordAttempts,
  holdPassword,
  limitVisits,
  warnIfLocked,
} from './lockout';
import { loggedName } from './logged-name';
import { logVisit, openSession, welcome } from './open-session';
import { isHandedOutTooLongAgo } from './password-age';
import { awaitSecondFactor } from './second-step';

const WRONG = '用户名或密码错误';
const EXPIRED = `初始密码超过 ${HANDED_OUT_PASSWORD_DAYS} 天未使用，已经失效，请联系管理员重置`;

export const signInRoute = route(
  signIn,
  async ({ longinName, passWord, code, rememberMe: remember = false }, call) => {
    await recogniseBrowser(call);
    await limitVisits(call);
    const login = normalizeLogin(longinName);
    const account = await findAccount(call.db, { login });
    await recogniseOwnBrowser(call, account?.id);
    const who = await loggedName(call.db, longinName);

    const refusal = await call.write(async (context) => {
      const captchaProblem = await spendCaptcha(context, call, code);
      if (captchaProblem) {
        await logVisit(context, call, 'wrong-captcha', who);
        return invalidField('code', captchaProblem);
      }
      const throttled = await countPasswordAttempt(context, login);
      if (throttled) await logVisit(context, call, 'throttled', who);
      return throttled;
    });
    if (refusal) throw refusal;

    const isRight = await verifyPassword(account?.passwordHash, passWord);
    const outcome = await call.write(async (context) => {
      if (!account || !isRight || !(await holdPassword(context, account.id, account.passwordHash))) {
        await logVisit(context, call, account ? 'wrong-password' : 'unknown-login', who);
        if (account) await warnIfLocked(context, account);
        return new Refusal(422, WRONG);
      }
      await forgivePasswordAttempts(context, login);
      // Only someone who holds the right password hears this, and trying again would not help them.
      if (isHandedOutTooLongAgo(account)) {
        await logVisit(context, call, 'expired-password', who);
        return new Refusal(422, EXPIRED);
      }
      return (await findSecondFactor(context.db, account.id))
        ? awaitSecondFactor(context, call, account, { way: 'password', remember })
        : openSession(context, call, account, { way: 'password', remember });
    });
    if (outcome instanceof Refusal) throw outcome;
    return welcome(call, outcome);
  },
  { body: 'form' },
);
