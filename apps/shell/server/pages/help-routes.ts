import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { browserSession, compress } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';
import type { FastifyInstance } from 'fastify';
import {
  HELP_PATH,
  HELP_SCREENS_FILE,
  HELP_SEARCH_PAGE,
  HELP_SECTIONS_FILE,
  loginAddress,
} from '../../contract/paths';
import type { HelpSection } from '../../contract/paths';
import { withContent, withResults } from './help-search';

const FILE = /^([a-z-]+\.(html|js)|images\/[a-z-]+\.webp)$/;
const HTML = 'text/html; charset=utf-8';
const NO_SUCH_PAGE = `<h1>指南里没有这一页</h1><p>请从<a href="${HELP_PATH}/">目录</a>里找，或者搜索。</p>`;

/** Serves the staff guide, which the build has put into `folder`, to signed-in users. */
export function serveHelp(app: FastifyInstance, store: Store, folder: string): void {
  const read = (name: string): Promise<Buffer> => readFile(join(folder, name));
  const open = { config: { access: 'public' }, onSend: compress } as const;

  // A screen that the guide does not know, such as a newer remote's, gets the contents.
  app.get<{ Querystring: { screen?: unknown } }>(HELP_PATH, open, async ({ query }, reply) => {
    const screens = new Map(
      Object.entries(JSON.parse(String(await read(HELP_SCREENS_FILE))) as Record<string, string>),
    );
    return reply.redirect(`${HELP_PATH}/${screens.get(String(query.screen)) ?? ''}`);
  });

  app.get<{ Params: { '*': string }; Querystring: { q?: string | string[] } }>(
    `${HELP_PATH}/*`,
    open,
    async (request, reply) => {
      if (!(await browserSession(store, request))) return reply.redirect(loginAddress(request.url));
      const name = request.params['*'] || 'index.html';
      if (!FILE.test(name) || !existsSync(join(folder, name)))
        return reply
          .code(404)
          .type(HTML)
          .send(withContent(String(await read(HELP_SEARCH_PAGE)), NO_SUCH_PAGE));
      const content = await read(name);
      void reply.header('cache-control', 'private, max-age=600');
      if (extname(name) === '.webp') return reply.type('image/webp').send(content);
      void reply.type(extname(name) === '.js' ? 'text/javascript; charset=utf-8' : HTML);
      if (name !== HELP_SEARCH_PAGE) return reply.send(String(content));
      const sections = JSON.parse(String(await read(HELP_SECTIONS_FILE))) as HelpSection[];
      return reply.send(withResults(String(content), sections, String(request.query.q ?? '')));
    },
  );
}
