import type { Server } from 'node:http';
import type { Operation, OutputOf } from '@qmc/contract';
import type * as z from 'zod/mini';
import { route } from '../http/route';
import type { Call, Route, RouteOptions } from '../http/route';
import { Refusal } from '../core/refusal';
import { networkOf } from '../audit/network';
import { rateLimit } from './rate-limit';
import type { RateLimit } from './rate-limit';
import { readOutlet } from './settings';

/** Also the longest that a cache goes on showing what has been withdrawn. */
const CACHED_SECONDS = 30;

const limits = new WeakMap<Server, RateLimit>();

async function admit({ db, origin, request, reply }: Call): Promise<void> {
  const { enabled, callsPerMinute } = await readOutlet(db);
  if (!enabled) throw new Refusal(404, '对外接口没有开启', { en: 'The public outlet is off' });
  const { server } = request.server;
  const limit = limits.get(server) ?? rateLimit();
  limits.set(server, limit);
  const wait = limit(networkOf(origin.address), callsPerMinute);
  if (wait > 0) {
    void reply.header('retry-after', wait);
    throw new Refusal(429, `访问过于频繁，请 ${wait} 秒后再试`, { en: `Too many calls; wait ${wait} s` });
  }
}

/** Lets the pages of one site read the reply. It goes to every caller alike, so one cached copy serves them all. */
export function allowOrigin({ reply }: Call, address: string): void {
  void reply.header('access-control-allow-origin', new URL(address).origin);
}

/** A public read under `/outlet/`: off until an administrator turns it on, rate-limited and cacheable. */
export function outletRoute<O extends Operation>(
  operation: O,
  handle: (input: z.output<O['input']>, call: Call) => Promise<OutputOf<O>>,
  options: Pick<RouteOptions, 'produces'> = {},
): Route {
  if (operation.method !== 'GET' || !operation.path.startsWith('/outlet/'))
    throw new Error(`${operation.path} is no GET under /outlet/`);
  return route(
    operation,
    async (input, call) => {
      await admit(call);
      void call.reply.headers({
        'cache-control': `public, max-age=${CACHED_SECONDS}`,
        // Or browsers would not show its pictures on other sites.
        'cross-origin-resource-policy': 'cross-origin',
      });
      return handle(input, call);
    },
    options,
  );
}
