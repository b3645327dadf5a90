import { insertMany, timestamp } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import { historyRow } from '../reading/history';
import { blankRow, newRecordColumns, toColumns } from '../storage/columns';
import type { Row } from '../storage/columns';
import { searchKeys } from '../storage/search-keys';
import { writeVersion } from '../writing/change';
import type { Import } from './import-store';
import type { Accepted } from './plan-rows';

/** With `id`, a new record that rows refer to already. */
export type Write = Omit<Accepted, 'read'> & { read: { row: number }; id?: string };

/** What undoing needs to know of one write. `resource` is given for a missing record that the row referred to. */
export type Written = [row: number, recordId: string, version: number, resource?: string];

/** Each record gets its history. The audit log gets one entry for the whole import, which they all name. */
export async function writeRows(
  context: WriteContext,
  type: RecordType,
  plans: readonly Write[],
  { auditId, fileName }: Import,
): Promise<Written[]> {
  const now = timestamp();
  const blank = { ...newRecordColumns(context.actor, now), ...blankRow(type) };
  const added: Row[] = [];
  const history: ReturnType<typeof historyRow>[] = [];
  for (const { outcome, before, changed, id } of plans) {
    const created = outcome === 'created';
    const write = { action: created ? 'import-add' : 'import-update', changed, note: fileName };
    if (before) {
      await writeVersion(context, type, before, { ...write, binned: created ? false : undefined });
      history.push(historyRow(context, type, before, write, String(auditId), now));
    } else {
      const columns = newRecordColumns(context.actor, now);
      if (id) columns.id = id;
      // Spreading all four would take as long as SQLite takes to store the row.
      added.push(Object.assign({ ...blank }, columns, toColumns(type, changed), searchKeys(type, changed)));
      history.push(historyRow(context, type, { id: columns.id, version: 0 }, write, String(auditId), now));
    }
  }
  await insertMany(context.db, type.name, added);
  await insertMany(context.db, 'recordHistory', history);
  return history.map(({ recordId, version }, index) => [plans[index]?.read.row ?? 0, recordId, version]);
}
