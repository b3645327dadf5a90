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

/** Points each page's address at the HTML file that serves it. */
export const pageAddresses: Middleware = (request, _response, next) => {
  const path = pathOf(request);
  const isPage = request.method === 'GET' && isPagePath(path) && path !== LOGIN_LINK_PATH;
  if (isPage) request.url = path === LOGIN_PATH ? '/login.html' : '/console.html';
  next();
};
