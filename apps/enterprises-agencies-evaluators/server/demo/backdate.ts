import type { RecordType } from '@qmc/records/contract';
import { DAY, timestamp } from '@qmc/server-kit';
import type { RecordColumns, WriteContext } from '@qmc/server-kit';

/** Spreads the records' entry over the past year, and more of them lately, so that there is a trend. */
export async function backdate(
  { db }: WriteContext,
  type: RecordType,
  ids: readonly string[],
): Promise<void> {
  for (const [i, id] of ids.entries()) {
    const createdAt = timestamp(-Math.round(350 * (1 - (i + 1) / ids.length) ** 1.3) * DAY);
    await db
      .withTables<Record<string, RecordColumns>>()
      .updateTable(type.name)
      .set({ createdAt })
      .where('id', '=', id)
      .execute();
  }
}
