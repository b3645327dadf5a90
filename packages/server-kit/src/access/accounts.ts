import type { WriteContext } from '../context';
import type { Db } from '../database/database';
import type { Tables } from '../database/tables';
import { newRecordColumns } from '../records/columns';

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
    .where('disabled', '=', 0)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
}

/** The account has no password until one is set. */
export async function createAccount(
  { db, actor }: WriteContext,
  {
    login,
    name,
    roles,
    unitId = actor.unitId,
  }: { login: string; name: string; roles: string[]; unitId?: string },
): Promise<Account> {
  const account = await db
    .insertInto('account')
    .values({
      ...newRecordColumns(actor),
      unitId,
      login: normalizeLogin(login),
      name,
      mustChangePassword: 0,
      disabled: 0,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  for (const code of roles) {
    const role = await db.selectFrom('role').select('id').where('code', '=', code).executeTakeFirstOrThrow();
    await db.insertInto('accountRole').values({ accountId: account.id, roleId: role.id }).execute();
  }
  return account;
}
