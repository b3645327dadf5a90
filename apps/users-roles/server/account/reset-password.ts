import { audit, endSessions, findSecondFactor, removeSecondFactor, timestamp } from '@qmc/server-kit';
import type { Account, WriteContext } from '@qmc/server-kit';
import { unlockLogin } from './lockouts';

/** Gives an account a password that its owner must replace, and shuts every way in that the old one opened. */
export async function resetPassword(
  context: WriteContext,
  account: Account,
  passwordHash: string,
): Promise<void> {
  const { id, login } = account;
  await context.lock(`password:${id}`);
  await context.db
    .updateTable('account')
    .set({ passwordHash, passwordSetAt: timestamp(), passwordChosenAt: null, mustChangePassword: 1 })
    .where('id', '=', id)
    .execute();
  await endSessions(context, id);
  await unlockLogin(context, login);
  await audit(context, {
    action: 'reset-password',
    resource: 'account',
    recordId: id,
    summary: `重置 ${login} 的密码`,
  });
}

/** For a lost phone. */
export async function resetSecondFactor(context: WriteContext, { id, login }: Account): Promise<void> {
  if (!(await findSecondFactor(context.db, id))) return;
  await removeSecondFactor(context, id);
  await audit(context, {
    action: 'second-factor',
    resource: 'account',
    recordId: id,
    summary: `重置 ${login} 的两步验证`,
  });
}
