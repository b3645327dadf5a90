import type { Catalog } from '../catalog';
import type { Db } from '../database/database';
import type { ScopeKind } from '../database/tables';

export const ROOT_UNIT_ID = 'root';
export const ADMINISTRATOR_ROLE = 'administrator';

/** The records that a permission reaches: all, those of some units, or those the actor created. */
export interface DataScope {
  all: boolean;
  unitIds: readonly string[];
  own: boolean;
}

export interface Actor {
  /** Null for the system and for visitors. */
  id: string | null;
  login: string;
  unitId: string;
  /** Each permission has the scope of the roles that grant it, so a wide role never widens a narrow one. */
  grants: ReadonlyMap<string, DataScope>;
}

const EVERYTHING: DataScope = { all: true, unitIds: [], own: false };
const NOTHING: DataScope = { all: false, unitIds: [], own: false };

export const visitor: Actor = { id: null, login: '(visitor)', unitId: ROOT_UNIT_ID, grants: new Map() };

export function systemActor(catalog: Catalog): Actor {
  const grants = new Map([...catalog.permissions.keys()].map((code) => [code, EVERYTHING]));
  return { id: null, login: '(system)', unitId: ROOT_UNIT_ID, grants };
}

export function scopeOf(actor: Actor, permission: string): DataScope {
  return actor.grants.get(permission) ?? NOTHING;
}

async function unitAndBelow(db: Db, unitId: string): Promise<string[]> {
  const units = await db.selectFrom('unit').select(['id', 'parentId']).execute();
  const found = new Set([unitId]);
  for (const id of found) {
    for (const unit of units) if (unit.parentId === id) found.add(unit.id);
  }
  return [...found];
}

async function scopeOfRole(
  db: Db,
  role: { id: string; scope: ScopeKind },
  unitId: string,
): Promise<DataScope> {
  switch (role.scope) {
    case 'all':
      return EVERYTHING;
    case 'own':
      return { ...NOTHING, own: true };
    case 'unit':
      return { ...NOTHING, unitIds: [unitId] };
    case 'unit-and-below':
      return { ...NOTHING, unitIds: await unitAndBelow(db, unitId) };
    case 'chosen-units': {
      const chosen = await db.selectFrom('roleUnit').select('unitId').where('roleId', '=', role.id).execute();
      return { ...NOTHING, unitIds: chosen.map((row) => row.unitId) };
    }
  }
}

export function rolesOf(
  db: Db,
  accountId: string,
): Promise<{ id: string; code: string; name: string; scope: ScopeKind }[]> {
  return db
    .selectFrom('role')
    .innerJoin('accountRole', 'accountRole.roleId', 'role.id')
    .select(['role.id', 'role.code', 'role.name', 'role.scope'])
    .where('accountRole.accountId', '=', accountId)
    .where('role.deletedAt', 'is', null)
    .orderBy('role.id')
    .execute();
}

/** Read afresh for each request, so a change of rights takes effect on the next one. */
export async function loadActor(
  db: Db,
  catalog: Catalog,
  { id, login, unitId }: { id: string; login: string; unitId: string },
): Promise<Actor> {
  const roles = await rolesOf(db, id);
  if (roles.some((role) => role.code === ADMINISTRATOR_ROLE))
    return { ...systemActor(catalog), id, login, unitId };

  const grants = new Map<string, DataScope>();
  for (const role of roles) {
    const scope = await scopeOfRole(db, role, unitId);
    const held = await db
      .selectFrom('rolePermission')
      .select('permission')
      .where('roleId', '=', role.id)
      .execute();
    for (const { permission } of held) {
      const other = grants.get(permission) ?? NOTHING;
      grants.set(permission, {
        all: scope.all || other.all,
        own: scope.own || other.own,
        unitIds: [...new Set([...scope.unitIds, ...other.unitIds])],
      });
    }
  }
  return { id, login, unitId, grants };
}
