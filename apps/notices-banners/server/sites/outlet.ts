import { filesIn } from '@qmc/records/server';
import type { Context, Route, Upload } from '@qmc/server-kit';
import { platform, siteOutlet } from '../../contract';
import { sendPublicFile } from './public-file';
import { siteRoute } from './site-route';
import { columnsOf } from './tables';

export async function logoOf(context: Context, site: { id: string }): Promise<Upload | undefined> {
  return (await filesIn(context, platform.name, [site], 'logo')).get(site.id);
}

export const siteRoutes: Route[] = [
  siteRoute(siteOutlet.site, async (_input, site, call) => {
    const logo = await logoOf(call, site);
    const columns = await columnsOf(call).where('platformId', '=', site.id).execute();
    return {
      ...site,
      logoUrl: logo ? `${site.base}/logo/${logo.name}` : null,
      columns: columns.map((each) => ({ ...each, kind: each.kind ?? 'list' })),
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
