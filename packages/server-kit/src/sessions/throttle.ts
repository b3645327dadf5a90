import { MINUTE, timestamp } from '@qmc/database';
import type { WriteContext } from '../core/context';

export interface Limit {
  /** What is counted, such as one login from one address. */
  name: string;
  /** The login that is guessed at, so that an administrator can unlock it. */
  login?: string;
  hits: number;
  minutes: number;
  /** The minutes run afresh from the last attempt allowed, so that a lock lasts its whole time. */
  locks?: boolean;
}

/**
 * Counts an attempt and returns the minutes to wait, or 0. Count before the work, and `forgive` a success:
 * counting failures afterwards would let parallel guesses through.
 */
export async function countAttempt({ db }: WriteContext, limit: Limit): Promise<number> {
  // One that ends later than any that began now was counted before the clock was set back.
  const latest = timestamp((limit.minutes + 1) * MINUTE);
  await db
    .deleteFrom('throttle')
    .where('name', '=', limit.name)
    .where((row) => row('expiresAt', '<=', timestamp()).or('expiresAt', '>', latest))
    .execute();
  const fresh = { allowed: limit.hits, expiresAt: timestamp(limit.minutes * MINUTE) };
  const { hits, expiresAt } = await db
    .insertInto('throttle')
    .values({ name: limit.name, login: limit.login, hits: 1, ...fresh })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet((row) => ({ hits: row('throttle.hits', '+', 1), allowed: limit.hits })),
    )
    .returning(['hits', 'expiresAt'])
    .executeTakeFirstOrThrow();
  if (limit.locks && hits === limit.hits)
    await db.updateTable('throttle').set(fresh).where('name', '=', limit.name).execute();
  return hits > limit.hits ? Math.max(1, Math.ceil((Date.parse(expiresAt) - Date.now()) / MINUTE)) : 0;
}

export async function isUsedUp({ db }: WriteContext, { name, hits }: Limit): Promise<boolean> {
  const row = await db.selectFrom('throttle').select('hits').where('name', '=', name).executeTakeFirst();
  return row !== undefined && row.hits >= hits;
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
