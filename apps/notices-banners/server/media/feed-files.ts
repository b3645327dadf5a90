import { leaveTurn } from '@qmc/outlet';
import { filesIn } from '@qmc/records/server';
import { offerAs, streamUpload } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import { banner, download, friendLink, mediaFeeds, video } from '../../contract';
import { siteRoute } from '../sites/site-route';
import { currentFile, currentLinks } from './current';
import { mediaTables } from './tables';

// Clients ask for a byte or two to learn whether ranges work.
const PROBE_BYTES = 2;

/** True for one reply of each download, however many parts it is fetched in. */
function beginsDownload({ request, reply }: Call): boolean {
  if (request.method !== 'GET') return false;
  const last = /^bytes 0-(\d+)/.exec(String(reply.getHeader('content-range')))?.[1];
  return reply.statusCode === 200 || Number(last) >= PROBE_BYTES;
}

/** A count is no edit: the record keeps its version, its history and its last editor. */
async function countDownload(call: Call, id: string): Promise<void> {
  // The write may have to wait for a long one.
  leaveTurn(call);
  await call
    .write((context) =>
      mediaTables(context)
        .updateTable('download')
        .set((row) => ({ downloadCount: row('downloadCount', '+', 1) }))
        .where('id', '=', id)
        .execute(),
    )
    .catch((error: unknown) => call.request.log.warn(error, 'Could not count a download'));
}

const PICTURE = { produces: 'image/*' };

export const feedFileRoutes: Route[] = [
  siteRoute(
    mediaFeeds.bannerPicture,
    async ({ id }, site, call) => streamUpload(call, await currentFile(call, banner, site.id, id)),
    PICTURE,
  ),
  siteRoute(
    mediaFeeds.linkLogo,
    async ({ id }, site, call) => {
      const links = await currentLinks(call, site.id)
        .select('friendLink.id')
        .where('linkId', '=', id)
        .execute();
      return streamUpload(call, (await filesIn(call, friendLink.name, links, 'logo')).get(id));
    },
    PICTURE,
  ),
  siteRoute(
    mediaFeeds.videoCover,
    async ({ id }, site, call) => streamUpload(call, await currentFile(call, video, site.id, id, 'cover')),
    PICTURE,
  ),
  siteRoute(
    mediaFeeds.videoFile,
    async ({ id }, site, call) => streamUpload(call, await currentFile(call, video, site.id, id)),
    { produces: 'video/*' },
  ),
  siteRoute(
    mediaFeeds.downloadFile,
    async ({ id }, site, call) => {
      const file = await currentFile(call, download, site.id, id);
      const content = await streamUpload(call, file);
      if (file) offerAs(call.reply, file.fileName, 'attachment');
      // A cache would hide downloads from the count.
      void call.reply.header('cache-control', 'no-store');
      if (beginsDownload(call)) await countDownload(call, id);
      return content;
    },
    { produces: 'application/octet-stream' },
  ),
];
