import type { Operation, OutputOf } from '@qmc/contract';
import { Refusal, route } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { inTurn } from './pace';
import { countCall } from './rate-limit';
import { readOutlet } from './settings';

/** Also the longest that a cache goes on showing what has been withdrawn. */
export const CACHED_SECONDS = 30;

type Handler<O extends Operation> = (input: z.output<O['input']>, call: Call) => Promise<OutputOf<O>>;

const admitted = new WeakSet<Call['request']>();

/** Opens the outlet's routes to one request of staff, even while the outlet is off. */
export function admitPreview({ request }: Call): void {
  admitted.add(request);
}

/** Does a visitor's work if the outlet is on, within their rate, and in its turn. A request is admitted only once. */
export async function asVisitor<Result>(call: Call, work: () => Promise<Result>): Promise<Result> {
  const { db, origin, request, reply } = call;
  if (admitted.has(request)) return work();
  const { enabled, callsPerMinute } = await readOutlet(db);
  if (!enabled) throw new Refusal(404, '对外接口没有开启', { en: 'The public outlet is off' });
  const wait = countCall(request.server.server, origin.address, callsPerMinute);
  if (wait > 0) {
    void reply.header('retry-after', wait);
    throw new Refusal(429, `访问过于频繁，请 ${wait} 秒后再试`, { en: `Too many calls; wait ${wait} s` });
  }
  admitted.add(request);
  void reply.headers({
    'cache-control': `public, max-age=${CACHED_SECONDS}`,
    // Or browsers would not show its pictures on other sites.
    'cross-origin-resource-policy': 'cross-origin',
  });
  return inTurn(call, work);
}

/** Lets the pages of one site read the reply. It goes to every caller alike, so one cached copy serves them all. */
export function allowOrigin({ reply }: Call, address: string): void {
  void reply.header('access-control-allow-origin', new URL(address).origin);
}

/** A public read under `/outlet/`: off until an administrator turns it on, rate-limited and cacheable. */
export function outletRoute<O extends Operation>(
  operation: O,
  handle: Handler<O>,
  options?: { produces: string },
): Route {
  if (operation.method !== 'GET' || !operation.path.startsWith('/outlet/'))
    throw new Error(`${operation.path} is no GET under /outlet/`);
  return route(operation, (input, call) => asVisitor(call, () => handle(input, call)), options);
}

/** Serves a `feedOperation` to the pages of any site. Browsers send no cookies under `*`. */
export function feedRoute<O extends Operation>(
  operation: O,
  handle: Handler<O>,
  options?: { produces: string },
): Route {
  return outletRoute(
    operation,
    (input, call) => {
      void call.reply.header('access-control-allow-origin', '*');
      return handle(input, call);
    },
    options,
  );
}
