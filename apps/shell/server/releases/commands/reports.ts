// The commands that only read.
import { DEFAULT_PAGE_SIZE, formatInstant, formatSize } from '@qmc/contract';
import { tableOf, wholeNumber } from '@qmc/server-kit';
import type { Command } from 'commander';
import { listReleaseFailures, listReleaseHistory, listReleases } from '../../../contract';
import type { ReleaseEvent, ReleaseSummary } from '../../../contract';
import { callServer } from './api-client';
import { counted, findingLines, overHttp, report } from './output';
import type { Output } from './output';

const NOTES_SHOWN = 40;

export async function releasesOf(remote: string | undefined): Promise<ReleaseSummary[]> {
  const { content } = await callServer(listReleases, { remote });
  if (remote && content.length === 0) throw new Error(`No remote is named ${remote}; see qmc release list`);
  return content;
}

function stateOf({ live, canary, pruned, lastGood, rolledBack }: ReleaseSummary): string | undefined {
  const states = { live, canary, pruned, 'last good': lastGood, 'rolled back': rolledBack };
  return Object.entries(states).find(([, holds]) => holds)?.[0];
}

function describeReleases(releases: ReleaseSummary[]): string[] {
  const problems = releases.flatMap((each) =>
    findingLines(`Problem with ${each.remote} ${each.version}${each.live ? ' (live)' : ''}`, each.problems),
  );
  const table = tableOf(releases, {
    REMOTE: ({ remote }) => remote,
    VERSION: ({ version }) => version,
    STATE: stateOf,
    'PUBLISHED (UTC+8)': ({ publishedAt }) => formatInstant(publishedAt),
    BY: ({ bundled, publishedBy }) => (bundled ? '(bundled)' : publishedBy),
    USERS: ({ users }) => users,
    FAILED: ({ failedUsers }) => failedUsers,
    SIZE: ({ bytes }) => formatSize(bytes),
    COMMIT: ({ commit }) => commit?.replace(/^(\w{7})\w*/, '$1'),
    NOTES: ({ notes }) => (notes && notes.length > NOTES_SHOWN ? `${notes.slice(0, NOTES_SHOWN)}…` : notes),
  });
  return problems.length > 0 ? [...table, '', ...problems] : table;
}

function describeEvents(events: ReleaseEvent[]): string[] {
  return tableOf(events, {
    'TIME (UTC+8)': ({ at }) => formatInstant(at),
    REMOTE: ({ remote }) => remote,
    EVENT: ({ kind }) => kind,
    VERSION: ({ previous, version }) => (previous ? `${previous} -> ${version}` : version),
    BY: ({ actorLogin, tokenName }) => (tokenName ? `${actorLogin} (${tokenName})` : actorLogin),
    DETAIL: ({ detail }) => detail,
  });
}

export function addReportCommands(release: Command): void {
  overHttp(release, 'list [remote]', 'list the releases, which are live, and how they fare').action(
    async (remote: string | undefined, output: Output) => {
      const releases = await releasesOf(remote);
      report(output, releases, ...describeReleases(releases));
    },
  );

  overHttp(release, 'history [remote]', 'list what was done to releases, newest first')
    .option('--page <n>', 'the page, from 1', wholeNumber(1, 1_000_000), 1)
    .option('--size <n>', 'events on a page', wholeNumber(1, 200), DEFAULT_PAGE_SIZE)
    .action(
      async (
        remote: string | undefined,
        { page, size, ...output }: Output & { page: number; size: number },
      ) => {
        const history = await callServer(listReleaseHistory, { remote, page: page - 1, size });
        const older = history.totalElements - page * size;
        const more = older > 0 ? [`${counted(older, 'older event')}; see --page ${page + 1}`] : [];
        report(output, history, ...describeEvents(history.content), ...more);
      },
    );

  overHttp(
    release,
    'failures <remote> [version]',
    "each user's latest failure on a release, or on the live one",
  ).action(async (remote: string, named: string | undefined, output: Output) => {
    const version = named ?? (await releasesOf(remote)).find(({ live }) => live)?.version;
    if (version === undefined) throw new Error(`${remote} has no live release; name a version`);
    const failures = await callServer(listReleaseFailures, { remote, version });
    const table = tableOf(failures, {
      'LATEST (UTC+8)': ({ at }) => formatInstant(at),
      USER: ({ login }) => login,
      SCREEN: ({ screen }) => screen,
      KIND: ({ kind }) => kind,
      TIMES: ({ count }) => count,
      'RECOVERED ON': ({ recoveredOn }) => recoveredOn,
      MESSAGE: ({ message }) => message,
    });
    report(output, failures, ...(failures.length > 0 ? table : [`No failures on ${remote} ${version}.`]));
  });
}
