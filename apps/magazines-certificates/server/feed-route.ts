import type { Operation, OutputOf } from '@qmc/contract';
import { outletRoute } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import type * as z from 'zod/mini';

/** Serves a `feedOperation` to the pages of any site. Browsers send no cookies under `*`. */
export function feedRoute<O extends Operation>(
  operation: O,
  handle: (input: z.output<O['input']>, call: Call) => Promise<OutputOf<O>>,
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
