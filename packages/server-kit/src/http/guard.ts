import { TOKEN_HEADER } from '@qmc/contract';
import type { Access } from '@qmc/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findAccount } from '../access/accounts';
import { loadActor, visitor } from '../access/actor';
import type { Actor } from '../access/actor';
import { findApiToken, isApiToken } from '../access/api-tokens';
import { findSession, keepAlive, sessionCookieName } from '../access/sessions';
import type { Session } from '../access/sessions';
import { hashSecret } from '../ids';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';
import type { Route } from './route';

interface Caller {
  actor: Actor;
  session?: Session;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    route?: Route;
  }
  interface FastifyRequest {
    caller: Caller | null;
  }
}

function header(request: FastifyRequest, name: string): string | undefined {
  const value = request.headers[name.toLowerCase()];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** The session of the request's HttpOnly cookie. By itself it proves nothing about who sent the request. */
export async function browserSession(store: Store, request: FastifyRequest): Promise<Session | undefined> {
  const cookie = request.cookies[sessionCookieName(store.id)];
  return cookie ? findSession(store.system.db, cookie) : undefined;
}

async function authenticate(store: Store, request: FastifyRequest): Promise<Caller | undefined> {
  const { db } = store.system;
  const callerOf = async (accountId: string | undefined, session?: Session): Promise<Caller | undefined> => {
    const account = accountId && (await findAccount(db, { id: accountId }));
    return account ? { actor: await loadActor(db, store.catalog, account), session } : undefined;
  };

  const sent = header(request, TOKEN_HEADER);
  if (sent && isApiToken(sent)) return callerOf((await findApiToken(db, sent))?.accountId);

  const session = await browserSession(store, request);
  if (!session) return undefined;
  // Another site can make a browser send the cookie but not the header: this is the CSRF defence.
  const offered = request.ws ? header(request, 'sec-websocket-protocol')?.split(',')[1]?.trim() : undefined;
  const token = sent ?? header(request, 'token') ?? offered;
  const proven = token
    ? hashSecret(token) === session.tokenHash
    : request.routeOptions.config.route?.options.cookieAlone;
  if (!proven) return undefined;
  if (!request.ws && !request.routeOptions.config.route?.options.passive) {
    // Not awaited: a read must not queue behind a writer.
    keepAlive(store.system, session).catch((error: unknown) => {
      request.log.warn(error, 'Could not extend a session');
    });
  }
  return callerOf(session.accountId, session);
}

/** Makes every route declare who may call it, and checks that before the body is read. */
export function guardRoutes(app: FastifyInstance, store: Store): void {
  app.decorateRequest('caller', null);

  app.addHook('onRoute', ({ method, url, config: { access, route } = {} }) => {
    const name = `${String(method)} ${url}`;
    if (!access) throw new Error(`The route ${name} declares neither a permission nor that it is public`);
    if (typeof access === 'object' && !store.catalog.permissions.has(access.permission)) {
      throw new Error(`The route ${name} needs ${access.permission}, which no domain declares`);
    }
    if (route?.options.cookieAlone && method !== 'GET') {
      throw new Error(`The route ${name} accepts a cookie alone, which only a GET may`);
    }
  });

  app.addHook('onRequest', async (request) => {
    const { access, route } = request.routeOptions.config;
    if (access === 'public' || request.is404) {
      request.caller = { actor: visitor };
      return;
    }
    const caller = await authenticate(store, request);
    if (!caller) {
      throw new Refusal(401, '登录已过期，请重新登录', {
        en: 'The token is missing, wrong, expired or revoked',
      });
    }
    request.caller = caller;
    if (caller.session?.mustChangePassword && !route?.options.beforePasswordChange) {
      throw new Refusal(403, '请先修改初始密码', { reason: 'password-change-required' });
    }
    if (typeof access === 'object' && !caller.actor.grants.has(access.permission)) {
      const label = store.catalog.permissions.get(access.permission)?.label ?? access.permission;
      throw new Refusal(403, `您没有“${label}”的权限`, {
        en: `${caller.actor.login} lacks the permission ${access.permission}`,
      });
    }
  });
}
