import { ADMINISTRATOR_ROLE, splitIds } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { Attempt, RecordGuard } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import { account } from '../../contract';
import { ACCESS_LOCK, excessOf, forbidden, loadAccess, reachesUnit } from './access';
import type { Access, Holder } from './access';

/** Whoever can change, reset or sign out a user can act in their place or stop their work. */
export function refuseIfStronger(access: Access, user: Holder & { login?: unknown }): Refusal | undefined {
  const excess = excessOf(access, user);
  return excess ? forbidden(`用户“${String(user.login)}”拥有${excess}，您不能管理这个用户`) : undefined;
}

const isAdministrator = ({ roleIds }: Holder): boolean => splitIds(roleIds).includes(ADMINISTRATOR_ROLE);

/** Only an administrator may remove another, and none may remove themselves: so one always remains. */
function refuseSelfRemoval({ before, after }: Attempt): Refusal | undefined {
  if (after.deletedAt) return new Refusal(409, '不能删除自己的账号');
  if (after.status !== 'active') return new Refusal(409, '不能停用自己的账号');
  if (!before || !isAdministrator(before) || isAdministrator(after)) return undefined;
  const message = '系统至少要保留一位系统管理员，所以不能取消自己的这个角色；请由另一位系统管理员操作';
  return new Refusal(409, message, { fields: [{ field: 'roleIds', message }] });
}

function refuseSelf(access: Access, attempt: Attempt, before: Holder): Refusal | undefined {
  const { actor, roles } = access;
  const isBound = ({ roleIds }: Holder): boolean =>
    roles.some(({ id, secondFactor }) => secondFactor === 'required' && splitIds(roleIds).includes(id));
  if (!actor.administrator && isBound(before) && !isBound(attempt.after))
    return forbidden('不能取消自己要求两步验证的角色，请联系系统管理员', 'roleIds');
  // A narrow token is weaker than its own account.
  return refuseSelfRemoval(attempt) ?? (actor.limitedTo && refuseIfStronger(access, before));
}

function veto(access: Access, attempt: Attempt): Refusal | undefined {
  const { before, after } = attempt;
  const { actor } = access;
  if (before) {
    const refusal =
      before.id === actor.id ? refuseSelf(access, attempt, before) : refuseIfStronger(access, before);
    if (refusal) return refusal;
  }
  const placed = before?.unitId !== after.unitId;
  if (placed && !reachesUnit(actor, permissionOf(account, before ? 'update' : 'add'), after.unitId))
    return forbidden('所选单位不在您可管理的数据范围内', 'unitId');
  const excess = (placed || before?.roleIds !== after.roleIds) && excessOf(access, after);
  return excess ? forbidden(`不能授予${excess}`, 'roleIds') : undefined;
}

export const accountGuard: RecordGuard = {
  type: account,
  lock: ACCESS_LOCK,
  async load(context) {
    const access = await loadAccess(context);
    const used = await context.db
      .selectFrom('account')
      .select('id')
      .where('signedInAt', 'is not', null)
      .execute();
    return (attempt) =>
      // A later import would revive the account, and hand what this person has done to another.
      attempt.action === 'import-remove' && used.some(({ id }) => id === attempt.after.id)
        ? new Refusal(409, '导入后已经登录过')
        : veto(access, attempt);
  },
};
