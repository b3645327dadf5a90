import type { Manifest } from '@qmc/federation/release';
import { Refusal, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { shellTables } from '../tables';
import type { CanaryRow, LiveRow, ReleaseEventRow, ReleaseRow } from '../tables';

export type ReleaseKey = Pick<ReleaseRow, 'remote' | 'version'>;

/** All that the store knows of one remote. Lists are newest first. */
export interface Remote {
  name: string;
  releases: ReleaseRow[];
  live: LiveRow | undefined;
  canary: CanaryRow | undefined;
  /** Its promotions and rollbacks. */
  moves: ReleaseEventRow[];
}

// Without the manifest, which is large.
const COLUMNS = [
  'remote',
  'version',
  'contentHash',
  'bytes',
  'bundled',
  'commit',
  'notes',
  'publishedAt',
  'publishedBy',
  'usedAt',
  'prunedAt',
] as const;

export function findRelease(
  { db }: Context,
  { remote, version }: ReleaseKey,
): Promise<ReleaseRow | undefined> {
  return shellTables(db)
    .selectFrom('release')
    .select(COLUMNS)
    .where((row) => row.and({ remote, version }))
    .executeTakeFirst();
}

export async function manifestOf({ db }: Context, { remote, version }: ReleaseKey): Promise<Manifest> {
  const { manifest } = await shellTables(db)
    .selectFrom('release')
    .select('manifest')
    .where((row) => row.and({ remote, version }))
    .executeTakeFirstOrThrow();
  return JSON.parse(manifest) as Manifest;
}

/** Every remote, or the one named. A token that is limited to one remote sees no other. */
export async function readRemotes(context: Context, only = context.actor.confinedTo): Promise<Remote[]> {
  if (only !== undefined) checkReach(context, only);
  const db = shellTables(context.db);
  const which = { remote: only };
  // In this order, so that each read finds whatever the one before refers to.
  const lives = await db.selectFrom('liveRelease').selectAll().execute();
  const canaries = await db.selectFrom('canaryRelease').selectAll().execute();
  const moves = await db
    .selectFrom('releaseEvent')
    .selectAll()
    .where((row) => row.and(which))
    .where('kind', 'in', ['promote', 'rollback', 'auto-rollback'])
    .orderBy('step', 'desc')
    .execute();
  const releases = await db
    .selectFrom('release')
    .select(COLUMNS)
    .where((row) => row.and(which))
    .orderBy('remote')
    .orderBy('publishedAt', 'desc')
    .execute();
  return [...new Set(releases.map(({ remote }) => remote))].map((name) => {
    const its = ({ remote }: { remote: string }): boolean => remote === name;
    return {
      name,
      releases: releases.filter(its),
      live: lives.find(its),
      canary: canaries.find(its),
      moves: moves.filter(its),
    };
  });
}

export function checkReach({ actor: { confinedTo } }: Context, remote: string): void {
  if (confinedTo === undefined || confinedTo === remote) return;
  throw new Refusal(403, `这个令牌只能用于模块 ${confinedTo}，不能用于 ${remote}`, {
    en: `This token is limited to ${confinedTo}, and cannot touch ${remote}`,
  });
}

export async function getRemote(context: Context, name: string): Promise<Remote> {
  const [remote] = await readRemotes(context, name);
  if (remote) return remote;
  throw new Refusal(404, `没有名为 ${name} 的模块`, {
    en: `No remote is named ${name}; see qmc release list`,
  });
}

/** Every change to a remote's releases starts here, so that they happen one after another. */
export async function lockRemote(context: WriteContext, name: string): Promise<Remote> {
  await context.lock(`release:${name}`);
  return getRemote(context, name);
}

export function releaseOf({ name, releases }: Remote, version: string): ReleaseRow {
  const release = releases.find((each) => each.version === version);
  if (release) return release;
  throw new Refusal(404, `模块 ${name} 没有 ${version} 这个版本`, {
    en: `${name} has no published release ${version}; see qmc release list`,
  });
}

/** The rollback that ended its latest time as the live release, if one did. Making it live again clears the mark. */
export function rollbackFrom({ moves }: Remote, version: string): ReleaseEventRow | undefined {
  const latest = moves.find((move) => move.version === version || move.previous === version);
  return latest?.version === version || latest?.kind === 'promote' ? undefined : latest;
}

/** What staff call a remote. */
export function labelOf({ catalog }: Context, remote: string): string {
  return catalog.modules.find(({ name }) => name === remote)?.label ?? remote;
}

/** The kept releases that were live before and were not rolled back from. The first is the last good one. */
export function goodReleases(remote: Remote): ReleaseRow[] {
  return [...new Set(remote.moves.map(({ version }) => version))]
    .filter((version) => version !== remote.live?.version && !rollbackFrom(remote, version))
    .map((version) => releaseOf(remote, version))
    .filter(({ prunedAt }) => prunedAt === null);
}

export async function markUsed({ db }: WriteContext, { remote, version }: ReleaseKey): Promise<void> {
  await shellTables(db)
    .updateTable('release')
    .set({ usedAt: timestamp() })
    .where((row) => row.and({ remote, version }))
    .execute();
}
