import { ENTRY_FILE } from '@qmc/federation/release';
import type { Manifest } from '@qmc/federation/release';
import { namedCache } from '@qmc/server-kit';
import type { Catalog, Context } from '@qmc/server-kit';
import type { Finding, RunnableRelease } from '../../contract';
import type { ReleaseRow } from '../tables';
import { lackingInServer, lackingInShell, needsOf } from './findings';
import { bundledVersions, runningPrograms, servedBy, servedHere } from './programs';
import type { Program } from './programs';
import { goodReleases, manifestOf, releaseOf } from './registry';
import type { Remote } from './registry';

// More than one, as a failed fix leaves two bad releases in a row.
const MOST_FALLBACKS = 3;

export interface Fitness {
  runnable: RunnableRelease;
  /** What it needs and a running server, or its shell, lacks. */
  problems: Finding[];
}

/** The answer holds for as long as the same programs run, and every console asks for it. */
const known = namedCache<{ catalog: Catalog; running: string; fitness: Fitness }>({
  name: 'release-fitness',
  label: '模块版本的兼容性检查',
  maxEntries: 1000,
});

async function problemsOf(
  context: Context,
  manifest: Manifest,
  programs: readonly Program[],
): Promise<Finding[]> {
  const problems = programs.flatMap(({ provided }) => lackingInShell(manifest, provided));
  problems.push(...lackingInServer(manifest, servedHere(context.catalog)));
  // A proxy may send the next call to any instance.
  for (const { version } of programs.length > 1 ? programs : [])
    problems.push(...lackingInServer(manifest, await servedBy(context, version)));
  return [...new Map(problems.map((each) => [each.messageEn, each])).values()];
}

export async function fitnessOf(
  context: Context,
  release: ReleaseRow,
  given?: readonly Program[],
): Promise<Fitness> {
  const { catalog } = context;
  const programs = given ?? (await runningPrograms(context));
  const running = programs.map(({ version, stamp }) => version + stamp).join();
  const remembered = known.get(
    release.contentHash,
    (kept) => kept.catalog === catalog && kept.running === running,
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
    problems: await problemsOf(context, manifest, programs),
  };
  known.set(release.contentHash, { catalog, running, fitness });
  return fitness;
}

async function fitAmong(
  context: Context,
  releases: readonly ReleaseRow[],
  programs: readonly Program[],
): Promise<ReleaseRow[]> {
  const fit: ReleaseRow[] = [];
  for (const release of releases) {
    if ((await fitnessOf(context, release, programs)).problems.length === 0) fit.push(release);
    if (fit.length === MOST_FALLBACKS) break;
  }
  return fit;
}

/** The last good releases that the running programs can serve. Browsers check the files themselves. */
export async function fallbacksOf(
  context: Context,
  remote: Remote,
  programs?: readonly Program[],
): Promise<ReleaseRow[]> {
  return fitAmong(context, goodReleases(remote), programs ?? (await runningPrograms(context)));
}

/**
 * What users run in place of a live release that cannot be served, as after going back to an older server. The live
 * row stays, so going forward brings that release back.
 */
export async function standInFor(
  context: Context,
  remote: Remote,
  programs: readonly Program[],
): Promise<ReleaseRow | undefined> {
  if (!remote.live) return undefined;
  const live = releaseOf(remote, remote.live.version);
  if ((await fitnessOf(context, live, programs)).problems.length === 0) return undefined;
  const own = bundledVersions(programs, remote.name);
  const bundled = remote.releases.filter(
    ({ version, prunedAt }) => own.includes(version) && prunedAt === null,
  );
  return (await fitAmong(context, [...goodReleases(remote), ...bundled], programs))[0];
}
