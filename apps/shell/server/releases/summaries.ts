import { splitIds } from '@qmc/contract';
import { HOUR, MINUTE, timestamp } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';
import { RECENT_USE_MINUTES } from '../../contract';
import type { ReleaseSummary, RemoteState } from '../../contract';
import { fallbacksOf, fitnessOf, standInFor } from './fitness';
import { fileProblems } from './gate';
import { lastChangeOf } from './history';
import { menuPagesOf } from './menu-pages';
import { bundledVersions, runningPrograms } from './programs';
import { goodReleases, labelOf, readRemotes, rollbackFrom } from './registry';
import type { Remote } from './registry';
import { countUsers } from './usage';
import { readWatch, runningWatch } from './watch-settings';

function wasLive({ moves }: Remote, version: string): boolean {
  return moves.some((move) => move.version === version);
}

export async function releaseSummaries(handle: Handle, only?: string): Promise<ReleaseSummary[]> {
  const usersOf = await countUsers(handle, 'releaseUse', timestamp(-RECENT_USE_MINUTES * MINUTE));
  const failingUsersOf = await countUsers(handle, 'releaseFailure', timestamp(-HOUR));
  const failedUsersOf = await countUsers(handle, 'releaseFailure');
  const summaries: ReleaseSummary[] = [];
  for (const remote of await readRemotes(handle, only)) {
    const [lastGood] = goodReleases(remote);
    for (const release of remote.releases) {
      const { version } = release;
      const roles = {
        live: version === remote.live?.version,
        canary: version === remote.canary?.version,
        lastGood: release === lastGood,
      };
      const { runnable, problems } = await fitnessOf(handle, release);
      const lost = Object.values(roles).includes(true)
        ? await fileProblems(handle, release, { thorough: false })
        : [];
      summaries.push({
        ...release,
        ...roles,
        wasLive: wasLive(remote, version),
        rolledBack: rollbackFrom(remote, version) !== undefined,
        bundled: release.bundled === 1,
        pruned: release.prunedAt !== null,
        screens: runnable.screens,
        users: usersOf(release),
        failedUsers: failedUsersOf(release),
        failingUsers: failingUsersOf(release),
        problems: [...lost, ...problems],
      });
    }
  }
  return summaries;
}

/** Where a rollback should lead: the first fallback whose files are all there. */
async function wayBack(handle: Handle, remote: Remote): Promise<string | null> {
  for (const release of await fallbacksOf(handle, remote)) {
    if ((await fileProblems(handle, release, { thorough: false })).length === 0) return release.version;
  }
  return null;
}

export async function remoteStates(handle: Handle): Promise<RemoteState[]> {
  const watch = await readWatch(handle);
  const programs = await runningPrograms(handle);
  const states: RemoteState[] = [];
  for (const remote of await readRemotes(handle)) {
    const { name, live, canary } = remote;
    const [own] = programs.length === 1 ? bundledVersions(programs, name) : [];
    const fallback = await wayBack(handle, remote);
    states.push({
      remote: name,
      label: labelOf(handle, name),
      live: live?.version ?? null,
      lastGood: goodReleases(remote)[0]?.version ?? null,
      standIn: (await standInFor(handle, remote, programs))?.version,
      fallback,
      watchUntil: fallback && runningWatch(watch, live?.watchUntil),
      canary: canary
        ? { ...canary, roleIds: splitIds(canary.roleIds), watchUntil: runningWatch(watch, canary.watchUntil) }
        : null,
      offered: own === undefined || wasLive(remote, own) ? null : own,
      lastChange: (await lastChangeOf(handle, name)) ?? null,
      pages: await menuPagesOf(handle, name),
    });
  }
  return states;
}
