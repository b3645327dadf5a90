import { splitIds } from '@qmc/contract';
import type { InputOf, Page } from '@qmc/contract';
import { outletAddress, readOutlet } from '@qmc/outlet';
import { getRecords, listRecords, rowsFound, withActions } from '@qmc/records/server';
import { readPage } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { area, notice, SITES_PATH } from '../../contract';
import type { Delivered, deliveryApi, Notice, Targets } from '../../contract';
import { siteAddress } from '../sites/site-address';
import { columnsOf } from '../sites/tables';
import { deliveries, deliveryState, PLATFORM_ORDER } from './showing';
import { noticeTables } from './tables';

type Query = InputOf<typeof deliveryApi.selectList>;

export async function selectTargets(context: Context): Promise<Targets> {
  const platforms = await noticeTables(context)
    .selectFrom('platform')
    .select(['id', 'name', 'status', 'areaIds'])
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
  const columns = await columnsOf(context).execute();
  const { content: areas } = await listRecords(context, area, {
    size: 200,
    sort: [{ field: 'name', order: 'asc' }],
  });
  return {
    outletIsOn: (await readOutlet(context.db)).enabled,
    areas: areas.map(({ id, name, labels }) => ({ id, name, provinces: labels.provinces ?? '' })),
    platforms: platforms.map(({ id, name, status, areaIds }) => ({
      id,
      name,
      enabled: status === 'enabled',
      areaIds: splitIds(areaIds),
      columns: columns.filter(({ platformId }) => platformId === id),
    })),
  };
}

/** One page of the notices that the actor may read, and that have a delivery as the query describes. */
async function findNotices(context: Context, query: Query): Promise<Page<{ id: string }>> {
  const { keyword, noticeId, areaId, platformId, columnId, state } = query;
  let readable = rowsFound(context, notice, { keyword });
  if (noticeId) readable = readable.where('id', '=', noticeId);
  let matching = deliveries(context).where(sql<boolean>`notice.id in ${readable.select('id')}`);
  if (areaId) {
    const { platforms } = await selectTargets(context);
    const served = platforms.filter(({ areaIds }) => areaIds.includes(areaId));
    matching = matching.where('platform.id', 'in', ['', ...served.map(({ id }) => id)]);
  }
  if (platformId) matching = matching.where('platform.id', '=', platformId);
  if (columnId) matching = matching.where('place.id', '=', columnId);
  if (state) matching = matching.where(sql<boolean>`${deliveryState()} = ${state}`);

  const narrowed = [areaId, columnId, state].some(Boolean)
    ? readable.where(sql<boolean>`id in ${matching.select('notice.id')}`)
    : readable;
  return platformId
    ? readPage(matching.select('notice.id').orderBy(PLATFORM_ORDER), query)
    : readPage(narrowed.select(sql<string>`id`.as('id')).orderBy('id', 'desc'), query);
}

export async function selectDeliveries(query: Query, call: Call): Promise<Page<Delivered>> {
  const { content: found, totalElements } = await findNotices(call, query);
  const ids = found.map(({ id }) => id);
  const notices = await withActions(call, notice, await getRecords(call, notice, ids));
  const rows = await deliveries(call)
    .leftJoin('noticeReads', (join) =>
      join
        .onRef('noticeReads.noticeId', '=', 'delivery.noticeId')
        .onRef('noticeReads.platformId', '=', 'delivery.platformId'),
    )
    .selectAll('delivery')
    .select([
      'platform.name as platformName',
      'code',
      'url',
      'siteStatus',
      'reads',
      'place.name as columnName',
      'edition.title as publicTitle',
      'edition.expiresOn as publicExpiry',
      deliveryState().as('state'),
    ])
    .where('notice.id', 'in', ['', ...ids])
    .orderBy('platform.id')
    .execute();
  const outlet = (await readOutlet(call.db)).enabled && (await outletAddress(call));
  const addressOf = (row: (typeof rows)[number]): string | null => {
    if (!outlet || row.state !== 'showing') return null;
    return row.siteStatus === 'open'
      ? `${siteAddress(row, outlet)}/notices/${row.noticeId}`
      : `${outlet}${SITES_PATH}/${row.code}/notices/${row.noticeId}/page`;
  };
  const present = (record: Notice): Delivered => {
    const own = rows.filter(({ noticeId }) => noticeId === record.id);
    const expiresOn = record.status === 'unpublished' ? record.expiresOn : own[0]?.publicExpiry;
    return {
      notice: record,
      publicTitle: (record.status === 'published' && own[0]?.publicTitle) || null,
      deliveries: own.map((row) => ({
        ...row,
        lastDay: [row.endsOn, expiresOn].filter(Boolean).sort()[0] ?? null,
        pinned: row.pinned === 1,
        address: addressOf(row),
        reads: row.reads ?? 0,
      })),
    };
  };
  const content = notices.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(present);
  return { content, totalElements };
}
