import { splitIds } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { listRecords, recordRoutes, recordTypes } from '@qmc/records/server';
import { loadRoles, route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { account, grantPermissions, role, roleApi, selectRoleGrants } from '../../contract';
import { announceFrom } from '../announce';
import { pickerRoute } from '../pickers';
import { reachedAccounts } from '../reached-accounts';
import { changeGrants } from './grant';
import { permissionGroups, permissionsHeld } from './permission-groups';

const grantsRoute = route(selectRoleGrants, async (_input, call) => {
  const oldestFirst = { field: 'createdAt', order: 'asc' } as const;
  const { content } = await listRecords(call, role, { sort: [oldestFirst], size: Number.MAX_SAFE_INTEGER });
  const held = new Map(
    (await loadRoles(call.db)).map((each) => [each.id, permissionsHeld(call.catalog, each)]),
  );
  const accounts = await reachedAccounts(call, permissionOf(account, 'view')).select('roleIds').execute();
  const assigned = accounts.flatMap(({ roleIds }) => splitIds(roleIds));
  return {
    groups: await permissionGroups(call),
    unscoped: recordTypes(call.catalog)
      .filter(({ readable }) => readable === 'association-wide')
      .map((type) => ({ permission: permissionOf(type, 'view'), label: type.label })),
    roles: content.map((record) => ({
      record,
      permissions: held.get(record.id) ?? [],
      users: assigned.filter((id) => id === record.id).length,
    })),
  };
});

export const roleRoutes: Route[] = announceFrom(
  recordRoutes(roleApi, [pickerRoute(roleApi), grantsRoute, writeRoute(grantPermissions, changeGrants)]),
  [roleApi.update, roleApi.updateMany, grantPermissions],
);
