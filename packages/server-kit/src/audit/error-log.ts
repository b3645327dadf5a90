import { createHash } from 'node:crypto';
import { upsert } from '@qmc/database';
import type { FastifyRequest } from 'fastify';
import type { Handle, WriteContext } from '../core/context';
import type { ErrorSource } from '../schema/log-tables';
import { causeIdOf, describeError } from './describe-error';
import { entryColumns, MAX_LOGIN_LENGTH, userAgentOf } from './entry-columns';
import { secretsOf } from './request-secrets';
import { scrubLine } from './scrub';

// The database may be the cause. Then neither a reply nor the memory may be held up by its log.
const PATIENCE_MS = 2000;
const MAX_WAITING = 100;

export interface Failure {
  source: ErrorSource;
  error: unknown;
  /** The route, the job or the page. */
  place: string;
  remote?: string;
  release?: string;
  userAgent?: string;
  /** What the error might quote and no pattern would recognise. */
  secrets?: readonly string[];
}

export async function logError(context: WriteContext, failure: Failure): Promise<void> {
  const { db, actor } = context;
  const { source, remote, release } = failure;
  const { message, stack } = describeError(failure.error, failure.secrets);
  const place = scrubLine(failure.place, 200);
  const login = scrubLine(actor.login, MAX_LOGIN_LENGTH);
  const causeId = causeIdOf(`${source} ${remote ?? ''}`, { message, stack });
  const columns = await entryColumns(context, actor.id, [actor.id && login, remote, release, place, message]);
  const userAgent = userAgentOf(failure.userAgent);
  const stackId = createHash('sha256').update(stack).digest('base64url');
  await db
    .insertInto('errorLog')
    .values({
      ...columns,
      causeId,
      stackId,
      source,
      message,
      place,
      remote,
      release,
      login,
      accountId: actor.id,
      userAgent,
    })
    .execute();

  await upsert(db, 'errorStack', { id: stackId }, { at: columns.at, stack });
}

let waiting = 0;

/** Never fails and never takes long. Call it outside a transaction, and tell the process's own log as well. */
export async function tryLogError({ write }: Handle, failure: Failure): Promise<void> {
  if (waiting >= MAX_WAITING) return;
  waiting += 1;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void write((context) => logError(context, failure))
      .catch(() => undefined)
      .then(() => {
        waiting -= 1;
        clearTimeout(timer);
        resolve();
      });
  });
}

/** Puts what went wrong in a request into both logs, under the request's id. */
export function reportFailure(handle: Handle, request: FastifyRequest, error: unknown): Promise<void> {
  const secrets = secretsOf(handle.catalog, request);
  // The route's pattern, since the address itself may hold a token.
  const place = `${request.method} ${request.routeOptions.url ?? ''}`;
  const { message, stack } = describeError(error, secrets);
  request.log.error({ place, stack }, '%s', message);
  const userAgent = request.headers['user-agent'];
  return tryLogError(handle, { source: 'request', error, place, userAgent, secrets });
}
