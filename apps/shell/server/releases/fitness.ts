import { ENTRY_FILE } from '@qmc/federation/release';
import type { Provided } from '@qmc/federation/release';
import { namedCache, readSetting, writeSetting } from '@qmc/server-kit';
import type { Catalog, Context, WriteContext } from '@qmc/server-kit';
import type { Finding, RunnableRelease } from '../../contract';
import type { ReleaseRow } from '../tables';
import { lackingInServer, lackingInShell, needsOf } from './findings';
import { goodReleases, manifestOf } from './registry';
import type { Remote } from './registry';

const PROVIDED_SETTING = 'shell.provided';

// More than one, as a failed fix leaves two bad releases in a row.
const MOST_FALLBACKS = 3;

export interface Fitness {
  runnable: RunnableRelease;
  /** What it needs and neither the shell nor this server has. */
  problems: Finding[];
}

/** The answer holds for as long as the release, the server and the shell do, and every console asks for it. */
const known = namedCache<{ catalog: Catalog; provided: string; fitness: Fitness }>({
  name: 'release-fitness',
  label: '模块版本的兼容性检查',
  maxEntries: 1000,
});

/** Tells the gate what the shell that is now served shares. */
export function recordProvided({ db }: WriteContext, provided: Provided): Promise<void> {
  return writeSetting(db, PROVIDED_SETTING, JSON.stringify(provided));
}

export async function fitnessOf(context: Context, release: ReleaseRow): Promise<Fitness> {
  const { catalog, db } = context;
  const provided = (await readSetting(db, PROVIDED_SETTING)) ?? '{}';
  const remembered = known.get(
    release.contentHash,
    (kept) => kept.catalog === catalog && kept.provided === provided,
  );
  if (remembered) return remembered.fitness;

  const manifest = await manifestOf(context, release);
  const { remote, version, federationName, screens, files } = manifest;
  const entry = `/remotes/${remote}/${version}/${ENTRY_FILE}`;
  const fitness = {
    runnable: {
      remote,
      version,
      federationName,
      screens,
      entry,
      integrity: files[ENTRY_FILE],
      needs: needsOf(manifest),
    },
    problems: [
      ...lackingInShell(manifest, JSON.parse(provided) as Provided),
      ...lackingInServer(manifest, catalog),
    ],
  };
  known.set(release.contentHash, { catalog, provided, fitness });
  return fitness;
}

/** The last good releases that the shell and this server can run. Browsers check the files themselves. */
export async function fallbacksOf(context: Context, remote: Remote): Promise<ReleaseRow[]> {
  const fallbacks: ReleaseRow[] = [];
  for (const release of goodReleases(remote)) {
    if ((await fitnessOf(context, release)).problems.length === 0) fallbacks.push(release);
    if (fallbacks.length === MOST_FALLBACKS) break;
  }
  return fallbacks;
}
