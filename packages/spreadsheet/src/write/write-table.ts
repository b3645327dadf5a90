import { Readable } from 'node:stream';
import { csvPieces } from './csv';
import type { OutputTable } from './output-table';
import { xlsxPieces } from './xlsx';

/** Takes rows only as fast as the stream is read, and stops taking them when it is destroyed. */
export function writeTable(format: 'xlsx' | 'csv', table: OutputTable): Readable {
  return Readable.from(format === 'csv' ? csvPieces(table) : xlsxPieces(table), { objectMode: false });
}
