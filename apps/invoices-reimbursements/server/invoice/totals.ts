import { formatFen } from '@qmc/contract';
import type { ListQuery, OutputOf } from '@qmc/contract';
import { rowsFound } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { invoice } from '../../contract';
import type { selectTotals } from '../../contract';
import { sumOf } from '../tables';

export async function totalsOf(context: Context, search: ListQuery): Promise<OutputOf<typeof selectTotals>> {
  const deductibleTypes = sql`(select id from ${sql.table('invoiceType')} where deductible = 'yes')`;
  const { count, gross, tax, deductible } = await rowsFound(context, invoice, search)
    .where('status', '<>', 'void')
    .select([
      sql<number>`count(*)`.as('count'),
      sumOf(sql`gross`).as('gross'),
      sumOf(sql`tax`).as('tax'),
      sumOf(sql`case when ${sql.ref('typeId')} in ${deductibleTypes} then tax end`).as('deductible'),
    ])
    .executeTakeFirstOrThrow();
  return { count, gross: formatFen(gross), tax: formatFen(tax), deductible: formatFen(deductible) };
}
