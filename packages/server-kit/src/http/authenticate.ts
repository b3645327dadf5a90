import { PASSIVE_HEADER, TOKEN_HEADER } from '@qmc/contract';
import type { FastifyRequest } from 'fastify';
import { findAccount } from '../access/accounts';
import { loadActor } from '../access/actor';
import type { Actor } from '../core/actor';
import type { Store } from '../core/context';
import { Refusal } from '../core/refusal';
import { hashSecret } from '../secrets/random';
import { findApiToken, isApiToken, noteTokenUse, permissionsOfToken } from '../sessions/api-tokens';
import { lacksSecondFactor } from '../sessions/second-factor';
import { findSession, isOfClosedAccount, keepAlive, sessionCookieName } from '../sessions/sessions';
import type { Session, SessionAndOwner } from '../sessions/sessions';

export interface Caller {
  actor: Actor;
  session?: Session;
  /** A role requires a second factor that the account does not have yet. */
  mustEnrol?: boolean;
}

/** Takes a write that the request should not wait for, as a read must not queue behind a writer. */
export type Defer = (key: string, write: () => Promise<void>) => void;

function header(request: FastifyRequest, name: string): string | undefined {
  const value = request.headers[name.toLowerCase()];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** As Prometheus sends one. A proxy's own bearer token is no business of this server's. */
function bearerToken(request: FastifyRequest): string | undefined {
  const token = /^bearer +(\S+)$/i.exec(header(request, 'authorization') ?? '')?.[1];
  return token && isApiToken(token) ? token : undefined;
}

/** The session of the request's HttpOnly cookie. By itself it proves nothing about who sent the request. */
export async function browserSession(
  store: Store,
  request: FastifyRequest,
): Promise<SessionAndOwner | undefined> {
  const cookie = request.cookies[sessionCookieName(store.id)];
  return cookie ? findSession(store.system.db, cookie) : undefined;
}

async function byApiToken(
  { system, catalog }: Store,
  sent: string,
  defer: Defer,
): Promise<Caller | undefined> {
  const token = await findApiToken(system.db, sent);
  const account = token && (await findAccount(system.db, { id: token.accountId }));
  if (!account) return undefined;
  defer(token.id, () => noteTokenUse(system, token));
  return {
    actor: {
      ...(await loadActor(system.db, catalog, account, permissionsOfToken(token))),
      confinedTo: token.remote ?? undefined,
      tokenName: token.name,
    },
    // The command line is the operator's way in, whatever a role demands.
    mustEnrol: !token.byCommand && (await lacksSecondFactor(system.db, account)),
  };
}

export async function authenticate(
  store: Store,
  request: FastifyRequest,
  defer: Defer,
): Promise<Caller | undefined> {
  const { db } = store.system;
  const options = request.routeOptions.config.route?.options;
  const sent = header(request, TOKEN_HEADER) ?? bearerToken(request);
  if (sent && isApiToken(sent)) return byApiToken(store, sent, defer);

  const session = await browserSession(store, request);
  if (!session) return undefined;
  // Another site can make a browser send the cookie but not the header: this is the CSRF defence.
  const offered = request.ws ? header(request, 'sec-websocket-protocol')?.split(',')[1]?.trim() : undefined;
  const token = sent ?? header(request, 'token') ?? offered;
  const proven = token ? hashSecret(token) === session.tokenHash : options?.cookieAlone;
  if (!proven) return undefined;
  const account = { ...session, id: session.accountId };

  // Without a token it is an image or the like, which a page fetches by itself.
  const passive = !token || request.ws || options?.passive === true || header(request, PASSIVE_HEADER);
  if (!passive) defer(session.id, () => keepAlive(store.system, session));
  return {
    actor: await loadActor(db, store.catalog, account),
    session,
    mustEnrol: session.method !== 'link' && (await lacksSecondFactor(db, account)),
  };
}

/** For a request that `authenticate` has no caller for. */
export async function refusalToAdmit(store: Store, request: FastifyRequest): Promise<Refusal> {
  const cookie = request.cookies[sessionCookieName(store.id)];
  return cookie && (await isOfClosedAccount(store.system.db, cookie))
    ? new Refusal(401, '您的账号已被停用，如有疑问请联系管理员', { reason: 'account-disabled' })
    : new Refusal(401, '登录已过期，请重新登录', { en: 'The token is missing, wrong, expired or revoked' });
}
