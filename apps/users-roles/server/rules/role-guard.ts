import { ADMINISTRATOR_ROLE, splitIds } from '@qmc/contract';
import type { Attempt, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Role } from '@qmc/server-kit';
import { role } from '../../contract';
import { ACCESS_LOCK, excessOf, forbidden, loadAccess, loadHolders } from './access';
import type { Access, Holder } from './access';

/** What a role gives beyond the actor's rights: to a colleague of the actor's, or to any present holder. */
export function excessOfRole(access: Access, holders: readonly Holder[], given: Role): string | undefined {
  const held = holders.filter(({ roleIds }) => splitIds(roleIds).includes(given.id));
  for (const unitId of new Set([access.actor.unitId, ...held.map((holder) => holder.unitId)])) {
    const excess = excessOf({ ...access, roles: [given] }, { unitId, roleIds: given.id });
    if (excess) return excess;
  }
  return undefined;
}

/** Changing a role is changing each of its holders. */
function refuseForHolders(
  access: Access,
  holders: readonly Holder[],
  before: Attempt['after'],
  after: Attempt['after'],
): Refusal | undefined {
  if (access.actor.administrator) return undefined;
  if (
    holders.some((holder) => splitIds(holder.roleIds).includes(String(before.id)) && excessOf(access, holder))
  )
    return forbidden(`角色“${String(before.name)}”的用户中有人的权限超出您的，您不能修改它`);
  const isLifted = before.secondFactor === 'required' && after.secondFactor !== 'required';
  return isLifted ? forbidden('只有系统管理员可以取消两步验证的要求', 'secondFactor') : undefined;
}

function refuseShape({ after }: Attempt): Refusal | undefined {
  if (after.id === ADMINISTRATOR_ROLE) {
    if (after.deletedAt) return new Refusal(409, '系统管理员角色不能删除');
    if (after.scope !== 'all') return invalidField('scope', '系统管理员的数据范围只能是全部数据');
  }
  if ((after.scope === 'chosen-units') === Boolean(after.unitIds)) return undefined;
  return invalidField(
    'unitIds',
    after.unitIds ? '数据范围不是“指定单位”，请清空这一项' : '请选择至少一个单位',
  );
}

export const roleGuard: RecordGuard = {
  type: role,
  lock: ACCESS_LOCK,
  async load(context) {
    const access = await loadAccess(context);
    const holders = await loadHolders(context);
    // Those of deleted roles too, as restoring one brings them back.
    const grants = await context.db.selectFrom('rolePermission').selectAll().execute();
    const excessIn = (row: Attempt['after']): string | undefined => {
      const permissions = grants
        .filter(({ roleId }) => roleId === row.id)
        .map(({ permission }) => permission);
      return excessOfRole(access, holders, { ...(row as unknown as Role), permissions });
    };
    return (attempt) => {
      const { before, after } = attempt;
      const held = before && excessIn(before);
      if (held) return forbidden(`您不能修改角色“${String(before.name)}”：它涉及${held}`);
      const given = excessIn(after);
      const refusal = before && refuseForHolders(access, holders, before, after);
      if (refusal) return refusal;
      return refuseShape(attempt) ?? (given ? forbidden(`不能授予${given}`, 'scope') : undefined);
    };
  },
};
