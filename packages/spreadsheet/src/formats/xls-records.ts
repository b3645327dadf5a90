import { refusals } from '../refusals';

const FORMULA = 0x06;
const END = 0x0a;
const FILE_PASS = 0x2f;
const BEGIN = 0x809;

/** The records of an Excel 95 or later workbook, as far as they are not encrypted. Fails where they lose step. */
export function* xlsRecords(stream: Buffer): Iterable<{ type: number; body: Buffer }> {
  let depth = 0;
  for (let at = 0; at + 4 <= stream.length;) {
    const type = stream.readUInt16LE(at);
    const body = stream.subarray(at + 4, at + 4 + stream.readUInt16LE(at + 2));
    if (type === BEGIN) depth++;
    else if (depth === 0 || type === FILE_PASS) return;
    else if (type === END) depth--;
    // Only Excel 2 has these, so a length before them was wrong. SheetJS would skip cells or run out of memory.
    else if (type < END && type !== FORMULA && type + body.length > 0) throw refusals.damaged();
    yield { type, body };
    at += 4 + body.length;
  }
}
