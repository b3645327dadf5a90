import { splitIds } from '@qmc/contract';
import type { FieldValue } from '@qmc/contract';
import {
  findAccount,
  loadActor,
  loadRoles,
  loadUnits,
  Refusal,
  rightsOf,
  scopeOf,
  scopeOfRole,
} from '@qmc/server-kit';
import type { Actor, Catalog, Context, DataScope, Rights, Role, UnitLink } from '@qmc/server-kit';

/** Changes of units, roles and accounts take turns, since each can change what another gives. */
export const ACCESS_LOCK = 'access';

/** Who may do what at one moment. */
export interface Access {
  catalog: Catalog;
  /** As they are now, which may be less than when their request began. */
  actor: Actor;
  roles: readonly Role[];
  units: readonly UnitLink[];
}

/** An account, as far as its rights depend on it. */
export interface Holder {
  unitId?: FieldValue;
  roleIds?: FieldValue;
}

export async function loadAccess({ db, catalog, actor }: Context): Promise<Access> {
  const [roles, units] = [await loadRoles(db), await loadUnits(db)];
  if (actor.id === null) return { catalog, actor, roles, units };
  const account = await findAccount(db, { id: actor.id });
  if (!account) throw new Refusal(401, '您的账号已停用');
  return { catalog, roles, units, actor: await loadActor(db, catalog, account, actor.limitedTo) };
}

/** One holder for each combination of unit and roles among the live accounts. */
export function loadHolders({ db }: Context): Promise<Holder[]> {
  return db
    .selectFrom('account')
    .select(['unitId', 'roleIds'])
    .distinct()
    .where('deletedAt', 'is', null)
    .execute();
}

export function rightsHeld({ catalog, roles, units }: Access, { unitId, roleIds }: Holder): Rights {
  const ids = splitIds(roleIds);
  return rightsOf(
    catalog,
    roles.filter(({ id }) => ids.includes(id)),
    units,
    String(unitId),
  );
}

function covers(mine: DataScope, theirs: DataScope, theirUnitId: string): boolean {
  if (mine.all || theirs.all) return mine.all;
  const [reached, downward] = [new Set(mine.unitIds), new Set(mine.downward)];
  return (
    theirs.unitIds.every((id) => reached.has(id)) &&
    theirs.downward.every((id) => downward.has(id)) &&
    (!theirs.own || mine.own || reached.has(theirUnitId))
  );
}

/** The first thing that a holder has and the actor lacks, in words. Undefined if the actor has it all. */
export function excessOf(access: Access, holder: Holder): string | undefined {
  const { actor, catalog } = access;
  if (actor.administrator) return undefined;
  const theirs = rightsHeld(access, holder);
  if (theirs.administrator) return '系统管理员的全部权限';
  for (const [code, scope] of theirs.grants) {
    const label = catalog.permissions.get(code)?.label ?? code;
    if (!actor.grants.has(code)) return `您没有的权限“${label}”`;
    if (!covers(scopeOf(actor, code), scope, String(holder.unitId))) return `超出您数据范围的“${label}”`;
  }
  // A role without permissions is a promise of whatever it is given later, as far as its scope goes.
  const unitId = String(holder.unitId);
  const promise = access.roles
    .filter(({ id, permissions }) => permissions.length === 0 && splitIds(holder.roleIds).includes(id))
    .find(
      (role) =>
        ![...actor.grants.values()].some((mine) =>
          covers(mine, scopeOfRole(role, access.units, unitId), unitId),
        ),
    );
  return promise && `数据范围比您大的角色“${promise.name}”`;
}

/** Whether a permission of the actor's reaches into a unit. Those limited to their own records work in their own. */
export function reachesUnit(actor: Actor, permission: string, unitId: FieldValue | undefined): boolean {
  const { all, unitIds, own } = scopeOf(actor, permission);
  return all || unitIds.includes(String(unitId)) || (own && unitId === actor.unitId);
}

export function forbidden(message: string, field?: string): Refusal {
  return new Refusal(403, message, field ? { fields: [{ field, message }] } : {});
}
