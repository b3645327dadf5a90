import { accountIdOf, rolesOf } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import type { AssignedRelease, RunnableRelease } from '../../contract';
import { menuFor } from '../menu/user-menu';
import type { UserMenu } from '../menu/user-menu';
import { isInCanary } from './canary';
import { fallbacksOf, fitnessOf, standInFor } from './fitness';
import { previewsOf } from './preview';
import { runningPrograms } from './programs';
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
  const programs = await runningPrograms(call);
  const assigned: AssignedRelease[] = [];
  for (const remote of await readRemotes(call)) {
    const { name, live, canary } = remote;
    const preview = previews.find((each) => each.remote === name);
    const offered = preview ?? (canary && isInCanary(canary, accountId, roleIds) ? canary : undefined);
    const unfit =
      offered && (await fitnessOf(call, releaseOf(remote, offered.version), programs)).problems[0];
    const trial = unfit ? undefined : offered;
    const usual = (await standInFor(call, remote, programs)) ?? live;
    const versions = [trial, usual, ...(await fallbacksOf(call, remote, programs))].flatMap(
      (each) => each?.version ?? [],
    );
    const runnable: RunnableRelease[] = [];
    for (const version of new Set(versions))
      runnable.push((await fitnessOf(call, releaseOf(remote, version), programs)).runnable);
    const [first, ...fallbacks] = runnable;
    if (first)
      assigned.push({
        ...first,
        label: labelOf(call, name),
        channel: trial ? (preview ? 'preview' : 'canary') : 'live',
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
