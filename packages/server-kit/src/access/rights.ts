import { ADMINISTRATOR_ROLE, splitIds } from '@qmc/contract';
import type { ScopeKind } from '@qmc/contract';
import type { Db } from '@qmc/database';
import { sql } from 'kysely';
import type { DataScope, Rights } from '../core/actor';
import type { Catalog } from '../core/catalog';

export const EVERYTHING: DataScope = { all: true, unitIds: [], downward: [], own: false };
export const NOTHING: DataScope = { all: false, unitIds: [], downward: [], own: false };

export interface Role {
  id: string;
  name: string;
  scope: ScopeKind;
  unitIds: string | null;
  secondFactor: 'optional' | 'required' | null;
  permissions: readonly string[];
}

export interface UnitLink {
  id: string;
  parentId: string | null;
}

/** The live roles among these, or all of them. */
export async function loadRoles(db: Db, ids?: readonly string[]): Promise<Role[]> {
  if (ids?.length === 0) return [];
  // Joined in the query, since a row for each permission would be much of the cost of every request.
  const granted = sql<
    string | null
  >`(select string_agg(permission, ',') from role_permission where role_id = role.id)`;
  const all = db
    .selectFrom('role')
    .select(['id', 'name', 'scope', 'unitIds', 'secondFactor', granted.as('permissions')])
    .where('deletedAt', 'is', null)
    .orderBy('createdAt')
    .orderBy('id');
  const roles = await (ids ? all.where('id', 'in', ids) : all).execute();
  return roles.map((role) => ({ ...role, permissions: role.permissions?.split(',') ?? [] }));
}

export function rolesOf(db: Db, account: { roleIds: string | null }): Promise<Role[]> {
  return loadRoles(db, splitIds(account.roleIds));
}

/** Deleted units too: the records that they owned stay within reach of the units above. */
export function loadUnits(db: Db): Promise<UnitLink[]> {
  return db.selectFrom('unit').select(['id', 'parentId']).execute();
}

export function unitAndBelow(units: readonly UnitLink[], unitId: string): string[] {
  const children = new Map<string | null, string[]>();
  for (const { id, parentId } of units)
    (children.get(parentId) ?? children.set(parentId, []).get(parentId))?.push(id);
  const found = new Set([unitId]);
  for (const id of found) for (const child of children.get(id) ?? []) found.add(child);
  return [...found];
}

export function scopeOfRole(role: Role, units: readonly UnitLink[], unitId: string): DataScope {
  switch (role.scope) {
    case 'all':
      return EVERYTHING;
    case 'own':
      return { ...NOTHING, own: true };
    case 'unit':
      return { ...NOTHING, unitIds: [unitId] };
    case 'unit-and-below': {
      const unitIds = unitAndBelow(units, unitId);
      return { ...NOTHING, unitIds, downward: unitIds };
    }
    case 'chosen-units':
      return { ...NOTHING, unitIds: splitIds(role.unitIds) };
  }
}

export function allRights(catalog: Catalog): Rights {
  return {
    administrator: true,
    grants: new Map([...catalog.permissions.keys()].map((code) => [code, EVERYTHING])),
  };
}

/** What these roles give to a member of one unit. */
export function rightsOf(
  catalog: Catalog,
  roles: readonly Role[],
  units: readonly UnitLink[],
  unitId: string,
): Rights {
  if (roles.some(({ id }) => id === ADMINISTRATOR_ROLE)) return allRights(catalog);
  const grants = new Map<string, DataScope>();
  for (const role of roles) {
    const scope = scopeOfRole(role, units, unitId);
    for (const permission of role.permissions.filter((code) => catalog.permissions.has(code))) {
      const other = grants.get(permission);
      grants.set(
        permission,
        other
          ? {
              all: scope.all || other.all,
              own: scope.own || other.own,
              unitIds: [...new Set([...scope.unitIds, ...other.unitIds])],
              downward: [...new Set([...scope.downward, ...other.downward])],
            }
          : scope,
      );
    }
  }
  return { administrator: false, grants };
}
