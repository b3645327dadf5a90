import { ROOT_UNIT_ID, splitIds } from '@qmc/contract';
import type { Db } from '@qmc/database';
import type { Actor, DataScope } from '../core/actor';
import type { Catalog } from '../core/catalog';
import type { Account } from './accounts';
import { allRights, loadRolesAndUnits, NOTHING, rightsOf } from './rights';

const nobody = { id: null, unitId: ROOT_UNIT_ID };

export const visitor: Actor = { ...nobody, login: '(visitor)', administrator: false, grants: new Map() };

export function systemActor(catalog: Catalog): Actor {
  return { ...nobody, login: '(system)', ...allRights(catalog) };
}

/** For a write that a feature has authorised by its own rule. The history and the log still name the actor. */
export function withAllRights<C extends { actor: Actor; catalog: Catalog }>(context: C): C {
  return { ...context, actor: { ...context.actor, ...allRights(context.catalog) } };
}

export function scopeOf(actor: Actor, permission: string): DataScope {
  return actor.grants.get(permission) ?? NOTHING;
}

/** Read afresh for each request, so a change of rights takes effect on the next one. */
export async function loadActor(
  db: Db,
  catalog: Catalog,
  account: Pick<Account, 'id' | 'login' | 'unitId' | 'roleIds'>,
  limitedTo?: readonly string[],
): Promise<Actor> {
  const { id, login, unitId } = account;
  const { roles, units } = await loadRolesAndUnits(db, splitIds(account.roleIds));
  const rights = rightsOf(catalog, roles, units, unitId);
  if (!limitedTo) return { id, login, unitId, ...rights };
  const grants = new Map([...rights.grants].filter(([code]) => limitedTo.includes(code)));
  return { id, login, unitId, administrator: false, grants, limitedTo };
}
