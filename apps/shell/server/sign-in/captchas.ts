import {
  countAttempt,
  hashSecret,
  MINUTE,
  newId,
  newSecret,
  Refusal,
  route,
  sweepThrottles,
  timestamp,
} from '@qmc/server-kit';
import type { Call, WriteContext } from '@qmc/server-kit';
import { getCaptcha } from '../../contract';
import { shellTables } from '../tables';
import { drawCaptcha, randomCaptchaText } from './captcha-image';
import { COOKIE_BASE } from './cookies';
import { recogniseBrowser } from './known-browsers';
import { sourceOf } from './lockout';

const LIFETIME_MS = 5 * MINUTE;
// Generous, because a whole office may share one address.
const CAPTCHAS_A_MINUTE = 120;
// Each window of a browser shows its own captcha, but they all share one cookie.
const WINDOWS = 3;

function cookieName({ storeId }: Call): string {
  return `qmc_captcha_${storeId}`;
}

export const captchaRoute = route(
  getCaptcha,
  async (_input, call) => {
    const key = /^[\w-]{43}$/.exec(call.request.cookies[cookieName(call)] ?? '')?.[0] ?? newSecret();
    await recogniseBrowser(call);
    const answer = randomCaptchaText();
    await call.write(async (context) => {
      const limit = {
        name: `captcha:${sourceOf(call.origin)}`,
        hits: CAPTCHAS_A_MINUTE,
        minutes: 1,
      };
      if (await countAttempt(context, limit)) throw new Refusal(429, '获取验证码过于频繁，请 1 分钟后再试');
      await shellTables(context.db)
        .insertInto('captcha')
        .values({ id: newId(), keyHash: hashSecret(key), answer, expiresAt: timestamp(LIFETIME_MS) })
        .execute();
    });
    await call.write(async (context) => {
      await context.lock('sweep-sign-in');
      await shellTables(context.db).deleteFrom('captcha').where('expiresAt', '<', timestamp()).execute();
      await sweepThrottles(context);
    });
    void call.reply.setCookie(cookieName(call), key, { ...COOKIE_BASE, httpOnly: true });
    return drawCaptcha(answer);
  },
  { produces: 'image/png' },
);

/** Uses up the caller's captchas, whether the answer is right or not. Returns what is wrong, if anything. */
export async function spendCaptcha(
  { db }: WriteContext,
  call: Call,
  typed: string,
): Promise<string | undefined> {
  const spent = await shellTables(db)
    .deleteFrom('captcha')
    .where('keyHash', '=', hashSecret(call.request.cookies[cookieName(call)] ?? ''))
    .returningAll()
    .execute();
  const latest = spent.sort((a, b) => (a.id < b.id ? 1 : -1)).slice(0, WINDOWS);
  const answers = latest.filter(({ expiresAt }) => expiresAt > timestamp()).map(({ answer }) => answer);
  if (answers.length === 0) return '验证码已过期，请输入新的验证码';
  return answers.includes(typed.normalize('NFKC').trim().toUpperCase())
    ? undefined
    : '验证码错误，请输入新的验证码';
}
