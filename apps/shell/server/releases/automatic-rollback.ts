import { countAttempt, HOUR, systemActor, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { RELEASE_FAILURES } from '../../contract';
import { shellTables } from '../tables';
import { finishCanary } from './canary';
import { fallbacksOf } from './fitness';
import { alertOperations } from './history';
import { menuPagesOf } from './menu-pages';
import { makeLive } from './move';
import { labelOf } from './registry';
import type { Remote } from './registry';
import { readWatch, runningWatch } from './watch-settings';

export interface Watch {
  version: string;
  until: string;
  /** What the same browser then ran or could fetch, which speaks against the network as the cause. */
  returnTo: string;
}

/** The watch that counts a failure of this release, if it is live or the canary and `returnTo` is a way back. */
export async function watchOver(
  context: Context,
  remote: Remote,
  version: string,
  returnTo: string,
): Promise<Watch | undefined> {
  const given = [remote.live, remote.canary].find((each) => each?.version === version);
  const until = runningWatch(await readWatch(context), given?.watchUntil);
  const back = given === remote.live ? await fallbacksOf(context, remote) : [remote.live];
  return until && back.some((each) => each?.version === returnTo) ? { version, until, returnTo } : undefined;
}

/** The last user to report a failure does not decide what follows from it. */
function asSystem(context: WriteContext): WriteContext {
  return { ...context, actor: systemActor(context.catalog), origin: { ...context.origin, address: null } };
}

/** Takes a release back once enough users have had it fail, and says if it did. The caller holds the remote's lock. */
export async function rollBackIfFailing(
  context: WriteContext,
  remote: Remote,
  watch: Watch,
): Promise<boolean> {
  const { version, until, returnTo } = watch;
  const failures = await shellTables(context.db)
    .selectFrom('releaseFailure')
    .select(['kind', 'screen', 'recoveredOn'])
    .where((row) => row.and({ remote: remote.name, version, watchedUntil: until }))
    .orderBy('at')
    .execute();
  if (failures.length < (await readWatch(context)).users) return false;

  const labels = new Map(Object.entries(RELEASE_FAILURES));
  const pages = await menuPagesOf(context, remote.name);
  const pageOf = (screen: string): string => pages.find((page) => page.screen === screen)?.name ?? screen;
  const causes = new Set(
    failures.map(({ kind, screen }) => `“${pageOf(screen)}”${labels.get(kind) ?? kind}`),
  );
  const proof = failures.every(({ recoveredOn }) => recoveredOn) ? `，改用 ${returnTo} 后正常` : '';
  const reason = `${failures.length} 位用户遇到故障${proof}：${[...causes].slice(0, 3).join('、')}`;
  const system = asSystem(context);
  if (remote.live?.version === version)
    await makeLive(system, remote, { kind: 'auto-rollback', version: returnTo, reason }, 1);
  else await finishCanary(system, remote.name, 'auto-end-canary', reason);
  return true;
}

/** Where no rollback follows, as after the watch or with no way back, a person has to decide. Once a day at most. */
export async function alertIfFailing(context: WriteContext, remote: string, version: string): Promise<void> {
  const { length } = await shellTables(context.db)
    .selectFrom('releaseFailure')
    .select('accountId')
    .where((row) => row.and({ remote, version }))
    .where('at', '>', timestamp(-HOUR))
    .execute();
  if (length < (await readWatch(context)).users) return;
  const daily = { name: `release-alert:${remote}@${version}`, hits: 1, minutes: 24 * 60 };
  if (await countAttempt(context, daily)) return;
  await alertOperations(asSystem(context), remote, {
    level: 'warning',
    title: `模块“${labelOf(context, remote)}”的 ${version} 版出现故障`,
    body: `一小时内有 ${length} 位用户遇到故障，没有自动回滚，请查看后决定。`,
  });
}
