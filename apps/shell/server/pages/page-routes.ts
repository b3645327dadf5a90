import { HANDOVER_COOKIE, TOKEN_COOKIE } from '@qmc/contract';
import { browserSession, hashSecret } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';
import type { FastifyInstance } from 'fastify';
import { isPagePath, landingAddress, LOGIN_PATH, loginAddress } from '../../contract';
import type { ShellPages } from '../releases/bundled-builds';
import { COOKIE_BASE } from '../sign-in/cookies';
import { serveStaticFiles } from './static-files';

/** Serves the two pages, the shell's files and the releases' files. */
export function serveConsole(app: FastifyInstance, store: Store, pages: ShellPages): void {
  serveStaticFiles(app, store);

  app.get<{ Querystring: { redirect?: unknown; link?: unknown } }>(
    '/*',
    { config: { access: 'public' } },
    async (request, reply) => {
      const [path = ''] = request.url.split('?');
      if (!isPagePath(path)) {
        reply.callNotFound();
        return reply;
      }
      const session = await browserSession(store, request);
      const signedIn = session !== undefined && session.mustChangePassword === 0;
      void reply.header('cache-control', 'no-store');

      // Deciding here spares a visitor the console's download.
      if (path.replace(/\/$/, '') !== LOGIN_PATH) {
        return signedIn
          ? reply.type('text/html; charset=utf-8').send(pages.console)
          : reply.redirect(loginAddress(request.url));
      }
      // Someone whose link failed must hear of it, not carry on as whoever was signed in.
      const leadOn = signedIn && request.query.link === undefined;
      // Without this session's token the console would only send the browser back here.
      if (leadOn && hashSecret(request.cookies[TOKEN_COOKIE] ?? '') === session.tokenHash) {
        const { redirect } = request.query;
        void reply.setCookie(HANDOVER_COOKIE, '1', COOKIE_BASE);
        return reply.redirect(landingAddress(typeof redirect === 'string' ? redirect : undefined));
      }
      return reply.type('text/html; charset=utf-8').send(pages.login);
    },
  );
}
