import { DASHES } from '../magazines/serial-numbers';

// A body's code may hold digits, and then needs the space after it.
const NUMBER = /^T ?\/ ?(?:([A-Z\d]+) |([A-Z]+))(\d+(?:\.\d+)*) ?— ?((?:19|20)\d\d)$/;

/** A group standard's number as it is printed, `T/CAS 290—2017`, or undefined. */
export function readStandardNumber(typed: string): string | undefined {
  const text = typed.normalize('NFKC').toUpperCase().replace(DASHES, '—').replace(/\s+/g, ' ').trim();
  const [, spaced, body = spaced, serial, year] = NUMBER.exec(text) ?? [];
  return body && `T/${body} ${String(serial)}—${String(year)}`;
}
