import { randomBytes } from 'node:crypto';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import { defineOperation, OPENAPI_PATH } from '@qmc/contract';
import fastify from 'fastify';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import * as z from 'zod/mini';
import { pollEventsRoute, serveEventSocket } from '../events/channel';
import { Refusal } from '../refusal';
import { readSetting } from '../store/settings';
import type { Store } from '../store/store';
import { replyWithError } from './errors';
import { guardRoutes } from './guard';
import { mountRoute } from './mount-route';
import { openApiOptions } from './openapi';
import { route } from './route';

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
    summary: 'Whether the server and its database answer',
    access: 'public',
    output: z.object({ status: z.literal('ok') }),
  }),
  async (_input, { db }) => {
    await readSetting(db, 'id');
    return { status: 'ok' as const };
  },
);

const apiDocument = route(
  defineOperation({
    ...plainGet,
    path: OPENAPI_PATH,
    summary: 'This document',
    access: 'signed-in',
    output: z.unknown(),
  }),
  (_input, { request }) => Promise.resolve(request.server.swagger()),
  { cookieAlone: true },
);

export type HttpOptions = Pick<FastifyServerOptions, 'logger' | 'trustProxy'>;

/** The API of every domain in the store's catalog, not yet listening. */
export async function createHttp(store: Store, options: HttpOptions): Promise<FastifyInstance> {
  const app = fastify({
    ...options,
    genReqId: () => randomBytes(6).toString('hex'),
    frameworkErrors: (error, request, reply) => void replyWithError(store, error, request, reply),
  });
  await app.register(helmet, helmetOptions);
  await app.register(cookie);
  // Consoles only listen, so there is no need to take in more than a close frame.
  await app.register(websocket, { options: { maxPayload: 256 } });
  await app.register(swagger, openApiOptions);
  guardRoutes(app, store);
  app.setErrorHandler((error, request, reply) => replyWithError(store, error, request, reply));
  app.setNotFoundHandler(() => {
    throw new Refusal(404, '没有这个接口或文件', { en: 'No such route' });
  });

  const routes = [
    health,
    apiDocument,
    pollEventsRoute,
    ...store.catalog.modules.flatMap((module) => module.routes),
  ];
  for (const each of routes) mountRoute(app, store, each);
  serveEventSocket(app, store);
  return app;
}
