import { permissionOf } from '@qmc/records/contract';
import { getRecord, recordTypeOf, updateRecord } from '@qmc/records/server';
import { accountIdOf, announce, EVERYTHING, Refusal, route } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { listOwnLogins, loadConsole, loadProfile, profile, updateProfile } from '../../contract';

const LOGINS_SHOWN = 20;
const OWN = { refuses: 'narrow-tokens' } as const;

/** Nobody needs a permission for their own profile. The callers below pass only the caller's own id. */
function asOwner<C extends Context>(context: C): C {
  const grants = new Map(
    (['view', 'update'] as const).map((action) => [permissionOf(profile, action), EVERYTHING]),
  );
  return { ...context, actor: { ...context.actor, grants } };
}

export const profileRoutes: Route[] = [
  route(loadProfile, (_input, call) => getRecord(asOwner(call), profile, accountIdOf(call)), OWN),
  route(
    updateProfile,
    (update, call) => {
      if (update.id !== accountIdOf(call)) throw new Refusal(403, '只能修改自己的资料');
      return call.write(async (context) => {
        await announce(context, loadConsole.resource, update.id);
        // As the whole account, whose search keys the profile's few fields could not rebuild.
        await updateRecord(asOwner(context), recordTypeOf(context.catalog, profile.name), update);
        return getRecord(asOwner(context), profile, update.id);
      });
    },
    OWN,
  ),
  route(
    listOwnLogins,
    (_input, call) =>
      call.db
        .selectFrom('loginLog')
        .selectAll()
        .where('accountId', '=', accountIdOf(call))
        // A stranger without the captcha could otherwise flood the real entries out of sight.
        .where('event', 'not in', ['signed-out', 'wrong-captcha'])
        .orderBy('at', 'desc')
        .limit(LOGINS_SHOWN)
        .execute(),
    OWN,
  ),
];
