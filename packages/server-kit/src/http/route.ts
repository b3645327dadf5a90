import type { Operation, OutputOf } from '@qmc/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod/mini';
import type { Session } from '../access/sessions';
import type { Handle } from '../store/store';

/** One request that has passed its guard, as the actor who made it. */
export interface Call extends Handle {
  storeId: string;
  /** Undefined for an API token or a visitor. */
  session: Session | undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface RouteOptions {
  /** The body is a form, or a file of at most this many bytes, instead of JSON. */
  body?: 'form' | { maxBytes: number };
  /** The media type of a reply that is not JSON. */
  produces?: string;
  /** Accepts a browser's cookie without the token header. Only for reads, such as images and downloads. */
  cookieAlone?: boolean;
  /** Called by the page on its own, so it does not count as the user being there. */
  passive?: boolean;
  /** Open to a user who has yet to replace a handed-out password. */
  beforePasswordChange?: boolean;
}

export interface Route {
  operation: Operation;
  options: RouteOptions;
  handle(input: unknown, call: Call): Promise<unknown>;
}

/** Pairs an operation with its handler, which runs after authentication, authorisation and validation. */
export function route<O extends Operation>(
  operation: O,
  handle: (input: z.output<O['input']>, call: Call) => Promise<OutputOf<O>>,
  options: RouteOptions = {},
): Route {
  return { operation, options, handle };
}

/** The id of the caller of a route that is not public. */
export function accountIdOf({ actor }: Call): string {
  if (actor.id === null) throw new Error('A public route has no account');
  return actor.id;
}
