import { HTML, refusingInHtml } from '@qmc/outlet';
import type { Context, Route } from '@qmc/server-kit';
import { noticeOutlet } from '../../contract';
import { sendPublicFile } from '../sites/public-file';
import { siteRoute } from '../sites/site-route';
import { columnsOf } from '../sites/tables';
import { attachmentsAt } from './article';
import { withPicturesAt } from './clean-body';
import { editionFiles, editionOf } from './editions';
import { newsShelf } from './listing';
import { sendPage, sendRefusal } from './page';
import { folderOf, pageOfShelf, publicNotice } from './public-notices';
import { countRead, isReader } from './reads';
import { searchNotices } from './search';

async function bodyOf(context: Context, id: string): Promise<string> {
  return (await editionOf(context, id))?.body ?? '';
}

export const outletRoutes: Route[] = [
  siteRoute(noticeOutlet.list, async ({ column, ...paging }, site, call) => {
    const columns = await columnsOf(call).where('platformId', '=', site.id).execute();
    const chosen = columns.find(({ id }) => id === column);
    if (column && !chosen) return { content: [], totalElements: 0 };
    const found = await pageOfShelf(
      call,
      site,
      column ? { columnId: column } : newsShelf(site.id, columns),
      paging,
    );
    return chosen?.kind === 'page' ? { ...found, totalElements: Math.min(found.totalElements, 1) } : found;
  }),
  siteRoute(noticeOutlet.search, (query, site, call) => searchNotices(call, site, query)),
  siteRoute(noticeOutlet.one, async ({ id }, site, call) => {
    const found = await publicNotice(call, site, id);
    const folder = folderOf(site, id);
    const attachments = attachmentsAt(await editionFiles(call, id), folder);
    return { ...found, body: withPicturesAt(await bodyOf(call, id), folder), attachments };
  }),
  refusingInHtml(
    siteRoute(
      noticeOutlet.page,
      async ({ id }, site, call) => {
        const found = await publicNotice(call, site, id);
        if (isReader(call.request)) countRead(id, site.id);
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
      await publicNotice(call, site, id);
      const file = (await editionFiles(call, id)).find(({ name }) => name === fileId);
      return sendPublicFile(call, file);
    },
    { produces: 'application/octet-stream' },
  ),
];
