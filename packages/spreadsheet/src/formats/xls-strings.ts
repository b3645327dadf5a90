import { refusals } from '../refusals';
import { xlsRecords } from './xls-records';

const CONTINUE = 0x3c;
const STRING_TABLE = 0xfc;

/** The bodies of the string table's record and of those that continue it. None if the workbook is encrypted. */
function tablePieces(records: Buffer): Buffer[] {
  const pieces: Buffer[] = [];
  let inTable = false;
  for (const { type, body } of xlsRecords(records)) {
    if (type !== CONTINUE) inTable = type === STRING_TABLE;
    if (inTable) pieces.push(body);
  }
  return pieces;
}

/** SheetJS trusts each string's lengths, so that one changed bit can make it end the process for want of memory. */
export function checkStringTable(records: Buffer): void {
  const pieces = tablePieces(records);
  if (pieces.length === 0) return;
  const table = Buffer.concat(pieces);
  let total = 0;
  const ends = pieces.map(({ length }) => (total += length));
  let piece = 0;
  let at = 8;

  function take(bytes: number): number {
    at += bytes;
    return table.readUIntLE(at - bytes, bytes);
  }

  for (let strings = table.readUInt32LE(4); strings > 0 && at < total; strings--) {
    let characters = take(2);
    const flags = take(1);
    const runs = flags & 8 ? take(2) : 0;
    const phonetics = flags & 4 ? take(4) : 0;
    let width = 1 + (flags & 1);
    while ((ends[piece] ?? total) < at) piece++;
    while (characters > 0) {
      const fitting = Math.min(characters, Math.floor(((ends[piece] ?? total) - at) / width));
      at += fitting * width;
      characters -= fitting;
      if (characters === 0) break;
      // A text that goes on in the next record states its width again.
      at = ends[piece++] ?? total;
      width = 1 + (take(1) & 1);
    }
    at += runs * 4 + phonetics;
    if (at > total) throw refusals.damaged();
  }
}
