import type { FastifyReply, FastifyRequest } from 'fastify';
import { originOf } from '../audit/origin';

// Machines ask for these every few seconds.
const PROBES = ['/healthz', '/readyz', '/metrics'];

/** Puts the request's id in its reply, and one line in the process's log when it has ended. */
export function logRequest(request: FastifyRequest, reply: FastifyReply): void {
  const startedAt = performance.now();
  // A closed socket no longer knows its peer.
  const { address } = originOf(request);
  void reply.header('x-request-id', request.id);
  reply.raw.once('close', () => {
    // The pattern, since the address itself may hold a token or a search for a person.
    const route = request.routeOptions.url;
    const answered = reply.raw.writableFinished;
    const isRoutine = answered && reply.statusCode === 200 && PROBES.includes(route ?? '');
    request.log[isRoutine ? 'debug' : 'info'](
      {
        method: request.method,
        route,
        status: reply.raw.headersSent ? reply.statusCode : undefined,
        ms: Math.round(performance.now() - startedAt),
        address,
        login: request.caller?.actor.id ? request.caller.actor.login : undefined,
      },
      answered ? 'Request answered' : request.ws ? 'Socket closed' : 'Request broken off',
    );
  });
}
