import { filesOf } from '@qmc/records/server';
import type { Context, Route, Upload } from '@qmc/server-kit';
import { platform, siteOutlet } from '../../contract';
import { sendPublicFile } from './public-file';
import { siteRoute } from './site-route';
import type { Site } from './site-route';
import { columnsOf } from './tables';

async function logoOf(context: Context, site: Site): Promise<Upload | undefined> {
  return (await filesOf(context, platform, site.id)).find(({ picture }) => picture === 'logo');
}

export const siteRoutes: Route[] = [
  siteRoute(siteOutlet.site, async (_input, site, call) => {
    const logo = await logoOf(call, site);
    return {
      ...site,
      logoUrl: logo ? `${site.base}/logo/${logo.name}` : null,
      columns: await columnsOf(call).where('platformId', '=', site.id).execute(),
    };
  }),
  siteRoute(
    siteOutlet.logo,
    async ({ fileId }, site, call) => {
      const logo = await logoOf(call, site);
      return sendPublicFile(call, logo?.name === fileId ? logo : undefined);
    },
    { produces: 'image/*' },
  ),
];
