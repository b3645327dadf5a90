import type { OutputOf, Page } from '@qmc/contract';
import { holdsWords, wordsOf } from '@qmc/outlet';
import type { EntryQuery } from '@qmc/outlet';
import { filesIn } from '@qmc/records/server';
import { readPage } from '@qmc/server-kit';
import type { Context, Route, Upload } from '@qmc/server-kit';
import { banner, download, friendLink, mediaFeeds, video } from '../../contract';
import { siteRoute } from '../sites/site-route';
import type { SiteRoot } from '../sites/site-route';
import { currentLinks, isCurrent } from './current';
import { mediaTables } from './tables';
import type { MediaTables } from './tables';

type Item = MediaTables['video'] &
  Partial<MediaTables['download']> &
  Pick<Upload, 'bytes' | 'mediaType'> & { fileName: string; fileUrl: string };

export async function libraryPage(
  context: Context,
  type: typeof video | typeof download,
  site: SiteRoot,
  { category, q, id, ...paging }: EntryQuery & { category?: string; id?: string },
): Promise<Page<Item>> {
  const current = mediaTables(context)
    .selectFrom(type.name)
    .where(isCurrent(context, type, site.id));
  let found = current.where(holdsWords('searchText', wordsOf(q)));
  if (category) found = found.where('category', '=', category);
  if (id) found = found.where('id', '=', id);
  const ordered = found
    .selectAll()
    .orderBy('position', (by) => by.asc().nullsLast())
    .orderBy('id', 'desc');
  const { content: rows, totalElements } = await readPage(ordered, paging);
  const files = await filesIn(context, type.name, rows);
  const content = rows.flatMap((row) => {
    const file = files.get(row.id);
    if (!file) return [];
    const { bytes, mediaType, fileName } = file;
    return { ...row, bytes, mediaType, fileName, fileUrl: `${site.base}/${type.name}s/${row.id}/file` };
  });
  return { content, totalElements };
}

export async function bannersOf(
  context: Context,
  site: SiteRoot,
): Promise<OutputOf<typeof mediaFeeds.banners>> {
  const rows = await mediaTables(context)
    .selectFrom('banner')
    .select(['id', 'title', 'url', 'place'])
    .where(isCurrent(context, banner, site.id))
    .orderBy('position', (by) => by.asc().nullsLast())
    .orderBy('id')
    .execute();
  const all = rows.map((row) => ({ ...row, pictureUrl: `${site.base}/banners/${row.id}/picture` }));
  return {
    home: all.filter(({ place }) => place === 'home'),
    detail: all.filter(({ place }) => place === 'detail'),
  };
}

export async function linksOf(context: Context, site: SiteRoot): Promise<OutputOf<typeof mediaFeeds.links>> {
  const rows = await currentLinks(context, site.id)
    .select(['friendLink.id', 'friendLink.name', 'alias', 'url', 'category'])
    .orderBy('position', (by) => by.asc().nullsLast())
    .orderBy('linkPlacement.id')
    .execute();
  const logos = await filesIn(context, friendLink.name, rows, 'logo');
  return rows.map((row) => ({
    ...row,
    name: row.alias ?? row.name,
    logoUrl: logos.has(row.id) ? `${site.base}/links/${row.id}/logo` : null,
  }));
}

export async function videosOf(
  context: Context,
  site: SiteRoot,
  query: Parameters<typeof libraryPage>[3],
): Promise<OutputOf<typeof mediaFeeds.videos>> {
  const { content, totalElements } = await libraryPage(context, video, site, query);
  const covers = await filesIn(context, video.name, content, 'cover');
  const coverOf = (id: string): string | null => (covers.has(id) ? `${site.base}/videos/${id}/cover` : null);
  return { content: content.map((item) => ({ ...item, coverUrl: coverOf(item.id) })), totalElements };
}

/** Each reply is cut down to the fields of its contract, so a column cannot leak. */
export const feedRoutes: Route[] = [
  siteRoute(mediaFeeds.banners, (_input, site, call) => bannersOf(call, site)),
  siteRoute(mediaFeeds.links, (_input, site, call) => linksOf(call, site)),
  siteRoute(mediaFeeds.videos, (query, site, call) => videosOf(call, site, query)),
  siteRoute(mediaFeeds.downloads, async (query, site, call) => {
    const { content, totalElements } = await libraryPage(call, download, site, query);
    return {
      content: content.map((item) => ({ ...item, downloadCount: item.downloadCount ?? 0 })),
      totalElements,
    };
  }),
];
