import type { Operation, OutputOf } from '@qmc/contract';
import { allowOrigin, outletAddress, outletRoute } from '@qmc/outlet';
import type { Visit } from '@qmc/outlet';
import { Refusal } from '@qmc/server-kit';
import type { Call, Context, Route } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { SITES_PATH } from '../../contract';
import { siteTables } from './tables';
import type { SiteTables } from './tables';

/** A platform, and what the addresses of its files start with. */
export interface SiteRoot {
  id: string;
  base: string;
}

export type Site = SiteTables['platform'] & SiteRoot;

export async function enabledPlatform(context: Context, code: string): Promise<SiteTables['platform']> {
  const row = await siteTables(context)
    .selectFrom('platform')
    .selectAll()
    .where('code', '=', code.toLowerCase())
    .where('status', '=', 'enabled')
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  if (!row) throw new Refusal(404, '没有这个平台', { en: 'No such platform' });
  return row;
}

/** Serves a `siteOperation` for an enabled platform, to the pages at its address. */
export function siteRoute<O extends Operation<z.ZodMiniType<{ platform: string }>>>(
  operation: O,
  handle: (input: z.output<O['input']>, site: Site, call: Call) => Promise<OutputOf<O>>,
  options?: { produces: string },
): Route {
  return outletRoute(
    operation,
    async (input, call) => {
      const row = await enabledPlatform(call, input.platform);
      allowOrigin(call, row.url);
      return handle(input, { ...row, base: `${await outletAddress(call)}${SITES_PATH}/${row.code}` }, call);
    },
    options,
  );
}

export function rootOf({ site, base }: Visit): SiteRoot {
  return { id: site.id, base };
}
