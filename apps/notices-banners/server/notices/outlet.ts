import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import { countRows, HTML, Refusal, refusingInHtml } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { noticeOutlet } from '../../contract';
import type { PublicNotice } from '../../contract';
import { sendPublicFile } from '../sites/public-file';
import { siteRoute } from '../sites/site-route';
import type { Site } from '../sites/site-route';
import { withPicturesAt } from './clean-body';
import { editionFiles, editionOf } from './editions';
import { sendPage, sendRefusal } from './page';
import { deliveries, deliveryState, PLATFORM_ORDER, SHOWN_FROM } from './showing';

type Showing = ReturnType<typeof deliveries>;

function showingOn(context: Context, site: Site): Showing {
  return deliveries(context).where('platform.id', '=', site.id).where(deliveryState(), '=', 'showing');
}

function folderOf(site: Site, id: string): string {
  return `${site.base}/notices/${id}/files/`;
}

/** Every text is the edition's, never the working copy's. */
async function present(site: Site, showing: Showing): Promise<PublicNotice[]> {
  const rows = await showing
    .leftJoin('editionFile as cover', (join) =>
      join.onRef('cover.noticeId', '=', 'notice.id').on('cover.picture', '=', 'cover'),
    )
    .select(['notice.id', 'edition.title', 'edition.number', 'edition.source', 'edition.summary'])
    .select(['edition.updatedAt', 'columnId', 'place.name as columnName', 'pinned', 'cover.name as cover'])
    .select(SHOWN_FROM.as('from'))
    .$narrowType<{ title: string; updatedAt: string; from: string }>()
    .execute();
  return rows.map(({ columnId, columnName, pinned, from, cover, ...row }) => ({
    ...row,
    column: { id: columnId, name: columnName },
    pinned: pinned === 1,
    date: from.slice(0, 10),
    coverUrl: cover && folderOf(site, row.id) + cover,
    url: `${site.base}/notices/${row.id}/page`,
  }));
}

async function findShowing(context: Context, site: Site, id: string): Promise<PublicNotice> {
  const [found] = await present(site, showingOn(context, site).where('notice.id', '=', id));
  if (!found)
    throw new Refusal(404, '没有这条通知，或者它已不再公开', {
      en: 'No such notice, or it is no longer public',
    });
  return found;
}

async function bodyOf(context: Context, id: string): Promise<string> {
  return (await editionOf(context, id))?.body ?? '';
}

export const outletRoutes: Route[] = [
  siteRoute(noticeOutlet.list, async ({ column, page = 0, size = DEFAULT_PAGE_SIZE }, site, call) => {
    const all = showingOn(call, site);
    const rows = column ? all.where('place.id', '=', column) : all;
    const total = await countRows(rows);
    const paged = rows
      .orderBy(PLATFORM_ORDER)
      .limit(size)
      .offset(page * size);
    return { content: await present(site, paged), totalElements: total };
  }),
  siteRoute(noticeOutlet.one, async ({ id }, site, call) => {
    const found = await findShowing(call, site, id);
    const folder = folderOf(site, id);
    const attachments = (await editionFiles(call, id))
      .filter(({ picture }) => picture === null)
      .map(({ name, fileName, bytes }) => ({ fileName, bytes, fileUrl: folder + name }));
    return { ...found, body: withPicturesAt(await bodyOf(call, id), folder), attachments };
  }),
  refusingInHtml(
    siteRoute(
      noticeOutlet.page,
      async ({ id }, site, call) => {
        const found = await findShowing(call, site, id);
        return sendPage(call, {
          ...found,
          body: await bodyOf(call, id),
          files: await editionFiles(call, id),
          // Relative, so that it holds under whichever host name the page was asked for.
          folder: 'files/',
          site: { ...site, columnName: found.column.name },
        });
      },
      { produces: HTML },
    ),
    sendRefusal,
  ),
  siteRoute(
    noticeOutlet.file,
    async ({ id, fileId }, site, call) => {
      await findShowing(call, site, id);
      const file = (await editionFiles(call, id)).find(({ name }) => name === fileId);
      return sendPublicFile(call, file);
    },
    { produces: 'application/octet-stream' },
  ),
];
