import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';

/** One page of an ordered query's rows, and the number of all of them. */
export async function readPage<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  { page = 0, size = DEFAULT_PAGE_SIZE }: { page?: number; size?: number },
): Promise<Page<Row>> {
  const content = await query
    .limit(size)
    .offset(page * size)
    .execute();
  return { content, totalElements: await countRows(query) };
}

export async function countRows<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
): Promise<number> {
  const counted = query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as('total'));
  return (await counted.$castTo<{ total: number }>().executeTakeFirstOrThrow()).total;
}
