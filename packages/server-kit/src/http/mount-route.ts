import { Readable } from 'node:stream';
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import { inputPlace } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { visitor } from '../access/actor';
import { reportFailure } from '../audit/error-log';
import { originOf } from '../audit/origin';
import type { Store } from '../core/context';
import { compress, isCompressible } from './compression';
import { handleOnce } from './kept-replies';
import { withMultipart } from './multipart';
import { bodyKindOf } from './route';
import type { BodyKind, Call, Route } from './route';
import { checkDeclaredSize } from './streamed-body';
import { parseInput } from './validation';

export function callOf(store: Store, request: FastifyRequest, reply: FastifyReply): Call {
  const handle = store.as(request.caller?.actor ?? visitor, originOf(request));
  return { ...handle, storeId: store.id, session: request.caller?.session, request, reply };
}

async function acceptBody(scope: FastifyInstance, kind: BodyKind): Promise<void> {
  const parseJson = scope.getDefaultJsonParser('error', 'error');
  scope.removeAllContentTypeParsers();
  if (kind === 'stream') {
    scope.addContentTypeParser('*', (_request, _content, done) => done(null));
  } else if (kind === 'file') {
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, content, done) => done(null, content));
  } else {
    // Clients send this content type with no body when a call has no input.
    scope.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
      if (text === '') done(null, undefined);
      else void parseJson(request, text, done);
    });
  }
  if (kind === 'form') await scope.register(formbody);
  if (kind === 'multipart') await scope.register(multipart);
}

/** A download that fails half-way is beyond the error handler: its status has been sent. */
function watchStream(call: Call, stream: Readable): void {
  const { request, reply } = call;
  stream.once('error', (error) => {
    // A user who cancels a download ends its stream with an error too.
    if (reply.raw.headersSent && !reply.raw.destroyed) void reportFailure(call, request, error);
  });
}

/** The path's parts, and of the query only what the operation declares: caches and chat apps add keys of their own. */
function addressInput({ input }: Operation, { params, query }: FastifyRequest): object {
  const { shape } = input as z.ZodMiniObject;
  const declared = Object.entries(query as object).filter(([name]) => Object.hasOwn(shape, name));
  const { '*': path, ...named } = params as Record<string, string>;
  return { ...Object.fromEntries(declared), ...named, ...(path !== undefined && { path }) };
}

async function answer(
  store: Store,
  route: Route,
  request: FastifyRequest,
  reply: FastifyReply,
  body: unknown,
): Promise<unknown> {
  const { operation, options } = route;
  const place = inputPlace(operation);
  await request.confirmCaller();
  const given = place === 'path' ? addressInput(operation, request) : { query: request.query, body }[place];
  const input = parseInput(operation.input, given);
  void reply.header('cache-control', 'no-store');
  const call = callOf(store, request, reply);
  if (bodyKindOf(route) === 'stream') checkDeclaredSize(call);
  const result = await handleOnce(route, input, call);
  if (options.produces) {
    if (!reply.hasHeader('content-type')) void reply.type(options.produces);
    if (result instanceof Readable) watchStream(call, result);
    return result;
  }
  // Parsing drops whatever the contract does not list, so a hash cannot leak by accident.
  const data = z.parse(operation.output, result ?? null);
  return operation.bare ? data : { code: 0, data, msg: '成功' };
}

function mountRoute(scope: FastifyInstance, store: Store, route: Route): void {
  const { operation, options } = route;
  const file = typeof options.body === 'object' ? options.body : undefined;
  scope.route({
    method: operation.method,
    url: operation.path.replace(/\{path\}$/, '*').replace(/\{(\w+)\}/g, ':$1'),
    config: { access: operation.access, route },
    bodyLimit: file?.maxBytes,
    // Download managers and link checkers ask this first.
    exposeHeadRoute: operation.access === 'public' && options.produces !== undefined,
    onSend: isCompressible(route) ? compress : undefined,
    handler(request, reply) {
      const handle = (body: unknown): Promise<unknown> => answer(store, route, request, reply, body);
      return file?.multipart
        ? withMultipart(callOf(store, request, reply), file.maxBytes, handle)
        : handle(request.body ?? {});
    },
  });
}

/** Each kind of body gets a scope of its own, so that a route accepts no other kind. */
export function mountRoutes(app: FastifyInstance, store: Store, routes: readonly Route[]): void {
  for (const kind of new Set(routes.map(bodyKindOf))) {
    void app.register(async (scope) => {
      await acceptBody(scope, kind);
      for (const route of routes) if (bodyKindOf(route) === kind) mountRoute(scope, store, route);
    });
  }
}
