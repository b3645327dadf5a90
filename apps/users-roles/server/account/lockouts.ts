import { timestamp } from '@qmc/server-kit';
import type { Db, WriteContext } from '@qmc/server-kit';

/** The logins that are locked out, at one address or more, or from their second factor. */
export async function lockedLogins(db: Db): Promise<Set<string | null>> {
  const rows = await db
    .selectFrom('throttle')
    .select('login')
    .where('login', 'is not', null)
    .whereRef('hits', '>=', 'allowed')
    .where('expiresAt', '>', timestamp())
    .execute();
  return new Set(rows.map(({ login }) => login));
}

/** Forgets the wrong guesses at one login, from every address. */
export async function unlockLogin({ db }: WriteContext, login: string): Promise<void> {
  await db.deleteFrom('throttle').where('login', '=', login).execute();
}
