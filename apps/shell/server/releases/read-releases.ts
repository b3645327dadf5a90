import { ENTRY_FILE } from '@qmc/federation/release';
import type { Manifest } from '@qmc/federation/release';
import { HOST_MODULE } from '@qmc/federation/runtime';
import type { Context } from '@qmc/server-kit';
import type { LiveRelease, ReleaseSummary } from '../../contract';
import { shellTables } from '../tables';
import type { ReleaseMoveRow, ReleaseRow } from '../tables';

export function manifestOf(row: Pick<ReleaseRow, 'manifest'>): Manifest {
  return JSON.parse(row.manifest) as Manifest;
}

export function findRelease(
  { db }: Context,
  remote: string,
  version: string,
): Promise<ReleaseRow | undefined> {
  return shellTables(db)
    .selectFrom('release')
    .selectAll()
    .where('remote', '=', remote)
    .where('version', '=', version)
    .executeTakeFirst();
}

export async function liveReleases({ db }: Context): Promise<LiveRelease[]> {
  const rows = await shellTables(db)
    .selectFrom('liveRelease as live')
    .innerJoin('release', (join) =>
      join.onRef('release.remote', '=', 'live.remote').onRef('release.version', '=', 'live.version'),
    )
    .select('release.manifest')
    .orderBy('live.remote')
    .execute();
  return rows
    .map(manifestOf)
    .map(({ remote, version, federationName, screens, shared, hostInterface, files }) => ({
      remote,
      version,
      federationName,
      screens,
      entry: `/remotes/${remote}/${version}/${ENTRY_FILE}`,
      integrity: files[ENTRY_FILE],
      needs: { ...shared, [HOST_MODULE]: hostInterface },
    }));
}

/** Newest first, so the first one made the live release live. */
export function movesOf({ db }: Context, remote: string): Promise<ReleaseMoveRow[]> {
  return shellTables(db)
    .selectFrom('releaseMove')
    .selectAll()
    .where('remote', '=', remote)
    .orderBy('step', 'desc')
    .execute();
}

function wasRolledBack(moves: readonly ReleaseMoveRow[], version: string): boolean {
  return moves.some((move) => move.kind === 'rollback' && move.previous === version);
}

/** The latest release that was live before the current one and was never rolled back from. */
export function lastGoodOf(moves: readonly ReleaseMoveRow[]): string | undefined {
  return moves.find(({ version }) => version !== moves[0]?.version && !wasRolledBack(moves, version))
    ?.version;
}

export async function releaseSummaries(context: Context, only?: string): Promise<ReleaseSummary[]> {
  const all = await shellTables(context.db)
    .selectFrom('release')
    .selectAll()
    .orderBy('remote')
    .orderBy('publishedAt', 'desc')
    .execute();
  const summaries: ReleaseSummary[] = [];
  for (const remote of only === undefined ? new Set(all.map((row) => row.remote)) : [only]) {
    const moves = await movesOf(context, remote);
    for (const row of all.filter((each) => each.remote === remote)) {
      summaries.push({
        ...row,
        live: row.version === moves[0]?.version,
        lastGood: row.version === lastGoodOf(moves),
        rolledBack: wasRolledBack(moves, row.version),
        bundled: row.bundled === 1,
        screens: manifestOf(row).screens,
      });
    }
  }
  return summaries;
}
