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

// Only where a role's scope needs them, as `id parent,id parent`.
const UNIT_LINKS = sql<string | null>`case when scope = 'unit-and-below'
  then (select string_agg(id || ' ' || coalesce(parent_id, ''), ',') from unit) end`;

export interface UnitLink {
  id: string;
  parentId: string | null;
}

// Joined in the query, since a row for each permission would be much of the cost of every request.
const GRANTED = sql<
  string | null
>`(select string_agg(permission, ',') from role_permission where role_id = role.id)`;

/** The live roles among these, or all of them, and the units that their scopes need. Each request asks this. */
export async function loadRolesAndUnits(
  db: Db,
  ids?: readonly string[],
): Promise<{ roles: Role[]; units: UnitLink[] }> {
  const all = db
    .selectFrom('role')
    .select(['id', 'name', 'scope', 'unitIds', 'secondFactor', GRANTED.as('granted'), UNIT_LINKS.as('links')])
    .where('deletedAt', 'is', null)
    .orderBy('createdAt')
    .orderBy('id');
  const rows = ids?.length === 0 ? [] : await (ids ? all.where('id', 'in', ids) : all).execute();
  const links = rows.find((row) => row.links)?.links?.split(',') ?? [];
  return {
    roles: rows.map(({ id, name, scope, unitIds, secondFactor, granted }) => {
      return { id, name, scope, unitIds, secondFactor, permissions: granted?.split(',') ?? [] };
    }),
    units: links
      .map((link) => link.split(' '))
      .map(([id = '', parent]) => ({ id, parentId: parent || null })),
  };
}

export async function loadRoles(db: Db, ids?: readonly string[]): Promise<Role[]> {
  return (await loadRolesAndUnits(db, ids)).roles;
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
