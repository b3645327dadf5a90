import type { Page } from '@qmc/contract';
import { announce, audit, holdersOf, notify, readPage, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import {
  deployAddress,
  listReleases,
  loadConsole,
  RELEASE_EVENTS,
  RELEASE_PERMISSIONS,
} from '../../contract';
import type { ReleaseEvent } from '../../contract';
import { shellTables } from '../tables';
import type { ReleaseEventRow } from '../tables';
import { getRemote, labelOf } from './registry';

type Event = Pick<ReleaseEventRow, 'remote' | 'kind' | 'version'> &
  Partial<Pick<ReleaseEventRow, 'previous' | 'detail'>>;
type Alert = Parameters<typeof notify>[2];

function describeEvent({ version, previous, detail }: Event): string {
  return `${previous ? `${previous} → ` : ''}${version}${detail ? `（${detail}）` : ''}`;
}

/** Writes the history and the audit log, and tells open consoles. The caller holds the remote's lock. */
export async function recordEvent(context: WriteContext, event: Event): Promise<void> {
  const db = shellTables(context.db);
  const { remote, kind, version } = event;
  const { login: actorLogin, tokenName } = context.actor;
  const { last } = await db
    .selectFrom('releaseEvent')
    .select((row) => row.fn.max<number | null>('step').as('last'))
    .where('remote', '=', remote)
    .executeTakeFirstOrThrow();
  await db
    .insertInto('releaseEvent')
    .values({ ...event, step: (last ?? 0) + 1, at: timestamp(), actorLogin, tokenName })
    .execute();
  await audit(context, {
    action: kind,
    resource: 'release',
    recordId: `${remote}@${version}`,
    summary: `模块 ${remote} ${RELEASE_EVENTS[kind]}：${describeEvent(event)}`,
  });
  await announce(context, listReleases.resource);
  // An upload changes nothing that users run.
  if (kind !== 'publish') await announce(context, loadConsole.resource);
}

export async function alertOperations(context: WriteContext, remote: string, alert: Alert): Promise<void> {
  const holders = await holdersOf(context, RELEASE_PERMISSIONS.promote.code);
  await notify(context, holders, { kind: 'operations', ...alert, address: deployAddress(remote) });
}

/** Records the event, and rings the bell of everyone else who could have caused it. */
export async function recordAndAlert(context: WriteContext, event: Event): Promise<void> {
  const { remote, kind } = event;
  const name = `模块“${labelOf(context, remote)}”`;
  const automatic = kind.startsWith('auto-');
  await recordEvent(context, event);
  await alertOperations(context, remote, {
    kind: automatic ? 'operations' : 'result',
    level: automatic ? 'error' : kind === 'rollback' ? 'warning' : 'info',
    title: automatic
      ? `${name}已${RELEASE_EVENTS[kind]}`
      : `${context.actor.login} ${kind === 'end-canary' ? `结束了${name}的灰度` : `${RELEASE_EVENTS[kind]}了${name}`}`,
    body: describeEvent(event),
  });
}

export function lastChangeOf({ db }: Context, remote: string): Promise<ReleaseEvent | undefined> {
  return shellTables(db)
    .selectFrom('releaseEvent')
    .selectAll()
    .where('remote', '=', remote)
    .where('kind', 'not in', ['publish', 'prune', 'end-canary'])
    .orderBy('step', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function readHistory(
  context: Context,
  { remote = context.actor.confinedTo, ...paging }: { remote?: string; page?: number; size?: number },
): Promise<Page<ReleaseEvent>> {
  if (remote !== undefined) await getRemote(context, remote);
  const events = shellTables(context.db)
    .selectFrom('releaseEvent')
    .where((row) => row.and({ remote }));

  // Within one remote the steps are the true order, whatever the instances' clocks say.
  const ordered = remote === undefined ? events.orderBy('at', 'desc').orderBy('remote') : events;
  return readPage(ordered.selectAll().orderBy('step', 'desc'), paging);
}
