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

function keyOf(
  { request: { headers, url, body }, actor }: Call,
  { options, isOneTransaction }: Route,
): string | undefined {
  const given = headers[IDEMPOTENCY_HEADER.toLowerCase()];
  // A visitor's reply is in its cookies. A file is not kept, though the result that it is made from can be.
  const isKept = !options.runsAgain && (isOneTransaction ?? !options.produces);
  if (!given || actor.id === null || !isKept) return undefined;
  const input = options.body ? headers['content-length'] : body;
  return hashSecret(JSON.stringify([given, actor.id, actor.tokenName, url, input]));
}

function findReply(db: Db, key: string): Promise<{ reply: string | null } | undefined> {
  const recent = db.selectFrom('keptReply').select('reply').where('at', '>', timestamp(-HOUR));
  return recent.where('key', '=', key).executeTakeFirst();
}

/** Runs a route's handler, unless a call with the same key has written already: then that one's result stands. */
export async function handleOnce(route: Route, input: unknown, call: Call): Promise<unknown> {
  const key = keyOf(call, route);
  if (!key) return route.handle(input, call);
  const { secrets } = call;
  const keep = async ({ db }: WriteContext, result?: [unknown]): Promise<void> => {
    // Sealed, as it may hold a new password. A damaged key must not stop every save.
    const reply = result ? await secrets.seal(key, JSON.stringify(result)).catch(() => null) : null;
    await upsert(db, 'keptReply', { key }, { at: timestamp(), reply });
  };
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

  for (let waits = 0; waits < WAITS; waits += 1) {
    const earlier = route.isOneTransaction ? undefined : await findReply(call.db, key);
    const kept = await opened(earlier?.reply);
    if (kept) return kept[0];
    try {
      if (earlier) throw REPEAT;
      const result = await route.handle(input, { ...call, write, upkeep: call.write });
      if (own.hasWritten && !route.isOneTransaction) await call.write((context) => keep(context, [result]));
      return result;
    } catch (error) {
      // After a refusal, a repeat is judged afresh.
      if (own.hasWritten && !route.isOneTransaction && error instanceof Refusal)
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
