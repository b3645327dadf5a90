import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import { apiDocument, defineOperation } from '@qmc/contract';
import fastify, { LogController } from 'fastify';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import * as z from 'zod/mini';
import { addressFinder, newRequestId, timeRequests } from '../audit/origin';
import { registered } from '../core/catalog';
import type { Store } from '../core/context';
import { Refusal } from '../core/refusal';
import { readSetting } from '../core/settings';
import { pollEventsRoute, serveEventSocket } from './channel';
import { replyWithError } from './errors';
import { guardRoutes } from './guard';
import { mountRoutes } from './mount-route';
import { openApiOptions } from './openapi';
import { readinessRoute } from './readiness';
import { logRequest } from './request-log';
import { route } from './route';
import { limitRequestTimes, LONGEST_REQUEST_MS } from './time-limits';

const helmetOptions = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'"],
      // antd writes its styles at run time.
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  // These need HTTPS, and plain HTTP on an intranet must work. A proxy that adds HTTPS can add them.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

const plainGet = { method: 'GET', resource: 'server', bare: true, input: z.object({}) } as const;

const health = route(
  defineOperation({
    ...plainGet,
    path: '/healthz',
    summary: '服务器和数据库是否有响应',
    access: 'public',
    output: z.object({ status: z.literal('ok') }),
  }),
  async (_input, { db }) => {
    await readSetting(db, 'id');
    return { status: 'ok' as const };
  },
);

const documentRoute = route(apiDocument, (_input, { request }) => Promise.resolve(request.server.swagger()), {
  cookieAlone: true,
});

export interface HttpOptions extends Pick<FastifyServerOptions, 'logger'> {
  trustProxy?: string[] | false;
  isStopping?: () => boolean;
}

/** The API of every domain in the store's catalog, not yet listening. */
export async function createHttp(store: Store, options: HttpOptions): Promise<FastifyInstance> {
  const { isStopping = () => false, ...fastifyOptions } = options;
  const app = fastify({
    ...fastifyOptions,
    // Fastify's own lines quote the address.
    logController: new LogController({ disableRequestLogging: true }),
    // A request that has got in is answered, also during a stop.
    return503OnClosing: false,
    genReqId: newRequestId,
    requestTimeout: LONGEST_REQUEST_MS,
    frameworkErrors: (error, request, reply) => {
      logRequest(request, reply);
      void replyWithError(store, error, request, reply);
    },
  });
  limitRequestTimes(app.server);
  timeRequests(app);
  app.decorate('addressOf', addressFinder(options.trustProxy));
  app.addHook('onRequest', (request, reply, done) => {
    logRequest(request, reply);
    done();
  });

  await app.register(helmet, helmetOptions);
  await app.register(cookie);
  // Consoles only listen, so there is no need to take in more than a close frame.
  await app.register(websocket, { options: { maxPayload: 256 } });
  await app.register(swagger, openApiOptions);
  for (const hook of registered(store.catalog, 'onServer')) hook(app, store);
  guardRoutes(app, store);
  app.setErrorHandler((error, request, reply) => replyWithError(store, error, request, reply));
  app.setNotFoundHandler(() => {
    throw new Refusal(404, '没有这个接口或文件', { en: 'No such route' });
  });

  const routes = [
    health,
    readinessRoute(store, isStopping),
    documentRoute,
    pollEventsRoute,
    ...registered(store.catalog, 'routes'),
  ];
  mountRoutes(app, store, routes);
  serveEventSocket(app, store);
  return app;
}

declare module '../core/module' {
  interface Feature {
    /** Adds hooks to the HTTP server, before its guard and its routes. */
    onServer?(app: FastifyInstance, store: Store): void;
  }
}
