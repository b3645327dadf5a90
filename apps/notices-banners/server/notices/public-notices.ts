import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { PublicNotice } from '../../contract';
import type { SiteRoot } from '../sites/site-route';
import { idsIn, listing, totalOf } from './listing';
import type { Shelf } from './listing';
import { deliveries, deliveryState, SHOWN_FROM } from './showing';
import { noticeTables } from './tables';

export function folderOf(site: SiteRoot, id: string): string {
  return `${site.base}/notices/${id}/files/`;
}

/** Those of these notices that the platform shows now, in the given order. Every text is the edition's. */
export async function publicNotices(
  context: Context,
  site: SiteRoot,
  ids: readonly string[],
): Promise<PublicNotice[]> {
  const rows = await deliveries(context)
    .leftJoin('editionFile as cover', (join) =>
      join.onRef('cover.noticeId', '=', 'delivery.noticeId').on('cover.picture', '=', 'cover'),
    )
    .select(['notice.id', 'edition.title', 'edition.number', 'edition.source', 'edition.summary'])
    .select(['edition.updatedAt', 'columnId', 'place.name as columnName', 'pinned', 'cover.name as cover'])
    .select(['delivery.platformId', SHOWN_FROM.as('from')])
    .where('delivery.noticeId', 'in', ['', ...ids])
    .where(deliveryState(), '=', 'showing')
    .$narrowType<{ title: string; updatedAt: string; from: string }>()
    .execute();
  // The platform is chosen here, or the database might walk through all of its notices.
  const own = new Map(rows.filter(({ platformId }) => platformId === site.id).map((row) => [row.id, row]));
  return ids
    .flatMap((id) => own.get(id) ?? [])
    .map(({ columnId, columnName, pinned, from, cover, ...row }) => ({
      ...row,
      column: { id: columnId, name: columnName },
      pinned: pinned === 1,
      date: from.slice(0, 10),
      coverUrl: cover && folderOf(site, row.id) + cover,
      url: `${site.base}/notices/${row.id}/page`,
    }));
}

export async function publicNotice(context: Context, site: SiteRoot, id: string): Promise<PublicNotice> {
  const [found] = await publicNotices(context, site, [id]);
  if (!found)
    throw new Refusal(404, '没有这条通知，或者它已不再公开', {
      en: 'No such notice, or it is no longer public',
    });
  return found;
}

export async function pageOfShelf(
  context: Context,
  site: SiteRoot,
  shelf: Shelf,
  { page = 0, size = DEFAULT_PAGE_SIZE },
): Promise<Page<PublicNotice>> {
  const ids = await idsIn(
    listing(context, shelf)
      .limit(size)
      .offset(page * size),
  );
  return { content: await publicNotices(context, site, ids), totalElements: await totalOf(context, shelf) };
}

/** The clean HTML of notices that were found to be public, by id. */
export async function bodiesOf(
  context: Context,
  found: readonly PublicNotice[],
): Promise<Map<string, string>> {
  const rows = await noticeTables(context)
    .selectFrom('noticeEdition')
    .select(['noticeId', 'body'])
    .where('noticeId', 'in', ['', ...found.map(({ id }) => id)])
    .execute();
  return new Map(rows.map(({ noticeId, body }) => [noticeId, body]));
}
