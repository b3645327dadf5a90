import formbody from '@fastify/formbody';
import { inputPlace } from '@qmc/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { visitor } from '../access/actor';
import type { Store } from '../store/store';
import type { Call, Route } from './route';
import { parseInput } from './validation';

export function callOf(store: Store, request: FastifyRequest, reply: FastifyReply): Call {
  const handle = store.as(request.caller?.actor ?? visitor, { address: request.ip, requestId: request.id });
  return { ...handle, storeId: store.id, session: request.caller?.session, request, reply };
}

async function acceptBody(scope: FastifyInstance, { body }: Route['options']): Promise<void> {
  if (typeof body === 'object') {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, content, done) => {
      done(null, content);
    });
    return;
  }
  const parseJson = scope.getDefaultJsonParser('error', 'error');
  scope.removeAllContentTypeParsers();
  // Clients send this content type with no body when a call has no input.
  scope.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else void parseJson(request, text, done);
  });
  if (body === 'form') await scope.register(formbody);
}

/** Each route gets a scope of its own, so that it accepts only its own kind of body. */
export function mountRoute(app: FastifyInstance, store: Store, route: Route): void {
  const { operation, options } = route;
  const place = inputPlace(operation);
  void app.register(async (scope) => {
    await acceptBody(scope, options);
    scope.route({
      method: operation.method,
      url: operation.path.replace(/\{(\w+)\}/g, ':$1'),
      config: { access: operation.access, route },
      bodyLimit: typeof options.body === 'object' ? options.body.maxBytes : undefined,
      exposeHeadRoute: false,
      handler: async (request, reply) => {
        const given = { path: request.params, query: request.query, body: request.body ?? {} }[place];
        const input = parseInput(operation.input, given);
        void reply.header('cache-control', 'no-store');
        const result = await route.handle(input, callOf(store, request, reply));
        if (options.produces) {
          if (!reply.hasHeader('content-type')) void reply.type(options.produces);
          return result;
        }
        // Parsing drops whatever the contract does not list, so a hash cannot leak by accident.
        const data = z.parse(operation.output, result);
        return operation.bare ? data : { code: 0, data, msg: '成功' };
      },
    });
  });
}
