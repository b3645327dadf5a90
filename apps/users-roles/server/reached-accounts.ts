import { reachedBy } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { SelectQueryBuilder } from 'kysely';
import { account } from '../contract';

/** The live accounts within the data scope of one of the actor's permissions. */
export function reachedAccounts(
  { db, actor }: Pick<Context, 'db' | 'actor'>,
  permission: string,
): SelectQueryBuilder<Tables, 'account', object> {
  return db
    .selectFrom('account')
    .where('deletedAt', 'is', null)
    .where(reachedBy(actor, permission, account.name));
}
