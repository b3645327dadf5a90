import { unlinkIdentities } from '@qmc/shell/services';
import type { InputOf } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { lockGuard } from '@qmc/records/server';
import { audit, hashPassword, notify, randomPassword, Refusal, revokeApiTokens } from '@qmc/server-kit';
import type { Account, Context, Handle, WriteContext } from '@qmc/server-kit';
import { account, RESET_PASSWORD } from '../../contract';
import type { HandedOut, resetPasswords } from '../../contract';
import { reachedAccounts } from '../reached-accounts';
import { loadAccess } from '../rules/access';
import { refuseIfStronger } from '../rules/account-guard';
import { refuseTakeover } from '../rules/takeover';
import { unlockLogin } from './lockouts';
import { resetPassword, resetSecondFactor } from './reset-password';

/** These accounts, if a permission reaches every one of them and none is stronger than the actor. */
export async function managed(
  context: Context,
  ids: readonly string[],
  permission: string,
): Promise<Account[]> {
  const access = await loadAccess(context);
  const users = await reachedAccounts({ db: context.db, actor: access.actor }, permission)
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('login')
    .execute();
  if (users.length < new Set(ids).size) throw new Refusal(404, '该用户不存在，或不在您可管理的数据范围内');
  for (const user of users) {
    const refusal = refuseIfStronger(access, user);
    if (refusal) throw refusal;
  }
  return users;
}

export async function unlock(context: WriteContext, ids: readonly string[]): Promise<{ count: number }> {
  await lockGuard(context, account);
  const users = await managed(context, ids, permissionOf(account, 'update'));
  for (const { id, login } of users) {
    await unlockLogin(context, login);
    await audit(context, {
      action: 'unlock',
      resource: account.name,
      recordId: id,
      summary: `解除 ${login} 的登录锁定`,
    });
  }
  return { count: users.length };
}

export async function handOutPasswords(
  handle: Handle,
  request: InputOf<typeof resetPasswords>,
): Promise<HandedOut[]> {
  // It would spare whoever holds a stolen session the old password.
  if (request.ids.includes(String(handle.actor.id)))
    throw new Refusal(409, '不能重置自己的密码，请在个人中心修改');
  // Hashing is slow, so it is done before the transaction, and only for a request that looks allowed.
  const made = new Map<string, { password: string; hash: string }>();
  for (const { id } of await managed(handle, request.ids, RESET_PASSWORD)) {
    const password = randomPassword();
    made.set(id, { password, hash: await hashPassword(password) });
  }
  return handle.write(async (context) => {
    await lockGuard(context, account);
    const users = await managed(context, request.ids, RESET_PASSWORD);
    await refuseTakeover(context, users);
    const handedOut = [];
    for (const user of users) {
      const { id, login, name } = user;
      const { password, hash } = made.get(id) as { password: string; hash: string };
      await resetPassword(context, user, hash);
      // One left behind by an earlier holder of the password would grow with the account's rights.
      await revokeApiTokens(context, user);
      if (request.removeSecondFactor) await resetSecondFactor(context, user);
      if (user.passwordHash ?? user.signedInAt) {
        // So would an identity that they had linked.
        const body = (await unlinkIdentities(context, user))
          ? '绑定的账号已解除，请在个人中心重新绑定。'
          : undefined;
        await notify(context, [id], {
          level: 'warning',
          kind: 'security',
          title: `${context.actor.login} 重置了您的密码`,
          body,
        });
      }
      handedOut.push({ login, name, password });
    }
    return handedOut;
  });
}
