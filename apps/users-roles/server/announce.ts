import { announce } from '@qmc/server-kit';
import type { Route, WriteContext } from '@qmc/server-kit';
import { loadConsole } from '@qmc/shell/contract';

/** Makes open consoles fetch their menu and permissions again. */
export function announceRights(context: WriteContext): Promise<void> {
  return announce(context, loadConsole.resource);
}

/** The same route, whose every transaction also announces new rights. */
function announcing(plain: Route): Route {
  return {
    ...plain,
    handle: (input, call) =>
      plain.handle(input, {
        ...call,
        write: (work) =>
          call.write(async (context) => {
            const result = await work(context);
            await announceRights(context);
            return result;
          }),
      }),
  };
}

/** Has the routes of these operations tell open consoles that rights may have changed. */
export function announceFrom(routes: Route[], operations: readonly unknown[]): Route[] {
  return routes.map((each) => (operations.includes(each.operation) ? announcing(each) : each));
}
