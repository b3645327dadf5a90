import { formatMinute, today } from '@qmc/contract';
import { applyAction, getRecord, lockGuard } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import { DAY, invalidField, longJump, Refusal } from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { notice } from '../../contract';
import type { Notice } from '../../contract';
import { takeEdition } from './editions';
import { relist } from './listing';
import { loadUnreadiness, refusalIfUnready } from './readiness';
import { storeSearchText } from './search-text';
import { deliveries } from './showing';
import { noticeTables } from './tables';
import { tellAuthor, tellScheduler } from './tell';

const MAX_DAYS_AHEAD = 366;

type FindDue = (context: Context) => Promise<{ id: string; dueAt: string | null }[]>;

function minuteOf(time: number | string): string {
  return formatMinute(typeof time === 'number' ? new Date(time) : time);
}

function readTime(typed: string): string {
  const at = minuteOf(typed.normalize('NFKC').trim());
  if (!at) throw invalidField('at', '发布时间应如 2026-01-05 09:00');
  if (at <= minuteOf(Date.now())) throw invalidField('at', `${at} 已经过了，请选以后的时间，或立即发布`);
  if (at > minuteOf(Date.now() + MAX_DAYS_AHEAD * DAY)) throw invalidField('at', '定时发布最多提前一年');
  return at;
}

async function goPublic(context: WriteContext, record: Notice): Promise<void> {
  await takeEdition(context, record);
  // A correction keeps its place among the latest.
  const publishedAt = record.status === 'published' ? record.publishedAt : minuteOf(Date.now());
  const values = { reason: null, scheduledAt: null, publishedAt };
  const published = await applyAction(context, notice, 'publish', record, values);
  await relist(context, [record.id]);
  await storeSearchText(context, record.id);
  const enabled = deliveries(context)
    .select('platform.id')
    .where('notice.id', '=', record.id)
    .where('platform.status', '=', 'enabled');
  if (await enabled.executeTakeFirst()) await tellAuthor(context, published, 'success', '已发布');
  else await tellAuthor(context, published, 'warning', '已发布，但投放的平台都已停用，访客看不到');
}

/** Its platforms may have been taken away since the time was set, or the server been down until it expired. */
async function goPublicIfReady(context: WriteContext, record: Notice): Promise<void> {
  const why = (await loadUnreadiness(context, [record]))(record);
  if (!why) return goPublic(context, record);
  await callOff(context, record, '没有按时发布，已退回草稿', why);
}

/** Ends a set time, and tells those who count on it. */
export async function callOff(
  context: WriteContext,
  record: Notice,
  news: string,
  why?: string,
): Promise<void> {
  await applyAction(context, notice, 'unschedule', record, { scheduledAt: null, note: why });
  await tellScheduler(context, record, news, why ?? `原定 ${String(record.scheduledAt)} 发布`);
}

export const publish: ActionRule<typeof notice, 'publish'> = {
  may: refusalIfUnready,
  async run(context, { record, input: { at } }) {
    if (at === undefined) return goPublic(context, record);
    const scheduledAt = readTime(at);
    const why = (await loadUnreadiness(context, [record]))(record, scheduledAt.slice(0, 10));
    if (why) throw new Refusal(422, why);
    await applyAction(context, notice, 'schedule', record, { reason: null, scheduledAt });
    return tellAuthor(context, record, 'success', `将于 ${scheduledAt} 发布`);
  },
};

/**
 * Looks first without a lock, and again under it: another instance may have done the work meanwhile. What fell due in
 * a long jump of the clock is left alone, since the action cannot be taken back once the clock is corrected.
 */
async function workOff(
  system: Handle,
  find: FindDue,
  work: (context: WriteContext, record: Notice) => Promise<unknown>,
): Promise<void> {
  const due = async (context: Context): Promise<{ id: string }[]> => {
    const found = await find(context);
    const jump = found.length > 0 ? await longJump(context) : undefined;
    if (!jump) return found;
    return found.filter(
      ({ dueAt }) => String(dueAt) <= minuteOf(jump.from) || String(dueAt) > minuteOf(jump.to),
    );
  };
  if ((await due(system)).length === 0) return;
  await system.write(async (context) => {
    await lockGuard(context, notice);
    for (const { id } of await due(context)) await work(context, await getRecord(context, notice, id));
  });
}

export function publishDue(system: Handle): Promise<void> {
  const find: FindDue = (context) =>
    noticeTables(context)
      .selectFrom('notice')
      .select(['id', 'scheduledAt as dueAt'])
      .where('scheduledAt', '<=', minuteOf(Date.now()))
      .execute();
  return workOff(system, find, goPublicIfReady);
}

/** Only the console needs this. The outlet checks the date itself, to the second. */
export function expireDue(system: Handle): Promise<void> {
  const find: FindDue = (context) =>
    noticeTables(context)
      .selectFrom('notice')
      .innerJoin('noticeEdition as edition', 'edition.noticeId', 'notice.id')
      .select(['id', sql<string>`${sql.ref('edition.expiresOn')} || ' 24:00'`.as('dueAt')])
      .where('status', '=', 'published')
      .where('edition.expiresOn', '<', today())
      .execute();
  return workOff(system, find, async (context, record) => {
    await applyAction(context, notice, 'expire', record);
    await relist(context, [record.id]);
  });
}
