import { hashSecret, installOnce } from '@qmc/server-kit';
import type { Context, Handle, TileSource } from '@qmc/server-kit';
import { DEPLOY_PAGE, RELEASE_PERMISSIONS } from '../../contract';
import type { Finding } from '../../contract';
import { fitnessOf, standInFor } from './fitness';
import { listFindings } from './gate';
import { alertOperations } from './history';
import { runningPrograms } from './programs';
import { labelOf, readRemotes, releaseOf } from './registry';
import type { ReleaseKey } from './registry';

type Unfit = ReleaseKey & { problems: Finding[]; standIn?: string };

/** The live and canary releases that a running server, or its shell, cannot serve. */
async function unfitReleases(context: Context): Promise<Unfit[]> {
  const programs = await runningPrograms(context);
  const unfit = [];
  for (const remote of await readRemotes(context)) {
    const usual = ((await standInFor(context, remote, programs)) ?? remote.live)?.version;
    for (const { version } of [remote.live ?? [], remote.canary ?? []].flat()) {
      const { problems } = await fitnessOf(context, releaseOf(remote, version), programs);
      if (problems.length > 0)
        unfit.push({
          remote: remote.name,
          version,
          problems,
          standIn: usual === version ? undefined : usual,
        });
    }
  }
  return unfit;
}

/** Alerts operations, once however often the server starts, and returns a line on each for the operator. */
export async function flagUnfitReleases(handle: Handle): Promise<string[]> {
  const lines: string[] = [];
  for (const { remote, version, problems, standIn } of await unfitReleases(handle)) {
    const { en } = listFindings(problems);
    const zh = `${String(problems[0]?.message)}${problems.length > 1 ? ` 等 ${problems.length} 项` : ''}`;
    lines.push(
      standIn
        ? `Warning: users get ${remote} ${standIn}, because ${version} no longer passes the gate: ${en}`
        : `Warning: users run ${remote} ${version}, which no longer passes the gate: ${en}`,
    );
    await handle.write(async (context) => {
      await context.lock(`release:${remote}`);
      await installOnce(context, `unfit:${remote}@${version}:${hashSecret(en)}`, () =>
        alertOperations(context, remote, {
          level: 'error',
          title: `模块“${labelOf(context, remote)}”的 ${version} 版与正在运行的服务器不兼容`,
          body: standIn ? `用户已改用 ${standIn} 版。${zh}` : zh,
        }),
      );
    });
  }
  return lines;
}

export const unfitTiles: TileSource = {
  permission: RELEASE_PERMISSIONS.promote.code,
  tiles: async (context) => [
    {
      kind: 'todo',
      urgency: 'decision',
      label: '与系统不兼容的线上模块',
      count: (await unfitReleases(context)).length,
      address: DEPLOY_PAGE.path,
    },
  ],
};
