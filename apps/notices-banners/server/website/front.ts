import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import type { InputOf } from '@qmc/contract';
import { countCall } from '@qmc/outlet';
import { callOf, parseInput, Refusal } from '@qmc/server-kit';
import type { Call, Store } from '@qmc/server-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { platform, websiteOutlet } from '../../contract';
import { emptyLinks } from './navigation';
import { ownHosts } from './own-hosts';
import { forgetPages, handOut, keptPage } from './page-cache';
import { serveSite } from './serve';

/** Just after a call of staff, cached pages wait this long. Each of its queries would otherwise queue behind a crowd. */
const STAFF_FIRST_MS = 10;

declare module 'fastify' {
  interface FastifyInstance {
    ownHosts: ReturnType<typeof ownHosts>;
  }
}

/** Answers for the platform that has the request's host name, if one has. */
export async function serveHost(call: Call, asked: InputOf<typeof websiteOutlet.ofHost>): Promise<unknown> {
  return serveSite(call, {
    ...asked,
    platform: (await call.request.server.ownHosts.platformOf(call.request)) ?? '',
  });
}

async function takeOver(store: Store, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { q, page, size } = request.query as Record<string, unknown>;
  const path = unescape(request.url.replace(/^\/|\?.*/gs, ''));
  if (request.method !== 'GET' && request.method !== 'HEAD')
    throw new Refusal(404, '没有这个接口或文件', { en: 'No such route' });
  const asked = parseInput(websiteOutlet.ofHost.input, { path, q, page, size }) as InputOf<
    typeof websiteOutlet.ofHost
  >;
  await reply.send(await serveHost(callOf(store, request, reply), asked));
}

/** Fastify's hooks and the log's line would cost five times what a kept page does, so it passes them by. */
function answerFromCache(app: FastifyInstance): void {
  const { server } = app;
  const others = server.listeners('request') as RequestListener[];
  let staffCalledAt = -Infinity;
  server.removeAllListeners('request').on('request', (request: IncomingMessage, reply: ServerResponse) => {
    const isStaff = request.url?.startsWith('/api/');
    if (isStaff) staffCalledAt = performance.now();
    const page = !isStaff && server.listening && request.method === 'GET' && keptPage(request);
    if (page && countCall(server, app.addressOf(request), page.callsPerMinute) === 0) {
      const { headers, body } = handOut(page, request);
      const send = (): void => void reply.writeHead(200, headers).end(body);
      if (performance.now() - staffCalledAt < STAFF_FIRST_MS) setTimeout(send, STAFF_FIRST_MS);
      else send();
    } else for (const listener of others) listener(request, reply);
  });
}

/** Stands before every route. It answers from the cache, and keeps the console from a platform's own host name. */
export function frontOfSites(app: FastifyInstance, store: Store): void {
  const hosts = ownHosts(store.system);
  app.decorate('ownHosts', hosts);
  answerFromCache(app);

  app.addHook('onRequest', async (request, reply) => {
    if (!request.url.startsWith('/outlet/') && (await hosts.platformOf(request)))
      await takeOver(store, request, reply);
  });

  // Staff look at the site right after a change. Other instances show it once their pages have aged.
  app.addHook('onSend', ({ caller, routeOptions }, _reply, _body, done) => {
    const route = caller?.actor.id ? routeOptions.config.route : undefined;
    if (route && !route.options.passive && (route.isOneTransaction || route.options.body)) {
      forgetPages();
      emptyLinks.clear();
      if (route.operation.resource === platform.name) hosts.forget();
    }
    done();
  });
}
