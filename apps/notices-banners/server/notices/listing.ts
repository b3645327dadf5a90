import { today } from '@qmc/contract';
import { giveWay } from '@qmc/outlet';
import { announce, countRows, namedCache, topicVersions } from '@qmc/server-kit';
import type { Context, Tables, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import type { PlatformColumn } from '../sites/tables';
import { SHOWN_FROM } from './showing';
import { noticeTables } from './tables';
import type { NoticeTables } from './tables';

// What a platform lists, read from one index, so that a page costs the same among 50,000 notices as among 50.

const TOPIC = 'noticeListing';

const totals = namedCache<number>({ name: 'notice-totals', label: '网站各栏目的通知数', maxEntries: 1000 });

/** Must follow each change of a notice's status, edition or deliveries. */
export async function relist(context: WriteContext, noticeIds: readonly string[]): Promise<void> {
  await noticeTables(context)
    .updateTable('noticeDelivery as delivery')
    .set({
      listedAt: sql`(select ${SHOWN_FROM} from notice where id = delivery.notice_id and status = 'published')`,
      lastDay: sql`coalesce((select expires_on from notice_edition as edition
        where edition.notice_id = delivery.notice_id and (ends_on is null or expires_on < ends_on)), ends_on)`,
    })
    .where('noticeId', 'in', ['', ...noticeIds])
    .execute();
  await announce(context, TOPIC);
}

export type Listing = SelectQueryBuilder<Tables & NoticeTables, 'noticeDelivery', { noticeId: string }>;

/** One column, or a platform without some of its columns. */
export type Shelf = { columnId: string } | { platformId: string; without?: readonly string[] };

export function listing(context: Context, shelf: Shelf | { noticeIds: readonly string[] }): Listing {
  const day = today();
  const current = noticeTables(context)
    .selectFrom('noticeDelivery')
    .select('noticeId')
    .where('listedAt', 'is not', null)
    .where((row) => row('startsOn', 'is', null).or('startsOn', '<=', day))
    .where((row) => row('lastDay', 'is', null).or('lastDay', '>=', day))
    .orderBy('pinned', 'desc')
    .orderBy('listedAt', 'desc')
    .orderBy('noticeId', 'desc');
  if ('noticeIds' in shelf) return current.where('noticeId', 'in', ['', ...shelf.noticeIds]);
  return 'columnId' in shelf
    ? current.where('columnId', '=', shelf.columnId)
    : current
        .where('platformId', '=', shelf.platformId)
        .where('columnId', 'not in', ['', ...(shelf.without ?? [])]);
}

/** A platform's news: its single pages are none. */
export function newsShelf(platformId: string, columns: readonly PlatformColumn[]): Shelf {
  return { platformId, without: columns.flatMap(({ id, kind }) => (kind === 'page' ? id : [])) };
}

export async function idsIn(rows: Listing): Promise<string[]> {
  return (await rows.execute()).map(({ noticeId }) => noticeId);
}

/** Counted once for each change and each day. */
export async function totalOf(context: Context, shelf: Shelf): Promise<number> {
  const key = JSON.stringify([shelf, today(), (await topicVersions(context.db, []))('')[TOPIC]]);
  const total = totals.get(key) ?? (await countRows(listing(context, shelf)));
  totals.set(key, total);
  return total;
}

/** A whole shelf in its order, so many at a time, with room for staff in between. */
export async function* inBatches(
  context: Context,
  shelf: Shelf,
  size: number,
): AsyncGenerator<{ noticeId: string; listedAt: string | null }[]> {
  for (const pinned of [1, 0] as const) {
    const all = listing(context, shelf).select('listedAt').where('pinned', '=', pinned).limit(size);
    for (let rest = all; ;) {
      const batch = await rest.execute();
      const last = batch.at(-1);
      if (last) yield batch;
      if (!last || batch.length < size) break;
      rest = all.where(sql<boolean>`(listed_at, notice_id) < (${last.listedAt}, ${last.noticeId})`);
      await giveWay(context);
    }
  }
}
