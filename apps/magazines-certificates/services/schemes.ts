import type { RowOf } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import type { scheme } from '../contract';

/** By id, the oldest first. */
export async function loadSchemes({ db }: Context): Promise<Map<string, RowOf<typeof scheme>>> {
  const rows = await db
    .withTables<{ scheme: RowOf<typeof scheme> }>()
    .selectFrom('scheme')
    .selectAll()
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}
