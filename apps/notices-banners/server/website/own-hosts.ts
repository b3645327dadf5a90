import type { Context } from '@qmc/server-kit';
import type { FastifyRequest } from 'fastify';
import { isHostName, ownHostOf } from '../sites/site-address';
import { siteTables } from '../sites/tables';

/** A site that was opened on another instance has its host name here after this long. */
const KNOWN_MS = 5000;

interface OwnHosts {
  /** The code of the platform whose host name the request asks for. */
  platformOf(request: FastifyRequest): Promise<string | undefined>;
  forget(): void;
}

export function ownHosts(context: Context): OwnHosts {
  let codes = new Map<string | undefined, string>();
  let reading = Promise.resolve();
  let readAt = -Infinity;

  async function read(): Promise<void> {
    const sites = await siteTables(context)
      .selectFrom('platform')
      .select(['code', 'url', 'siteStatus', 'deletedAt'])
      .orderBy('id', 'desc')
      .execute();
    // Where several share a host name, the first that is open has it.
    const isOpen = ({ siteStatus, deletedAt }: (typeof sites)[number]): number =>
      Number(siteStatus === 'open' && !deletedAt);
    codes = new Map(
      sites.sort((one, other) => isOpen(one) - isOpen(other)).map((site) => [ownHostOf(site), site.code]),
    );
  }

  return {
    async platformOf({ headers, hostname }) {
      // Both, or a visitor could reach the console by an X-Forwarded-Host that a proxy passes on.
      const names = [headers.host ?? '', hostname]
        .map((host) => host.toLowerCase().replace(/\.?(:\d*)?$/, ''))
        .filter(isHostName);
      if (names.length === 0) return undefined;
      if (performance.now() - readAt > KNOWN_MS) {
        readAt = performance.now();
        // While the database is away, the last answer holds, and each route says what is wrong.
        reading = read().catch(() => void (readAt = -Infinity));
      }
      await reading;
      return names.map((name) => codes.get(name)).find(Boolean);
    },
    forget: () => void (readAt = -Infinity),
  };
}
