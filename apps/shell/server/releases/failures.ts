import type { InputOf, MenuNode, OutputOf } from '@qmc/contract';
import { accountIdOf, announce, countAttempt, Refusal, scrubLine, timestamp } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { listReleases, MAX_FAILURE_MESSAGE } from '../../contract';
import type { listReleaseFailures, reportReleaseFailure } from '../../contract';
import { shellTables } from '../tables';
import { releasesAndMenu } from './assign';
import { judge } from './gate';
import { alertIfFailing, rollBackIfFailing, watchOver } from './automatic-rollback';
import { getRemote, lockRemote, releaseOf } from './registry';
import type { ReleaseKey } from './registry';

type Report = InputOf<typeof reportReleaseFailure>;

const REPORTS = { hits: 60, minutes: 10 };
const MOST_LISTED = 200;

/** Only someone who was given this release, and may open this screen, has a say in its rollback. */
async function isWitness(call: Call, { remote, version, screen }: Report): Promise<boolean> {
  const { releases, topMenus } = await releasesAndMenu(call);
  const shows = (node: MenuNode): boolean => node.srMvcUrl === `${remote}/${screen}` || node.list.some(shows);
  return (
    releases.some(
      (each) => each.remote === remote && each.version === version && each.channel !== 'preview',
    ) && topMenus.some(({ systemrightList }) => systemrightList.some(shows))
  );
}

/** A page may still hold a release whose files the server has lost, so the gate has the last word. */
async function wayBack(call: Call, { remote, recoveredOn, offered }: Report): Promise<string | undefined> {
  const version = recoveredOn ?? offered;
  if (!version) return undefined;
  const { problems } = await judge(call, releaseOf(await getRemote(call, remote), version), 'rollback');
  return problems.length === 0 ? version : undefined;
}

export async function noteFailure(call: Call, report: Report): Promise<void> {
  const accountId = accountIdOf(call);
  const { remote: name, version, kind, screen, recoveredOn } = report;
  const wait = await call.write((context) =>
    countAttempt(context, { name: `release-failure:${accountId}`, ...REPORTS }),
  );
  if (wait > 0) throw new Refusal(429, `错误报告过于频繁，请 ${wait} 分钟后再试`);
  const witness = await isWitness(call, report);
  const returnTo = witness ? await wayBack(call, report) : undefined;
  await call.write(async (context) => {
    const remote = await lockRemote(context, name);
    for (const named of [version, recoveredOn ?? version]) releaseOf(remote, named);
    const watch = returnTo ? await watchOver(context, remote, version, returnTo) : undefined;
    const latest = {
      kind,
      screen,
      message: scrubLine(report.message, MAX_FAILURE_MESSAGE),
      at: timestamp(),
      recoveredOn,
      ...(watch && { watchedUntil: watch.until }),
    };
    await shellTables(context.db)
      .insertInto('releaseFailure')
      .values({ remote: name, version, accountId, count: 1, ...latest })
      .onConflict((conflict) =>
        conflict
          .columns(['remote', 'version', 'accountId'])
          .doUpdateSet((row) => ({ ...latest, count: row('releaseFailure.count', '+', 1) })),
      )
      .execute();
    await announce(context, listReleases.resource);
    const rolledBack = watch && (await rollBackIfFailing(context, remote, watch));
    if (witness && !rolledBack) await alertIfFailing(context, name, version);
  });
}

export async function failuresOf(
  context: Context,
  { remote, version }: ReleaseKey,
): Promise<OutputOf<typeof listReleaseFailures>> {
  releaseOf(await getRemote(context, remote), version);
  return shellTables(context.db)
    .selectFrom('releaseFailure as failure')
    .innerJoin('account', 'account.id', 'failure.accountId')
    .selectAll('failure')
    .select(['account.login', 'account.name'])
    .where((row) => row.and({ 'failure.remote': remote, 'failure.version': version }))
    .orderBy('failure.at', 'desc')
    .limit(MOST_LISTED)
    .execute();
}
