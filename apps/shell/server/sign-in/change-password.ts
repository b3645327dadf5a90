import {
  audit,
  endSessions,
  hashPassword,
  invalidField,
  Refusal,
  revokeConsoleTokens,
  route,
  sessionOf,
  timestamp,
  verifyPassword,
} from '@qmc/server-kit';
import { changePassword, passwordProblem } from '../../contract';
import { unlinkIdentities } from '../../services/identities';
import { readSite } from '../site';
import { guessableBecause } from './common-passwords';
import { rememberBrowser } from './known-browsers';
import { holdPassword } from './lockout';
import { proveOwner } from './prove-owner';

export const changePasswordRoute = route(
  changePassword,
  async ({ oldPassword, newPassword, keepTokens, keepIdentities }, call) => {
    const site = await readSite(call);
    const problem =
      passwordProblem(newPassword, site) ??
      (await guessableBecause(newPassword, [call.actor.login, site.title]));
    if (problem) throw invalidField('newPassword', problem);

    const {
      id,
      passwordHash: current,
      passwordChosenAt,
    } = await proveOwner(call, 'oldPassword', oldPassword);
    if (await verifyPassword(current, newPassword))
      throw invalidField('newPassword', '新密码不能与当前密码相同');

    const passwordHash = await hashPassword(newPassword);
    await call.write(async (context) => {
      const { db } = context;
      const isUnchanged = await holdPassword(context, id, current);
      // A reset may have ended the session after the guard let it in.
      const kept = await db
        .updateTable('session')
        .set({ mustChangePassword: 0, method: 'password' })
        .where('id', '=', sessionOf(call).id)
        .returning('id')
        .executeTakeFirst();
      if (!isUnchanged || !kept) throw new Refusal(409, '密码刚刚在别处被修改，请重新登录');
      const now = timestamp();
      await db
        .updateTable('account')
        .set({ passwordHash, passwordSetAt: now, passwordChosenAt: now, mustChangePassword: 0 })
        .where('id', '=', id)
        .execute();
      await endSessions(context, id, kept.id);
      // A change that the policy demands casts no doubt on them.
      if (!keepTokens && !sessionOf(call).mustChangePassword)
        await revokeConsoleTokens(context, { id, login: call.actor.login });
      if (!keepIdentities && passwordChosenAt && !sessionOf(call).mustChangePassword)
        await unlinkIdentities(context, { id, login: call.actor.login });
      await audit(context, {
        action: 'change-password',
        resource: 'account',
        recordId: id,
        summary: '修改自己的密码',
      });
    });
    await rememberBrowser(call, id);
  },
  { beforePasswordChange: true, refuses: 'tokens' },
);
