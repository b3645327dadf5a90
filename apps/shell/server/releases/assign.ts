import { accountIdOf, rolesOf } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import type { AssignedRelease, RunnableRelease } from '../../contract';
import { menuFor } from '../menu/user-menu';
import type { UserMenu } from '../menu/user-menu';
import { isInCanary } from './canary';
import { fallbacksOf, fitnessOf } from './fitness';
import { previewsOf } from './preview';
import { labelOf, readRemotes, releaseOf } from './registry';

export async function assignedReleases(call: Call): Promise<AssignedRelease[]> {
  const accountId = accountIdOf(call);
  const account = await call.db
    .selectFrom('account')
    .select('roleIds')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  const roleIds = (await rolesOf(call.db, account)).map(({ id }) => id);
  const previews = await previewsOf(call);
  const assigned: AssignedRelease[] = [];
  for (const remote of await readRemotes(call)) {
    const { name, live, canary } = remote;
    const preview = previews.find((each) => each.remote === name);
    const trial = preview ?? (canary && isInCanary(canary, accountId, roleIds) ? canary : undefined);
    const versions = [trial, live, ...(await fallbacksOf(call, remote))].flatMap(
      (each) => each?.version ?? [],
    );
    const runnable: RunnableRelease[] = [];
    for (const version of new Set(versions))
      runnable.push((await fitnessOf(call, releaseOf(remote, version))).runnable);
    const [first, ...fallbacks] = runnable;
    if (first)
      assigned.push({
        ...first,
        label: labelOf(call, name),
        channel: preview ? 'preview' : trial ? 'canary' : 'live',
        fallbacks,
      });
  }
  return assigned;
}

/** The caller's release of each remote, and their menu, which hides the screens that those releases lack. */
export async function releasesAndMenu(call: Call): Promise<UserMenu & { releases: AssignedRelease[] }> {
  const releases = await assignedReleases(call);
  const menu = await menuFor(call, (component) => {
    const [remote, screen = ''] = component.split('/');
    return releases.find((each) => each.remote === remote)?.screens.includes(screen) === false;
  });
  return { releases, ...menu };
}
