import type { IncomingMessage, ServerResponse } from 'node:http';
import { screensOf } from '@qmc/federation/screens';
import { ENTRY_FILE, federationNameOf } from '@qmc/federation/release';
import { API_PATHS } from '@qmc/shell/contract';
import type { ConsoleData } from '@qmc/shell/contract';
import { appFolder } from '../workspace';
import { pathOf } from './pages';
import type { Middleware } from './pages';

export const DEV_VERSION = 'dev';

export function devPath(remote: string): string {
  return `/remotes/${remote}/${DEV_VERSION}/`;
}

/** Tells this browser alone that the local build is live. The server's registry is not touched. */
export function localRelease(remote: string, server: string): Middleware {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const headers = ['cookie', 'token'].map((name): [string, string] => [
      name,
      String(request.headers[name] ?? ''),
    ]);
    const reply = await fetch(server + API_PATHS.console, { headers });
    const body = (await reply.json()) as { data: ConsoleData };
    if (reply.ok) {
      body.data.releases = body.data.releases.filter((release) => release.remote !== remote);
      body.data.releases.push({
        remote,
        version: DEV_VERSION,
        federationName: federationNameOf(remote, DEV_VERSION),
        entry: devPath(remote) + ENTRY_FILE,
        screens: [...screensOf(appFolder(remote)).keys()],
        needs: {},
        label: remote,
        channel: 'live',
        fallbacks: [],
      });
    }
    response.writeHead(reply.status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  }
  return (request, response, next) => {
    if (pathOf(request) === API_PATHS.console) answer(request, response).catch(next);
    else next();
  };
}
