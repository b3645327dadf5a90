import type { Operation, OutputOf } from '@qmc/contract';
import { allowOrigin, outletAddress, outletRoute, Refusal } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { SITES_PATH } from '../../contract';
import { siteTables } from './tables';
import type { SiteTables } from './tables';

export type Site = SiteTables['platform'] & {
  /** The whole address of `/outlet/sites/<code>`. */
  base: string;
};

/** Serves a `siteOperation` for an enabled platform, to the pages at its address. */
export function siteRoute<O extends Operation<z.ZodMiniType<{ platform: string }>>>(
  operation: O,
  handle: (input: z.output<O['input']>, site: Site, call: Call) => Promise<OutputOf<O>>,
  options?: { produces: string },
): Route {
  return outletRoute(
    operation,
    async (input, call) => {
      const row = await siteTables(call)
        .selectFrom('platform')
        .selectAll()
        .where('code', '=', input.platform.toLowerCase())
        .where('status', '=', 'enabled')
        .where('deletedAt', 'is', null)
        .executeTakeFirst();
      if (!row) throw new Refusal(404, '没有这个平台', { en: 'No such platform' });
      allowOrigin(call, row.url);
      return handle(input, { ...row, base: `${await outletAddress(call)}${SITES_PATH}/${row.code}` }, call);
    },
    options,
  );
}
