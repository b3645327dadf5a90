import { accountIdOf, menuFor, rolesOf, route } from '@qmc/server-kit';
import { loadConsole } from '../contract';
import { liveReleases } from './releases/read-releases';
import { needsOldPassword } from './sign-in/change-password';

export const consoleRoute = route(loadConsole, async (_input, call) => {
  const id = accountIdOf(call);
  const [account, roles, menu, releases] = await Promise.all([
    call.db
      .selectFrom('account')
      .innerJoin('unit', 'unit.id', 'account.unitId')
      .select(['account.login', 'account.name', 'account.avatarName', 'unit.name as unitName'])
      .where('account.id', '=', id)
      .executeTakeFirstOrThrow(),
    rolesOf(call.db, id),
    menuFor(call),
    liveReleases(call),
  ]);
  return {
    user: { ...account, id, roleNames: roles.map((role) => role.name) },
    roles: roles.map((role) => role.code),
    permissions: [...call.actor.grants.keys()],
    ...menu,
    releases,
    needsOldPassword: needsOldPassword(call.session),
  };
});
