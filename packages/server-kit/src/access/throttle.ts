import type { WriteContext } from '../context';
import { MINUTE, timestamp } from '../time';

export interface Limit {
  /** What is counted, such as one login from one address. */
  name: string;
  hits: number;
  minutes: number;
}

/**
 * Counts an attempt and returns the minutes to wait, or 0. Count before the work, and `forgive` a success:
 * counting failures afterwards would let parallel guesses through.
 */
export async function countAttempt({ db }: WriteContext, limit: Limit): Promise<number> {
  await db
    .deleteFrom('throttle')
    .where('name', '=', limit.name)
    .where('expiresAt', '<=', timestamp())
    .execute();
  const { hits, expiresAt } = await db
    .insertInto('throttle')
    .values({ name: limit.name, hits: 1, expiresAt: timestamp(limit.minutes * MINUTE) })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ hits: row('throttle.hits', '+', 1) })),
    )
    .returning(['hits', 'expiresAt'])
    .executeTakeFirstOrThrow();
  return hits > limit.hits ? Math.max(1, Math.ceil((Date.parse(expiresAt) - Date.now()) / MINUTE)) : 0;
}

/** Takes back the latest attempt, or all of them. */
export async function forgive({ db }: WriteContext, { name }: Limit, which: 'latest' | 'all'): Promise<void> {
  await db
    .updateTable('throttle')
    .set((row) => ({ hits: which === 'all' ? 0 : row('hits', '-', 1) }))
    .where('name', '=', name)
    .execute();
  await db.deleteFrom('throttle').where('name', '=', name).where('hits', '<=', 0).execute();
}

export async function sweepThrottles({ db }: WriteContext): Promise<void> {
  await db.deleteFrom('throttle').where('expiresAt', '<=', timestamp()).execute();
}
