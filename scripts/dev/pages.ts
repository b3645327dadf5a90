import type { IncomingMessage, ServerResponse } from 'node:http';
import { isPagePath, LOGIN_LINK_PATH, LOGIN_PATH } from '@qmc/shell/contract';

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

export function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? '';
}

function isPage(path: string): boolean {
  return isPagePath(path) && path !== LOGIN_LINK_PATH;
}

/** The API, the sign-in link and the published remotes. */
export function belongsToServer(path: string): boolean {
  return !isPage(path) && !path.startsWith('/assets/');
}

/** Points each page's address at the HTML file that serves it. */
export const pageAddresses: Middleware = (request, _response, next) => {
  const path = pathOf(request);
  if (isPage(path)) request.url = path === LOGIN_PATH ? '/login.html' : '/console.html';
  next();
};
