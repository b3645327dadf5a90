import { isIP } from 'node:net';
import type { RecordGuard } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import { platform, WEBSITES_PATH } from '../../contract';
import type { SiteTables } from './tables';

type Addressed = Pick<SiteTables['platform'], 'code' | 'url' | 'siteStatus'>;

export function isHostName(host: string): boolean {
  return host.includes('.') && !isIP(host) && !host.includes(':');
}

/**
 * The host name under which this server gives a platform's site and nothing else. A closed site keeps it, or its
 * visitors would meet the console. An IP address is never taken, so it stays a way in for staff.
 */
export function ownHostOf({ url, siteStatus }: Omit<Addressed, 'code'>): string | undefined {
  const { hostname, pathname } = new URL(url);
  return siteStatus !== 'unopened' && pathname === '/' && isHostName(hostname) ? hostname : undefined;
}

/** Without a closing slash. The platform's 网址 may lead elsewhere, so it is used only if the outlet is reached by it. */
export function siteAddress(site: Addressed, outlet: string): string {
  return URL.canParse(outlet) && new URL(outlet).hostname === ownHostOf(site)
    ? outlet
    : `${outlet}${WEBSITES_PATH}/${site.code}`;
}

/** Nobody shuts themselves out of the console. */
export const ownHostGuard: RecordGuard = {
  type: platform,
  lock: platform.name,
  load: ({ origin }) =>
    Promise.resolve(({ before, after }) => {
      const site = after as Addressed;
      const isChanged = before?.url !== site.url || before.siteStatus !== site.siteStatus;
      if (!isChanged || !origin.host || ownHostOf(site) !== origin.host) return undefined;
      return invalidField(
        'url',
        `${origin.host} 正是后台所用的域名，网站占用它之后后台就打不开了。请给网站另配域名，或把网址改为 ${new URL(site.url).origin}${WEBSITES_PATH}/${site.code}/`,
      );
    }),
};
