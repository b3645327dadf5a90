import { ADMINISTRATOR_ROLE } from '@qmc/contract';
import type { ListQuery, OutputOf } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { listRecords, matchOptions, recordRoutes } from '@qmc/records/server';
import { accountsWithSecondFactor, route, writeRoute } from '@qmc/server-kit';
import type { Account, Call, Route } from '@qmc/server-kit';
import {
  account,
  accountApi,
  resetPasswords,
  selectAssignableRoles,
  selectAssignableUnits,
  unlockAccounts,
} from '../../contract';
import type { SignInState } from '../../contract';
import { announceFrom } from '../announce';
import { pickerRoute, roleOption } from '../pickers';
import { excessOf, loadAccess, reachesUnit } from '../rules/access';
import type { Access } from '../rules/access';
import { unitOptions } from '../unit-options';
import { handOutPasswords, unlock } from './credentials';
import { lockedLogins } from './lockouts';
import { deleteAccounts } from './shut-out';

async function listAccounts(query: ListQuery, call: Call): Promise<OutputOf<typeof accountApi.selectList>> {
  const { db } = call;
  const { content, totalElements } = await listRecords(call, account, query);
  const [locked, protectedIds] = await Promise.all([lockedLogins(db), accountsWithSecondFactor(db)]);
  const rows = await db
    .selectFrom('account')
    .selectAll()
    .where('id', 'in', ['', ...content.map(({ id }) => id)])
    .execute();
  const stateOf = (id: string): SignInState => {
    const { login, signedInAt, passwordHash, passwordChosenAt } = rows.find(
      (row) => row.id === id,
    ) as Account;
    const password = passwordChosenAt ? 'chosen' : 'handed-out';
    return {
      lastAt: signedInAt,
      locked: locked.has(login),
      secondFactor: protectedIds.has(id),
      password: passwordHash ? password : 'none',
    };
  };
  return { content: content.map((user) => ({ ...user, signIn: stateOf(user.id) })), totalElements };
}

function mayPlaceIn({ actor }: Access, unitId: string): boolean {
  return (['add', 'update'] as const).some((action) =>
    reachesUnit(actor, permissionOf(account, action), unitId),
  );
}

export const accountRoutes: Route[] = announceFrom(
  recordRoutes(accountApi, [
    pickerRoute(accountApi),
    writeRoute(accountApi.delete, deleteAccounts),
    route(accountApi.selectList, listAccounts),
    route(selectAssignableUnits, async ({ keyword }, call) => {
      const access = await loadAccess(call);
      const units = (await unitOptions(call)).filter(({ value }) => mayPlaceIn(access, value));
      return matchOptions(units, { keyword });
    }),
    route(selectAssignableRoles, async ({ keyword }, call) => {
      const access = await loadAccess(call);
      const places = access.units.filter(({ id }) => mayPlaceIn(access, id));
      const roles = access.roles.filter((role) =>
        places.some(({ id }) => !excessOf(access, { unitId: id, roleIds: role.id })),
      );
      // Last, so that Enter on a list just opened never picks it.
      const ordered = roles.toSorted(
        (a, b) => Number(a.id === ADMINISTRATOR_ROLE) - Number(b.id === ADMINISTRATOR_ROLE),
      );
      return matchOptions(ordered.map(roleOption), { keyword });
    }),
    writeRoute(unlockAccounts, (context, { ids }) => unlock(context, ids)),
    route(resetPasswords, (request, call) => handOutPasswords(call, request)),
  ]),
  [accountApi.update, accountApi.updateMany],
);
