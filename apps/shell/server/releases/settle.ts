import { announce } from '@qmc/server-kit';
import type { Catalog, Handle } from '@qmc/server-kit';
import { listServers, loadConsole } from '../../contract';
import { promoteBundled } from './move';
import { runningPrograms, runningVersions } from './programs';
import { flagUnfitReleases } from './unfit';

/** The programs that each server last settled the releases for. One that is still starting has no entry. */
const settledFor = new WeakMap<Catalog, string>();

/** Brings the live releases into line with the programs that now run. The notes are for the operator. */
export async function settleReleases(handle: Handle): Promise<string[]> {
  const running = (await runningVersions(handle)).join();
  const programs = await runningPrograms(handle);
  const notes: string[] = [];
  // While two programs run, neither puts its builds in the other's place, and a new remote waits too.
  const [only, other] = programs;
  if (other)
    notes.push(
      `Instances run ${programs.map(({ version }) => version).join(' and ')}. Bundled remotes go live when all run one version.`,
    );
  for (const [remote, version] of Object.entries(only && !other ? only.bundled : {})) {
    const live = await handle.write((context) => promoteBundled(context, remote, version));
    if (live !== version)
      notes.push(
        `${remote} stays on ${live}, which an operator or a rollback chose. For this program's build: qmc release promote ${remote} ${version}`,
      );
  }
  await handle.write(async (context) => {
    for (const { resource } of [loadConsole, listServers]) await announce(context, resource);
  });
  notes.push(...(await flagUnfitReleases(handle)));
  settledFor.set(handle.catalog, running);
  return notes;
}

/** An instance that is stopped for good, or killed, starts nothing that would notice its absence. */
export async function followServers(system: Handle): Promise<void> {
  const settled = settledFor.get(system.catalog);
  if (settled !== undefined && settled !== (await runningVersions(system)).join())
    await settleReleases(system);
}
