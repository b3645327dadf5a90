import { newId, timestamp } from '@qmc/database';
import type { Context } from '../core/context';
import { foldForSearch } from '../core/fold';
import { scrubLine } from './scrub';

export const MAX_LOGIN_LENGTH = 64;
// At three bytes each, this still fits a row of a PostgreSQL index.
const MAX_SEARCH_LENGTH = 850;

interface EntryColumns {
  id: string;
  at: string;
  accountName: string | null;
  unitId: string | null;
  address: string | null;
  requestId: string | null;
  searchText: string;
}

/** What an entry of any log holds. A keyword finds it by `texts`, which are scrubbed already. */
export async function entryColumns(
  { db, origin: { address, requestId } }: Context,
  accountId: string | null | undefined,
  texts: readonly (string | null | undefined)[],
): Promise<EntryColumns> {
  const account = accountId
    ? await db.selectFrom('account').select(['name', 'unitId']).where('id', '=', accountId).executeTakeFirst()
    : undefined;
  const accountName = account ? scrubLine(account.name, 100) : null;
  const searchText = foldForSearch([requestId, address, accountName, ...texts].filter(Boolean).join('\n'));
  return {
    id: newId(),
    at: timestamp(),
    accountName,
    unitId: account?.unitId ?? null,
    address,
    requestId,
    searchText: searchText.slice(0, MAX_SEARCH_LENGTH).replace(/\p{Cs}$/u, ''),
  };
}

export function userAgentOf(header: string | undefined): string | null {
  return header ? scrubLine(header, 300) : null;
}
