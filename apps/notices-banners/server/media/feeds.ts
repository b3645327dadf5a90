import type { Page } from '@qmc/contract';
import { filesIn } from '@qmc/records/server';
import { readPage } from '@qmc/server-kit';
import type { Context, Route, Upload } from '@qmc/server-kit';
import { banner, download, friendLink, mediaFeeds, video } from '../../contract';
import { siteRoute } from '../sites/site-route';
import type { Site } from '../sites/site-route';
import { currentLinks, isCurrent } from './current';
import { mediaTables } from './tables';
import type { MediaTables } from './tables';

type Item = MediaTables['video'] &
  Partial<MediaTables['download']> &
  Pick<Upload, 'bytes' | 'mediaType'> & { fileName: string; fileUrl: string };

async function libraryPage(
  context: Context,
  type: typeof video | typeof download,
  site: Site,
  { category, ...paging }: { page?: number; size?: number; category?: string },
): Promise<Page<Item>> {
  const current = mediaTables(context)
    .selectFrom(type.name)
    .where(isCurrent(context, type, site.id));
  const found = category ? current.where('category', '=', category) : current;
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

/** Each reply is cut down to the fields of its contract, so a column cannot leak. */
export const feedRoutes: Route[] = [
  siteRoute(mediaFeeds.banners, async (_input, site, call) => {
    const rows = await mediaTables(call)
      .selectFrom('banner')
      .select(['id', 'title', 'url', 'place'])
      .where(isCurrent(call, banner, site.id))
      .orderBy('position', (by) => by.asc().nullsLast())
      .orderBy('id')
      .execute();
    const all = rows.map((row) => ({ ...row, pictureUrl: `${site.base}/banners/${row.id}/picture` }));
    return {
      home: all.filter(({ place }) => place === 'home'),
      detail: all.filter(({ place }) => place === 'detail'),
    };
  }),
  siteRoute(mediaFeeds.links, async (_input, site, call) => {
    const rows = await currentLinks(call, site.id)
      .select(['friendLink.id', 'friendLink.name', 'alias', 'url', 'category'])
      .orderBy('position', (by) => by.asc().nullsLast())
      .orderBy('linkPlacement.id')
      .execute();
    const logos = await filesIn(call, friendLink.name, rows, 'logo');
    return rows.map((row) => ({
      ...row,
      name: row.alias ?? row.name,
      logoUrl: logos.has(row.id) ? `${site.base}/links/${row.id}/logo` : null,
    }));
  }),
  siteRoute(mediaFeeds.videos, async (query, site, call) => {
    const { content, totalElements } = await libraryPage(call, video, site, query);
    const covers = await filesIn(call, video.name, content, 'cover');
    const coverOf = (id: string): string | null =>
      covers.has(id) ? `${site.base}/videos/${id}/cover` : null;
    return { content: content.map((item) => ({ ...item, coverUrl: coverOf(item.id) })), totalElements };
  }),
  siteRoute(mediaFeeds.downloads, async (query, site, call) => {
    const { content, totalElements } = await libraryPage(call, download, site, query);
    return {
      content: content.map((item) => ({ ...item, downloadCount: item.downloadCount ?? 0 })),
      totalElements,
    };
  }),
];
