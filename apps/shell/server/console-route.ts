import { accountIdOf, menuFor, rolesOf, route, topicVersions } from '@qmc/server-kit';
import { loadConsole } from '../contract';
import { countNotifications } from './notifications';
import { liveReleases } from './releases/read-releases';
import { needsOldPassword } from './sign-in/change-password';
import { readSite } from './site';

export const consoleRoute = route(
  loadConsole,
  async (_input, call) => {
    const id = accountIdOf(call);
    // First, so that a change made while the rest is read is announced again.
    const topics = (await topicVersions(call.db, [id]))(id);
    const [account, roles, menu, releases, site, unreadNotifications] = await Promise.all([
      call.db
        .selectFrom('account')
        .innerJoin('unit', 'unit.id', 'account.unitId')
        .select(['account.login', 'account.name', 'account.avatarName', 'unit.name as unitName'])
        .where('account.id', '=', id)
        .executeTakeFirstOrThrow(),
      rolesOf(call.db, id),
      menuFor(call),
      liveReleases(call),
      readSite(call),
      countNotifications(call, 'unread'),
    ]);
    return {
      user: { ...account, id, roleNames: roles.map((role) => role.name) },
      roles: roles.map((role) => role.code),
      permissions: [...call.actor.grants.keys()],
      ...menu,
      releases,
      site,
      unreadNotifications,
      topics,
      needsOldPassword: needsOldPassword(call.session),
    };
  },
  // The event channel makes a page ask again by itself.
  { passive: true },
);
