import { accountIdOf, countAttempt, forgive, horizon, Refusal, timestamp } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { shellTables } from '../tables';

// The free service allows 10,000 calls a day, and one script must not use them up.
const CALLS_AN_HOUR = 60;

interface Question<Answer> {
  key: string;
  /** How long an answer is used without asking again. */
  freshMs: number;
  /** How long it is still better than none, when the service fails. */
  usableMs: number;
  fetch: () => Promise<Answer>;
  /** What the user is told if there is no answer. */
  failure: string;
}

/** Asks the weather service through a cache that all users and instances share. */
export async function cachedCall<Answer>(
  call: Call,
  question: Question<Answer>,
): Promise<{ answer: Answer; fetchedAt: string }> {
  const { key, freshMs, usableMs } = question;
  const row = await shellTables(call.db)
    .selectFrom('weatherCache')
    .selectAll()
    .where('key', '=', key)
    .where('expiresAt', '>', timestamp())
    .where('fetchedAt', '<', horizon())
    .executeTakeFirst();
  const kept = row && { answer: JSON.parse(row.answer) as Answer, fetchedAt: row.fetchedAt };
  if (kept && kept.fetchedAt > timestamp(-freshMs)) return kept;

  const limit = { name: `weather:${accountIdOf(call)}`, hits: CALLS_AN_HOUR, minutes: 60 };
  const wait = await call.write((context) => countAttempt(context, limit));
  const answer =
    wait > 0
      ? undefined
      : await question
          .fetch()
          .catch((error: unknown) => call.request.log.warn(error, 'The weather service failed'));
  if (answer === undefined) {
    // An outage must not turn into a complaint about asking too often.
    if (wait === 0) await call.write((context) => forgive(context, limit, 'latest'));
    if (kept) return kept;
    throw wait > 0
      ? new Refusal(429, `天气查询过于频繁，请 ${wait} 分钟后再试`)
      : new Refusal(503, question.failure);
  }

  const values = { answer: JSON.stringify(answer), fetchedAt: timestamp(), expiresAt: timestamp(usableMs) };
  await call.write(async ({ db, lock }) => {
    await lock('weather-cache');
    await shellTables(db)
      .deleteFrom('weatherCache')
      .where((each) => each('key', '=', key).or('expiresAt', '<', timestamp()))
      .execute();
    await shellTables(db)
      .insertInto('weatherCache')
      .values({ key, ...values })
      .execute();
  });
  return { answer, fetchedAt: values.fetchedAt };
}
