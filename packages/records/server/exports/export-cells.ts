import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatFen, isCoded, mask } from '@qmc/contract';
import type { Field, FieldValue } from '@qmc/contract';
import type { Handle } from '@qmc/server-kit';
import type { Cell } from '@qmc/spreadsheet';
import { sql } from 'kysely';
import { fieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import { labelOf, labelsHeld } from '../reading/present';
import type { FieldLabels } from '../reading/present';
import { statusToday } from '../storage/lapse';
import { inScope } from '../storage/scope';
import { readableRows } from '../storage/stored-records';
import { cellKindOf } from './output-columns';

const BATCH_ROWS = 500;

interface Sheet {
  type: RecordType;
  names: readonly string[];
  unmasked: boolean;
}

/** The values of the sheet's fields follow these. */
type Stored = [id: string, version: number, isUnmasked: number, ...values: FieldValue[]];
const FIRST_VALUE = 3;

async function readStored(
  handle: Handle,
  { type, names, unmasked }: Sheet,
  ids: readonly string[],
): Promise<Stored[]> {
  const isUnmasked = unmasked ? inScope(handle.actor, type, 'exportUnmasked') : sql`1 = 0`;
  const values = names.map((name) => {
    const field = fieldOf(type, name);
    return field.type === 'status' && field.lapses ? statusToday(type) : sql.ref(name);
  });
  const found = await readableRows(handle, type)
    .where(handle.sideIndex.among(ids))
    .select(
      handle
        .packed([sql`id`, sql`version`, sql`case when ${isUnmasked} then 1 else 0 end`, ...values])
        .as('packed'),
    )
    .executeTakeFirstOrThrow();
  const stored = JSON.parse(found.packed) as Stored[];
  // The promises that waited for it are old by now, and would keep it until a full collection.
  found.packed = '';
  return stored;
}

function cellMaker(field: Field, labels: FieldLabels | undefined): (value: string | number) => Cell {
  if (isCoded(field)) return (code) => labelOf(field, labels, String(code));
  if (field.type === 'money') return (fen) => ({ number: Number(formatFen(Number(fen))) });
  const kind = cellKindOf(field);
  if (kind === 'date') return (date) => ({ date: String(date) });
  return kind === 'number' ? (number) => ({ number: Number(number) }) : String;
}

async function readBatch(handle: Handle, sheet: Sheet, ids: readonly string[]): Promise<Cell[][]> {
  const { type, names } = sheet;
  const rows = await readStored(handle, sheet, ids);
  const labels = await labelsHeld(handle, type, (name) =>
    names.includes(name) ? rows.map((row) => row[FIRST_VALUE + names.indexOf(name)]) : [],
  );
  const columns = names.map((name, at) => {
    const field = fieldOf(type, name);
    const cellOf = cellMaker(field, labels.get(name));
    return (row: Stored): Cell => {
      const value = row[FIRST_VALUE + at] ?? null;
      if (value === null) return null;
      return field.sensitive && !row[2] ? mask(String(value)) : cellOf(value);
    };
  });
  const byId = new Map(rows.map((row) => [row[0], row]));
  return ids
    .map((id) => byId.get(id))
    .filter((row) => row !== undefined)
    .map((row) => {
      const cells = columns.map((cellOf) => cellOf(row));
      cells.push(row[0]);
      if (type.match) cells.push({ number: row[1] });
      return cells;
    });
}

/** The rows of these records, in their order. The next batch is read while one is written. */
export async function* cellsOf(
  handle: Handle,
  sheet: Sheet,
  ids: readonly string[],
): AsyncGenerator<Cell[][]> {
  const begun: Promise<Cell[][]>[] = [];
  for (let from = 0; from < ids.length; from += BATCH_ROWS) {
    const batch = readBatch(handle, sheet, ids.slice(from, from + BATCH_ROWS));
    // Its failure counts only when its turn comes, which after a cancelled download is never.
    batch.catch(() => undefined);
    if (begun.push(batch) > 1) yield* begun.splice(0, 1);
    await nextTurn();
  }
  yield* begun;
}
