import {
  accountIdOf,
  audit,
  findAccount,
  hashPassword,
  invalidField,
  MINUTE,
  Refusal,
  route,
  timestamp,
  verifyPassword,
} from '@qmc/server-kit';
import type { Session } from '@qmc/server-kit';
import { changePassword, passwordProblem } from '../../contract';
import { shellTables } from '../tables';
import { countPasswordAttempt, forgivePasswordAttempts, holdPassword } from './password-attempts';

const LINK_GRACE_MS = 15 * MINUTE;

/** A sign-in link is how someone who forgot the password gets to choose another. */
export function needsOldPassword(session: Session | undefined): boolean {
  const justLinked = session?.method === 'link' && session.createdAt > timestamp(-LINK_GRACE_MS);
  return !justLinked && session?.mustChangePassword !== 1;
}

export const changePasswordRoute = route(
  changePassword,
  async ({ oldPassword, newPassword }, call) => {
    const id = accountIdOf(call);
    const { login } = call.actor;
    const problem = passwordProblem(newPassword);
    if (problem) throw invalidField('newPassword', problem);

    const current = (await findAccount(call.db, { id }))?.passwordHash;
    if (needsOldPassword(call.session)) {
      if (!oldPassword) throw invalidField('oldPassword', '请输入当前密码');
      const throttled = await call.write((context) => countPasswordAttempt(context, login));
      if (throttled) throw throttled;
      if (!(await verifyPassword(current, oldPassword))) throw invalidField('oldPassword', '当前密码不正确');
      await call.write((context) => forgivePasswordAttempts(context, login));
    }
    if (await verifyPassword(current, newPassword))
      throw invalidField('newPassword', '新密码不能与当前密码相同');

    const passwordHash = await hashPassword(newPassword);
    await call.write(async (context) => {
      const { db } = context;
      if (!(await holdPassword(context, id, current)))
        throw new Refusal(409, '密码刚刚在别处被修改，请重新登录');
      await shellTables(db).deleteFrom('loginLink').where('accountId', '=', id).execute();
      const kept = call.session?.id ?? '';
      await db
        .updateTable('account')
        .set({ passwordHash, passwordChosenAt: timestamp(), mustChangePassword: 0 })
        .where('id', '=', id)
        .execute();
      await db.deleteFrom('session').where('accountId', '=', id).where('id', '!=', kept).execute();
      await db
        .updateTable('session')
        .set({ mustChangePassword: 0, method: 'password' })
        .where('id', '=', kept)
        .execute();
      await audit(context, {
        action: 'change-password',
        resource: 'account',
        recordId: id,
        summary: '修改自己的密码',
      });
    });
    return null;
  },
  { beforePasswordChange: true },
);
