import { accountIdOf, rolesOf, route, topicVersions } from '@qmc/server-kit';
import { loadConsole } from '../contract';
import { countUnread } from './notifications';
import { releasesAndMenu } from './releases/assign';
import { needsOldPassword } from './sign-in/prove-owner';
import { readSite } from './site';

export const consoleRoute = route(
  loadConsole,
  async (_input, call) => {
    const id = accountIdOf(call);
    // First, so that a change made while the rest is read is announced again.
    const topics = (await topicVersions(call.db, [id]))(id);
    const account = await call.db
      .selectFrom('account')
      .innerJoin('unit', 'unit.id', 'account.unitId')
      .select(['login', 'account.name', 'avatarName', 'roleIds', 'unit.name as unitName'])
      .where('account.id', '=', id)
      .executeTakeFirstOrThrow();
    const [roles, menu, site, unreadNotifications] = await Promise.all([
      rolesOf(call.db, account),
      releasesAndMenu(call),
      readSite(call),
      countUnread(call),
    ]);
    return {
      user: { ...account, id, roleNames: roles.map((role) => role.name) },
      roles: roles.map((role) => role.id),
      permissions: [...call.actor.grants.keys()],
      ...menu,
      site,
      unreadNotifications,
      topics,
      needsOldPassword: needsOldPassword(call.session),
      mustEnrol: call.request.caller?.mustEnrol === true,
    };
  },
  // The event channel makes a page ask again by itself.
  { passive: true, beforeEnrolment: true },
);
