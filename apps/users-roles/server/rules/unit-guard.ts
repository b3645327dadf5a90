import { ROOT_UNIT_ID, splitIds } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { Attempt, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal, unitAndBelow } from '@qmc/server-kit';
import { unit } from '../../contract';
import { ACCESS_LOCK, excessOf, forbidden, loadAccess, loadHolders, reachesUnit } from './access';
import type { Access, Holder } from './access';

/** A move hands the unit's records to those above its new place, and takes them from those above the old. */
function refuseMove(
  access: Access,
  holders: readonly Holder[],
  id: string,
  parentId: string,
): Refusal | undefined {
  const moved = { ...access, units: access.units.map((each) => (each.id === id ? { id, parentId } : each)) };
  const downward = access.roles.filter(({ scope }) => scope === 'unit-and-below').map((role) => role.id);
  for (const holder of holders) {
    if (!splitIds(holder.roleIds).some((roleId) => downward.includes(roleId))) continue;
    const [had, has] = [access, moved].map(({ units }) =>
      unitAndBelow(units, String(holder.unitId)).includes(id),
    );
    const excess = had !== has && excessOf(has ? moved : access, holder);
    if (excess) return forbidden(`这次调整会改变一些用户的数据范围，其中涉及${excess}`, 'parentId');
  }
  return undefined;
}

function veto(access: Access, holders: readonly Holder[], { before, after }: Attempt): Refusal | undefined {
  const { id, parentId, deletedAt } = after;
  if (id === ROOT_UNIT_ID) return deletedAt ? new Refusal(409, '最上级的单位不能删除') : undefined;
  if (!parentId) return invalidField('parentId', '请选择上级单位');
  if (before?.parentId === parentId) return undefined;
  if (!reachesUnit(access.actor, permissionOf(unit, before ? 'update' : 'add'), parentId))
    return forbidden('所选的上级单位不在您可管理的数据范围内', 'parentId');
  return before && refuseMove(access, holders, String(id), String(parentId));
}

export const unitGuard: RecordGuard = {
  type: unit,
  lock: ACCESS_LOCK,
  async load(context) {
    const [access, holders] = [await loadAccess(context), await loadHolders(context)];
    return (attempt) => veto(access, holders, attempt);
  },
};
