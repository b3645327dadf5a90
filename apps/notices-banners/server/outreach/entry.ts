import { Refusal } from '@qmc/server-kit';
import { MAX_RECIPIENTS, MAX_VARIABLE_LENGTH, NAME_FACT } from '../../contract';

/** An address as somebody wrote it. */
export interface Written {
  /** Cleaned; or as it was written, if it is not `valid`. */
  address: string;
  valid: boolean;
  name: string | null;
}

/** One entry of an audience, before duplicates and opt-outs are taken out. */
export interface Entry extends Written {
  /** Where to look for it, in Chinese. */
  place: string;
  /** What variables can take their values from. Null stands for a value that is too long to be used. */
  facts: [name: string, value: string | null][];
  record?: { source: string; id: string };
}

const MAX_QUOTED = 60;
const MAX_NAME = 200;
/** In characters, of all that is stored about the recipients of one list or one send. */
export const MAX_STORED_LENGTH = 20 * 2 ** 20;

/** A value is one line of text, wherever it is put. */
export function oneLine(text = ''): string {
  return text
    .replace(/\p{Cs}|(?!\u200d)\p{Cf}/gu, '')
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim();
}

export function factValue(text: string): string | null {
  const value = oneLine(text);
  return value.length > MAX_VARIABLE_LENGTH ? null : value;
}

/** Somebody of whom no more is known than what stood on their line. */
export function lineEntry(written: Written, place: string): Entry {
  return { ...written, place, facts: written.name ? [[NAME_FACT, factValue(written.name)]] : [] };
}

/** Without what pasting brings along unseen, and with digits and punctuation narrow. */
export function narrowed(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Cs}]/gu, '')
    .replace(/(?!\t)\p{Cc}/gu, ' ')
    .replace(/[^（）]+/g, (part) => part.normalize('NFKC'));
}

export function invalid(text: string): Written {
  const letters = Array.from(text.trim().slice(0, 2 * MAX_QUOTED + 2));
  const address = letters.slice(0, MAX_QUOTED).join('') + (letters.length > MAX_QUOTED ? '…' : '');
  return { address, valid: false, name: null };
}

/** What is left of a piece of text beside an address, if that can be a name. */
export function nameIn(text: string): string | null {
  const name = text
    .replace(/^\s*\(?\d{1,5}[.)\s]+/, '')
    .replace(/(联系)?(手机号?码?|电话|邮箱|\btel\b|\be-?mail\b)\s*(:|$)|^\s*(姓名|联系人)\s*:/gi, '')
    .replace(/[(（]\s*[)）]/g, '')
    .replace(/^[\s"'“”:.。-]+|[\s"'“”:.。-]+$/g, '')
    .replace(/\s+/g, ' ');
  return /\p{L}/u.test(name) && name.length <= MAX_NAME ? name : null;
}

export function checkCount(count: number): void {
  if (count > MAX_RECIPIENTS) throw new Refusal(422, `一次最多发给 ${MAX_RECIPIENTS} 个收件人，请分几次发送`);
}

/** Stops at the first row that takes the count past the limit. */
export function entriesOf<Row>(rows: readonly Row[], read: (row: Row, index: number) => Entry[]): Entry[] {
  let count = 0;
  return rows.flatMap((row, index) => {
    const entries = read(row, index);
    count += entries.length;
    checkCount(count);
    return entries;
  });
}
