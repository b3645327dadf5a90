import type { Readable } from 'node:stream';
import { HTML } from '@qmc/outlet';
import { registered } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';

/**
 * A site serves the outlet's files under its own root, by their own routes: `/outlet/magazines/…` as `magazines/…`, and
 * its platform's likewise. So they are public under one rule, and a preview has them too.
 */
export function fileAt(call: Call, platform: string, path: string): Promise<Readable> | undefined {
  const asked = path.split('/');
  for (const route of registered(call.catalog, 'routes')) {
    if (!route.options.produces || route.options.produces === HTML) continue;
    const parts = /^\/outlet\/(?:sites\/\{platform\}\/)?(.+)/.exec(route.operation.path)?.[1]?.split('/');
    if (
      parts?.length !== asked.length ||
      parts.some((part, at) => !part.startsWith('{') && part !== asked[at])
    )
      continue;
    const named = parts.flatMap((part, at) => (part.startsWith('{') ? [[part.slice(1, -1), asked[at]]] : []));
    return route.handle({ ...Object.fromEntries(named), platform }, call) as Promise<Readable>;
  }
  return undefined;
}
