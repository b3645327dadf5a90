import { HTML, readOutlet } from '@qmc/outlet';
import { route, writeRoute } from '@qmc/server-kit';
import type { Context, Feature } from '@qmc/server-kit';
import { websiteApi, websiteOutlet, WEBSITES_PATH } from '../../contract';
import { siteTables } from '../sites/tables';
import { fillDemo } from './demo';
import { designSite, readDesign, websiteActions } from './design';
import { frontOfSites, serveHost } from './front';
import { migrations } from './migrations';
import { serveSite } from './serve';
const PAGE = { produces: HTML };

export const website: Feature = {
  migrations,
  actions: [websiteActions],
  routes: [
    route(websiteOutlet.page, (asked, call) => serveSite(call, asked), PAGE),
    route(websiteOutlet.ofHost, (asked, call) => serveHost(call, asked), PAGE),
    route(
      websiteOutlet.root,
      (asked, { reply }) => {
        void reply.status(301).header('location', `./${encodeURIComponent(asked.platform)}/`);
        return Promise.resolve('');
      },
      PAGE,
    ),
    route(websiteApi.preview, (asked, call) => serveSite(call, asked, true), { ...PAGE, cookieAlone: true }),
    route(websiteApi.read, readDesign),
    writeRoute(websiteApi.design, designSite),
  ],
  onServer: frontOfSites,
  fillDemo,
};

/** The path of the first site that visitors can open, if there is one. */
export async function firstSitePath(context: Context): Promise<string | undefined> {
  const open = siteTables(context)
    .selectFrom('platform')
    .select('code')
    .where('siteStatus', '=', 'open')
    .where('status', '=', 'enabled')
    .where('deletedAt', 'is', null);
  const site = (await readOutlet(context.db)).enabled
    ? await open.orderBy('id').executeTakeFirst()
    : undefined;
  return site && `${WEBSITES_PATH}/${site.code}/`;
}
