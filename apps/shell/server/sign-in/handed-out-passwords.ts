import { audit, findAccount, hashPassword, randomPassword, timestamp } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';

/**
 * Gives an account a new random password and returns it, unless its owner has chosen one. Only a hash is
 * kept, so an earlier password cannot be shown again.
 */
export async function handOutPassword(
  handle: Handle,
  login: string,
  { mustChange }: { mustChange: boolean },
): Promise<string | undefined> {
  const account = await findAccount(handle.db, { login });
  if (!account || account.passwordChosenAt !== null) return undefined;
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  return handle.write(async (context) => {
    await context.lock(`password:${account.id}`);
    const changed = await context.db
      .updateTable('account')
      .set({ passwordHash, passwordSetAt: timestamp(), mustChangePassword: mustChange ? 1 : 0 })
      .where('id', '=', account.id)
      .where('passwordChosenAt', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!changed) return undefined;
    // These were opened with the password that has just been withdrawn.
    await context.db
      .deleteFrom('session')
      .where('accountId', '=', account.id)
      .where('mustChangePassword', '=', 1)
      .execute();
    await context.db.deleteFrom('pendingSignIn').where('accountId', '=', account.id).execute();
    const summary = `为 ${account.login} 生成初始密码`;
    await audit(context, { action: 'reset-password', resource: 'account', recordId: account.id, summary });
    return password;
  });
}
