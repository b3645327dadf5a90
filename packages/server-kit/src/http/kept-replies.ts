import { setTimeout as sleep } from 'node:timers/promises';
import { IDEMPOTENCY_HEADER } from '@qmc/contract';
import { HOUR, timestamp, upsert } from '@qmc/database';
import type { Db } from '@qmc/database';
import type { Handle, WriteContext } from '../core/context';
import { Refusal } from '../core/refusal';
import { hashSecret } from '../secrets/random';
import type { Call, Route } from './route';

const WAITS = 50;
const WAIT_MS = 200;

/** Ends the work of a call that finds itself to be a repeat. */
const REPEAT = new Error('The call is a repeat');

function keyOf({ request: { headers, url, body }, actor }: Call, { options }: Route): string | undefined {
  const given = headers[IDEMPOTENCY_HEADER.toLowerCase()];
  // A visitor's reply is in its cookies, and a file is not kept.
  if (!given || actor.id === null || options.produces) return undefined;
  const input = options.body ? headers['content-length'] : body;
  return hashSecret(JSON.stringify([given, actor.id, actor.tokenName, url, input]));
}

function findReply(db: Db, key: string): Promise<{ reply: string | null } | undefined> {
  return db.selectFrom('keptReply').select('reply').where('key', '=', key).executeTakeFirst();
}

/** Runs a route's handler, unless a call with the same key has written already: then that one's result stands. */
export async function handleOnce(route: Route, input: unknown, call: Call): Promise<unknown> {
  const key = keyOf(call, route);
  if (!key) return route.handle(input, call);
  const { secrets } = call;
  // Sealed, as it may hold a new password.
  const keep = async ({ db }: WriteContext, result?: [unknown]): Promise<void> =>
    upsert(
      db,
      'keptReply',
      { key },
      { at: timestamp(), reply: result ? await secrets.seal(key, JSON.stringify(result)) : null },
    );
  const opened = async (reply: string | null = null): Promise<[never] | undefined> =>
    JSON.parse((reply && (await secrets.open(key, reply))) ?? 'null') as [never] | undefined;
  const own = { hasWritten: false };

  // The key commits with the call's first transaction. So does the result, where that is the only one.
  const write: Handle['write'] = async (work) => {
    if (own.hasWritten) return call.write(work);
    const result = await call.write(async (context) => {
      await context.lock(`reply:${key}`);
      const earlier = await findReply(context.db, key);
      const kept = route.isOneTransaction && (await opened(earlier?.reply));
      if (kept) return kept[0];
      if (earlier) throw REPEAT;
      const done = await work(context);
      await keep(context, route.isOneTransaction ? [done] : undefined);
      return done;
    });
    own.hasWritten = true;
    return result;
  };
  if (route.isOneTransaction) return route.handle(input, { ...call, write });

  for (let waits = 0; waits < WAITS; waits += 1) {
    const earlier = await findReply(call.db, key);
    const kept = await opened(earlier?.reply);
    if (kept) return kept[0];
    try {
      if (earlier) throw REPEAT;
      const result = await route.handle(input, { ...call, write });
      if (own.hasWritten) await call.write((context) => keep(context, [result]));
      return result;
    } catch (error) {
      // After a refusal, a repeat is judged afresh.
      if (own.hasWritten && error instanceof Refusal)
        await call.write(({ db }) => db.deleteFrom('keptReply').where('key', '=', key).execute());
      if (error !== REPEAT) throw error;
    }
    await sleep(WAIT_MS);
  }
  throw new Refusal(409, '刚才的操作已经开始执行，但没有等到结果，请刷新后核对', {
    en: 'A call with this Idempotency-Key began, and its result is not known; check before you send it with a new key',
  });
}

export async function forgetReplies({ db }: WriteContext): Promise<void> {
  await db.deleteFrom('keptReply').where('at', '<', timestamp(-HOUR)).execute();
}

declare module '@qmc/database' {
  interface Tables {
    /** `reply` is null while a call of several transactions is under way. */
    keptReply: { key: string; reply: string | null; at: string };
  }
}
