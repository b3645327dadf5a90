import type { Operation, OutputOf } from '@qmc/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod/mini';
import type { Context, Handle, WriteContext } from '../core/context';
import type { Session } from '../sessions/sessions';

/** One request that has passed its guard, as the actor who made it. */
export interface Call extends Handle {
  storeId: string;
  /** Undefined for an API token or a visitor. */
  session: Session | undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface RouteOptions {
  /**
   * The body is a form, or a file of at most this many bytes, alone or among the parts of a form. A `streamed`
   * one is left for the handler to read with `streamedBody`, and the input is in the address.
   */
  body?: 'form' | { maxBytes: number; multipart?: boolean; streamed?: boolean };
  /** The media type of a reply that is not JSON. */
  produces?: string;
  /** Accepts a browser's cookie without the token header. Only for reads, such as images and downloads. */
  cookieAlone?: boolean;
  /** A repeat under the same Idempotency-Key is checked, run and logged anew. */
  runsAgain?: boolean;
  /** Called by the page on its own, so it does not count as the user being there. */
  passive?: boolean;
  /** Open to a user who has yet to replace a handed-out or aged password. */
  beforePasswordChange?: boolean;
  /** Open to a user who has yet to set up the second factor that a role requires. */
  beforeEnrolment?: boolean;
  /** For what belongs to the account's owner, and so no permission guards: every API token, or the limited ones. */
  refuses?: 'tokens' | 'narrow-tokens';
}

export interface Route {
  operation: Operation;
  options: RouteOptions;
  isOneTransaction?: boolean;
  handle(input: unknown, call: Call): Promise<unknown>;
}

/** A handler with nothing to tell returns nothing, and the reply's `data` is null. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it is a handler's return type
type Reply<O extends Operation> = OutputOf<O> | ([OutputOf<O>] extends [null] ? void : never);

/** Pairs an operation with its handler, which runs after authentication, authorisation and validation. */
export function route<O extends Operation>(
  operation: O,
  handle: (input: z.output<O['input']>, call: Call) => Promise<Reply<O>>,
  options: RouteOptions = {},
): Route {
  return { operation, options, handle };
}

/** The id of the caller of a route that is not public. */
export function accountIdOf({ actor }: Context): string {
  if (actor.id === null) throw new Error('A public route has no account');
  return actor.id;
}

/** The session of the caller of a route that refuses tokens. */
export function sessionOf({ session }: Call): Session {
  if (!session) throw new Error('This route must refuse tokens');
  return session;
}

export type BodyKind = 'json' | 'form' | 'file' | 'multipart' | 'stream';

export function bodyKindOf({ options: { body } }: Route): BodyKind {
  if (typeof body !== 'object') return body ?? 'json';
  if (body.streamed) return 'stream';
  return body.multipart ? 'multipart' : 'file';
}

/** A route whose handler runs in one transaction. */
export function writeRoute<O extends Operation>(
  operation: O,
  write: (context: WriteContext, input: z.output<O['input']>) => Promise<Reply<O>>,
  options?: RouteOptions,
): Route {
  const plain = route(operation, (input, call) => call.write((context) => write(context, input)), options);
  return { ...plain, isOneTransaction: true };
}

declare module '../core/module' {
  interface Feature {
    routes?: readonly Route[];
  }
}
