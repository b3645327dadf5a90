import type { Db, Tables } from '@qmc/database';

export type Account = Tables['account'];

export const FIRST_LOGIN = 'admin';

/** Logins ignore case, and the full-width letters that a Chinese input method may produce. */
export function normalizeLogin(login: string): string {
  return login.normalize('NFKC').trim().toLowerCase();
}

/** Finds only an account that may sign in. */
export function findAccount(db: Db, by: { id: string } | { login: string }): Promise<Account | undefined> {
  return db
    .selectFrom('account')
    .selectAll()
    .where((row) => ('id' in by ? row('id', '=', by.id) : row('login', '=', normalizeLogin(by.login))))
    .where('status', '=', 'active')
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
}
