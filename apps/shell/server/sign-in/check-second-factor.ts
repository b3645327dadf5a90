import type { LoginEvent } from '@qmc/contract';
import {
  audit,
  countAttempt,
  findSecondFactor,
  forgive,
  invalidField,
  notify,
  Refusal,
  totpPurpose,
} from '@qmc/server-kit';
import type { Account, Limit, SecretBox, WriteContext } from '@qmc/server-kit';
import { warnIfUsedUp } from './lockout';
import { countRecoveryCodes, spendRecoveryCode } from './recovery-codes';
import { isTotpCode, stepOfCode } from './totp';

const KEY_LOST =
  '服务器的加密密钥已丢失或更换，无法核对动态验证码。请改用恢复码，或请管理员恢复密钥、重置您的两步验证';

/** Returned, not thrown, so that the attempt is counted and logged. */
export interface FailedCheck {
  event: LoginEvent;
  refusal: Refusal;
}

function wrong(message: string): FailedCheck {
  return { event: 'wrong-second-factor', refusal: invalidField('code', message) };
}

/** By account, from anywhere: only someone who knows the password gets this far. */
function limitOf({ id, login }: Account): Limit {
  return { name: `second-factor:${id}`, login, hits: 5, minutes: 15, locks: true };
}

async function checkRecoveryCode(
  context: WriteContext,
  { id, login }: Account,
  typed: string,
): Promise<FailedCheck | undefined> {
  if (!(await spendRecoveryCode(context, id, typed)))
    return wrong('请输入 6 位动态验证码，或一个没有用过的恢复码');
  const summary = `${login} 用恢复码登录`;
  // The request is still a visitor's.
  const actor = { ...context.actor, id, login };
  await audit(
    { ...context, actor },
    { action: 'use-recovery-code', resource: 'account', recordId: id, summary },
  );
  await notify(context, [id], {
    level: 'warning',
    kind: 'security',
    title: '您的账号用恢复码登录了一次',
    body: `还剩 ${await countRecoveryCodes(context.db, id)} 个恢复码。如果手机已丢失，请在个人中心更换验证器。`,
    address: '/user/center?tab=second-factor',
  });
  return undefined;
}

/** Uses up an authenticator's code or a recovery code. Undefined means that it was right. */
export async function checkSecondFactor(
  context: WriteContext,
  secrets: SecretBox,
  account: Account,
  typed: string,
): Promise<FailedCheck | undefined> {
  if (!isTotpCode(typed)) return checkRecoveryCode(context, account, typed);
  const factor = await findSecondFactor(context.db, account.id);
  const secret = factor && (await secrets.open(totpPurpose(account.id), factor.secret));
  if (!secret) return wrong(KEY_LOST);

  const limit = limitOf(account);
  const wait = await countAttempt(context, limit);
  if (wait > 0) {
    const refusal = new Refusal(429, `动态验证码错误次数过多，请 ${wait} 分钟后再试，或改用恢复码`);
    return { event: 'throttled', refusal };
  }
  const step = stepOfCode(secret, typed);
  const fresh =
    step !== undefined &&
    (await context.db
      .updateTable('secondFactor')
      .set({ lastStep: step })
      .where('accountId', '=', account.id)
      .where('lastStep', '<', step)
      .returning('accountId')
      .executeTakeFirst());
  if (fresh) {
    await forgive(context, limit, 'all');
    return undefined;
  }
  await warnIfUsedUp(context, account.id, limit, {
    title: '有人输对了您的密码，但多次输错动态验证码',
    body: `来自 ${String(context.origin.address)}。如果不是您本人，请立即修改密码。`,
  });
  return wrong(
    step === undefined ? '动态验证码错误，请确认手机的时间准确' : '这个动态验证码已经用过，请等下一个',
  );
}
