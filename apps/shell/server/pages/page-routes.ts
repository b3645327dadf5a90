import { HANDOVER_COOKIE, TOKEN_COOKIE } from '@qmc/contract';
import {
  browserSession,
  callOf,
  compress,
  findAccount,
  hashSecret,
  loadActor,
  readSetting,
} from '@qmc/server-kit';
import type { Call, Store } from '@qmc/server-kit';
import type { FastifyInstance } from 'fastify';
import { isPagePath, landingAddress, LOGIN_PATH, loginAddress, siteSetting } from '../../contract';
import type { ShellPages } from '../releases/shell-files';
import { COOKIE_BASE } from '../sign-in/cookies';
import { providerAround, ssoAddress } from '../single-sign-on/visits';
import { firstRepliesTag } from './first-replies';
import { preloadTags } from './preload-hints';
import { serveStaticFiles } from './static-files';

/** Puts the chosen title in place of the built-in one, which would show until the scripts have run. */
async function titled({ system }: Store, html: string): Promise<string> {
  const title = await readSetting(system.db, siteSetting('title'));
  if (!title) return html;
  const text = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return html.replace(/<title>.*?<\/title>/, () => `<title>${text}</title>`);
}

/** The console, with a head start for the page at this path. It works without one, so a failure only costs time. */
async function hinted(visit: Call, path: string, pages: ShellPages): Promise<string> {
  const { db, catalog, session, request } = visit;
  try {
    const account = session && (await findAccount(db, { id: session.accountId }));
    if (!account) return pages.console;
    const call = { ...visit, actor: await loadActor(db, catalog, account) };
    const tags = await preloadTags(call, path, pages.shared);
    const replies = await firstRepliesTag(call, request.url);
    return pages.console.replace('</head>', () => `${tags}${replies}</head>`);
  } catch (error) {
    request.log.warn(error, 'Could not work out which files to preload');
    return pages.console;
  }
}

/** Serves the two pages, the shell's files and the releases' files. */
export function serveConsole(app: FastifyInstance, store: Store, pages: ShellPages): void {
  serveStaticFiles(app, store);

  app.get<{ Querystring: { redirect?: unknown; link?: unknown; sso?: unknown } }>(
    '/*',
    // Neither page holds a secret, or anything from its address.
    { config: { access: 'public' }, onSend: compress },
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
        if (!signedIn) {
          // WeCom and DingTalk know who holds the phone, so a message's link needs no login page.
          const provider = providerAround(callOf(store, request, reply));
          return reply.redirect(provider ? ssoAddress(provider, request.url) : loginAddress(request.url));
        }
        const html = await hinted({ ...callOf(store, request, reply), session }, path, pages);
        return reply.type('text/html; charset=utf-8').send(await titled(store, html));
      }
      // Someone whose link failed must hear of it, not carry on as whoever was signed in.
      const leadOn = signedIn && (request.query.link ?? request.query.sso) === undefined;
      // Without this session's token the console would only send the browser back here.
      if (leadOn && hashSecret(request.cookies[TOKEN_COOKIE] ?? '') === session.tokenHash) {
        const { redirect } = request.query;
        void reply.setCookie(HANDOVER_COOKIE, '1', COOKIE_BASE);
        return reply.redirect(landingAddress(typeof redirect === 'string' ? redirect : undefined));
      }
      return reply.type('text/html; charset=utf-8').send(await titled(store, pages.login));
    },
  );
}
