import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SelectQueryBuilder } from 'kysely';
import type { Tables } from '@qmc/server-kit';
import { tablesOf } from './tables';
import type { FinanceTables } from './tables';

// Letter for letter as the indexes have it, or they would not be used.
function identityIn(code: string, number: string): RawBuilder<string> {
  const bare = sql`ltrim(${sql.ref(number)}, '0')`;
  return sql`ltrim(coalesce(${sql.ref(code)}, '') || substr('00000000', length(${bare}) + 1) || ${bare}, '0')`;
}

function tailIn(number: string): RawBuilder<string> {
  return sql`substr('00000000' || ${sql.ref(number)}, length(${sql.ref(number)}) + 1)`;
}

export const IDENTITY = identityIn('invoice.code', 'invoice.number');
export const REVERSED = identityIn('invoice.reversesCode', 'invoice.reversesNumber');
export const TAIL = tailIn('invoice.number');
export const EARLIER_TAIL = tailIn('earlierInvoice.number');
export const REVERSED_TAIL = tailIn('invoice.reversesNumber');

/** The invoices that hold their numbers, in any scope and in the recycle bin too. */
export function liveInvoices(
  context: Context,
): SelectQueryBuilder<Tables & FinanceTables, 'invoice', object> {
  return tablesOf(context).selectFrom('invoice').where('invoice.status', '<>', sql.lit('void'));
}
