import { splitIds } from '@qmc/contract';
import type { Db, Tables } from '@qmc/database';
import type { Account } from '../access/accounts';
import type { WriteContext } from '../core/context';

/** The ids of the accounts that have a second factor in force. */
export async function accountsWithSecondFactor(db: Db): Promise<Set<string>> {
  const rows = await db.selectFrom('secondFactor').select('accountId').execute();
  return new Set(rows.map(({ accountId }) => accountId));
}

export function findSecondFactor(db: Db, accountId: string): Promise<Tables['secondFactor'] | undefined> {
  return db.selectFrom('secondFactor').selectAll().where('accountId', '=', accountId).executeTakeFirst();
}

/** Its recovery codes go with it. */
export async function removeSecondFactor({ db }: WriteContext, accountId: string): Promise<void> {
  await db.deleteFrom('secondFactor').where('accountId', '=', accountId).execute();
}

/** Whether one of the account's roles requires a second factor. */
export async function needsSecondFactor(db: Db, { roleIds }: Pick<Account, 'roleIds'>): Promise<boolean> {
  const ids = splitIds(roleIds);
  if (ids.length === 0) return false;
  // Not `rolesOf`, which would read every permission a second time for each request.
  const requiring = db
    .selectFrom('role')
    .select('id')
    .where('id', 'in', ids)
    .where('secondFactor', '=', 'required')
    .where('deletedAt', 'is', null);
  return (await requiring.executeTakeFirst()) !== undefined;
}

export async function lacksSecondFactor(db: Db, account: Pick<Account, 'id' | 'roleIds'>): Promise<boolean> {
  return (await needsSecondFactor(db, account)) && !(await findSecondFactor(db, account.id));
}

/** What a `SecretBox` binds the account's secret to. */
export function totpPurpose(accountId: string): string {
  return `totp:${accountId}`;
}
