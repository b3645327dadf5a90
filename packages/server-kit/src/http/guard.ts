import type { Access } from '@qmc/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { visitor } from '../access/actor';
import type { Store } from '../core/context';
import { Refusal } from '../core/refusal';
import { authenticate, refusalToAdmit } from './authenticate';
import type { Caller, Defer } from './authenticate';
import type { Route } from './route';

const STALE_MS = 200;

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    route?: Route;
  }
  interface FastifyRequest {
    caller: Caller | null;
    /** Checks the caller again if the body was slow to come: a request held open must not outlive its session. */
    confirmCaller(): Promise<void>;
  }
}

/** One at a time for each key, so that they do not pile up behind a long transaction. */
function deferredWrites(app: FastifyInstance): Defer {
  const running = new Map<string, Promise<void>>();
  app.addHook('onClose', () => Promise.all(running.values()));
  return (key, write) => {
    if (running.has(key)) return;
    const done = write().catch((error: unknown) => app.log.warn(error, 'Could not note a use'));
    running.set(
      key,
      done.finally(() => running.delete(key)),
    );
  };
}

/** What the caller's way of signing in rules out, whatever their permissions. */
function checkStanding({ actor, session, mustEnrol }: Caller, request: FastifyRequest): void {
  const options = request.routeOptions.config.route?.options ?? {};
  if (session?.mustChangePassword) {
    if (!options.beforePasswordChange)
      throw new Refusal(403, '请先设置新密码', { reason: 'password-change-required' });
  } else if (mustEnrol && !options.beforeEnrolment && !request.ws) {
    throw new Refusal(403, '您的角色要求两步验证，请先完成设置', {
      reason: 'enrolment-required',
      en: `A role of ${actor.login} requires a second factor; sign in with a browser and set one up`,
    });
  }
  if (options.refuses === 'tokens' && !session) {
    throw new Refusal(403, '此操作只能在浏览器中登录后进行，不能使用 API 令牌', {
      en: 'An API token cannot do this; sign in with a browser',
    });
  }
  if (options.refuses === 'narrow-tokens' && actor.limitedTo) {
    throw new Refusal(403, '限定了权限的 API 令牌不能访问个人资料和通知', {
      en: "A token with chosen permissions cannot reach its owner's own data",
    });
  }
}

/** Makes every route declare who may call it, and checks that before the body is read. */
export function guardRoutes(app: FastifyInstance, store: Store): void {
  app.decorateRequest('caller', null);
  const defer = deferredWrites(app);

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

  const admitted = new WeakMap<FastifyRequest, number>();
  const admit = async (request: FastifyRequest): Promise<void> => {
    const { access } = request.routeOptions.config;
    if (access === 'public' || request.is404) {
      request.caller = { actor: visitor };
      return;
    }
    admitted.set(request, performance.now());
    const caller = await authenticate(store, request, defer);
    if (!caller) throw await refusalToAdmit(store, request);
    request.caller = caller;
    checkStanding(caller, request);
    // A confined token gets nothing for merely being signed in.
    if (access === 'signed-in' && caller.actor.confinedTo !== undefined) {
      throw new Refusal(403, `这个 API 令牌只能用于 ${caller.actor.confinedTo}`, {
        en: `This token is only for ${caller.actor.confinedTo}`,
      });
    }
    if (typeof access === 'object' && !caller.actor.grants.has(access.permission)) {
      const label = store.catalog.permissions.get(access.permission)?.label ?? access.permission;
      throw new Refusal(403, `${caller.actor.limitedTo ? '这个 API 令牌' : '您'}没有“${label}”的权限`, {
        en: `${caller.actor.limitedTo ? 'This token' : caller.actor.login} lacks the permission ${access.permission}`,
      });
    }
  };
  app.addHook('onRequest', admit);
  app.decorateRequest('confirmCaller', async function (this: FastifyRequest) {
    if (performance.now() - (admitted.get(this) ?? Infinity) > STALE_MS) await admit(this);
  });
}
