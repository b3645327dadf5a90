import { upsert } from '@qmc/server-kit';
import {
  accountIdOf,
  announce,
  audit,
  endSessions,
  findSecondFactor,
  invalidField,
  MINUTE,
  needsSecondFactor,
  Refusal,
  removeSecondFactor,
  route,
  sessionOf,
  timestamp,
  totpPurpose,
} from '@qmc/server-kit';
import type { Call, Route, WriteContext } from '@qmc/server-kit';
import {
  beginEnrolment,
  confirmEnrolment,
  loadConsole,
  loadSecondFactor,
  replaceRecoveryCodes,
  turnOffSecondFactor,
} from '../../contract';
import { needsOldPassword, ownAccount, proveOwner } from '../sign-in/prove-owner';
import { countRecoveryCodes, renewRecoveryCodes } from '../sign-in/recovery-codes';
import { newTotpSecret, stepOfCode, totpAddress } from '../sign-in/totp';
import { readSite } from '../site';

// Long enough to install an authenticator app first.
const ENROLMENT_MS = 20 * MINUTE;
const OWN = { refuses: 'tokens' } as const;
const ENROLLING = { ...OWN, beforeEnrolment: true };

/** One audited change, under the lock that signing in takes. */
function change<Result>(
  call: Call,
  summary: string,
  work: (context: WriteContext, accountId: string) => Promise<Result>,
): Promise<Result> {
  const id = accountIdOf(call);
  return call.write(async (context) => {
    await context.lock(`password:${id}`);
    const result = await work(context, id);
    await audit(context, { action: 'second-factor', resource: 'account', recordId: id, summary });
    await announce(context, loadConsole.resource, id);
    return result;
  });
}

async function mustBeOn({ db }: WriteContext, accountId: string): Promise<void> {
  if (!(await findSecondFactor(db, accountId))) throw new Refusal(409, '两步验证没有启用');
}

export const secondFactorRoutes: Route[] = [
  route(
    loadSecondFactor,
    async (_input, call) => {
      const account = await ownAccount(call);
      const factor = await findSecondFactor(call.db, account.id);
      return {
        enabledAt: factor?.createdAt ?? null,
        required: await needsSecondFactor(call.db, account),
        recoveryCodesLeft: await countRecoveryCodes(call.db, account.id),
        keyLost: factor !== undefined && !(await call.secrets.open(totpPurpose(account.id), factor.secret)),
        needsPassword: needsOldPassword(call.session),
      };
    },
    ENROLLING,
  ),
  route(
    beginEnrolment,
    async ({ password }, call) => {
      const { id, login } = await proveOwner(call, 'password', password);
      const secret = newTotpSecret();
      const row = {
        secret: await call.secrets.seal(totpPurpose(id), secret),
        expiresAt: timestamp(ENROLMENT_MS),
      };
      await call.write(({ db }) => upsert(db, 'enrolment', { sessionId: sessionOf(call).id }, row));
      return { secret, address: totpAddress(secret, (await readSite(call)).title, login) };
    },
    ENROLLING,
  ),
  route(
    confirmEnrolment,
    ({ code }, call) =>
      change(call, '启用两步验证，或更换验证器', async (context, accountId) => {
        const sessionId = sessionOf(call).id;
        // A refusal rolls this back, so a mistyped code can be typed again.
        const begun = await context.db
          .deleteFrom('enrolment')
          .where('sessionId', '=', sessionId)
          .where('expiresAt', '>', timestamp())
          .returning('secret')
          .executeTakeFirst();
        const secret = begun && (await call.secrets.open(totpPurpose(accountId), begun.secret));
        if (!secret) throw new Refusal(409, '二维码已失效，请重新开始');
        const lastStep = stepOfCode(secret, code);
        if (lastStep === undefined)
          throw invalidField('code', '动态验证码错误。请输入验证器现在显示的 6 位数字，并确认手机的时间准确');
        await removeSecondFactor(context, accountId);
        await context.db
          .insertInto('secondFactor')
          .values({ accountId, secret: begun.secret, lastStep, createdAt: timestamp() })
          .execute();
        await endSessions(context, accountId, sessionId);
        return { recoveryCodes: await renewRecoveryCodes(context, accountId) };
      }),
    ENROLLING,
  ),
  route(
    replaceRecoveryCodes,
    async ({ password }, call) => {
      await proveOwner(call, 'password', password);
      return change(call, '重新生成恢复码', async (context, accountId) => {
        await mustBeOn(context, accountId);
        return { recoveryCodes: await renewRecoveryCodes(context, accountId) };
      });
    },
    OWN,
  ),
  route(
    turnOffSecondFactor,
    async ({ password }, call) => {
      if (await needsSecondFactor(call.db, await proveOwner(call, 'password', password)))
        throw new Refusal(409, '您的角色要求两步验证，不能关闭。换手机请用“更换验证器”');
      return change(call, '关闭两步验证', async (context, accountId) => {
        await mustBeOn(context, accountId);
        await removeSecondFactor(context, accountId);
      });
    },
    OWN,
  ),
];
