import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';
import { readCell, writeTable } from '@qmc/spreadsheet';
import type { Cell, OutputColumn } from '@qmc/spreadsheet';
import { importableFields, importTargets, KEPT_COLUMN, REJECTION_HEADERS } from '../../contract';
import type { RecordType } from '../../contract';
import { outputColumn } from '../exports/output-columns';
import { guessFields, layoutOf } from './import-columns';
import type { Layout } from './import-columns';
import { batchesOf, expired, isExpired, loadImport } from './import-store';
import type { Import } from './import-store';
import { rejectionsOf } from './rejections';

/** Headed so that the next upload matches each column as this one was, without being corrected again. */
function outputColumns({ type, columns, fields }: Layout): OutputColumn[] {
  return columns.map((column, index): OutputColumn => {
    const name = fields[index];
    const field = importableFields(type)[name ?? ''];
    const [guessed = null] = guessFields(type, [{ letter: column.letter, header: column.header }]);
    if (field)
      return { ...outputColumn(field), ...(field.joins && guessed === name && { header: column.header }) };
    if (name && name !== KEPT_COLUMN.field)
      return { header: String(importTargets(type)[name]), kind: 'code' };
    return {
      header: guessed ? `${name ? '原表的' : '不导入的'}${column.header}` : column.header,
      kind: 'text',
    };
  });
}

export function headersOfRejected(layout: Layout): string[] {
  return outputColumns(layout).map(({ header }) => header);
}

async function* rowsOf(
  handle: Handle,
  current: Import,
  layout: Layout,
  kept: readonly number[],
): AsyncGenerator<Cell[][]> {
  const kinds = outputColumns(layout).map(({ kind }) => kind);
  const cellAt = (cells: readonly Cell[], index: number): Cell => {
    const cell = cells[index] ?? null;
    // A serial number would mean another day in a workbook that counts from 1900.
    const date = layout.date1904 && kinds[index] === 'date' && readCell(cell, 'date', true).text;
    return date ? { date } : cell;
  };
  for await (const rows of batchesOf(handle, current)) {
    const found = await rejectionsOf(handle, current.id, rows.length, (rows[0]?.[0] ?? 1) - 1);
    const reasons = new Map(found.map(({ row, message }) => [row, message]));
    yield rows.flatMap(([row, cells]) => {
      const reason = reasons.get(row);
      return reason === undefined
        ? []
        : [[reason, { number: row }, ...kept.map((index) => cellAt(cells, index))]];
    });
    await nextTurn();
  }
}

/** The rows as they were uploaded, each with its reason in front, ready to fix and upload again. */
export async function rejectedRows(handle: Handle, type: RecordType, id: string): Promise<Readable> {
  const current = await loadImport(handle, id, type.name);
  if (isExpired(current)) throw expired();
  if (current.state === 'checking' || current.counts.rejected === 0) throw new Refusal(404, '没有未导入的行');
  const layout = layoutOf(handle, type, current);
  const columns = outputColumns(layout);
  const kept = [...columns.keys()].filter(
    (index) => !REJECTION_HEADERS.includes(columns[index]?.header ?? ''),
  );
  const [reason = '', row = ''] = REJECTION_HEADERS;
  return writeTable('xlsx', {
    name: type.label,
    columns: [
      { header: reason, kind: 'text', width: 60 },
      { header: row, kind: 'number', width: 8 },
      ...columns.filter((_column, index) => kept.includes(index)),
    ],
    rows: rowsOf(handle, current, layout, kept),
  });
}
