import { readField } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import type { RecordType } from '../../contract';
import { digitsOf, MOBILE_NUMBER } from './details';
import type { ReadRow } from './read-rows';

const PHONES: Field['type'][] = ['mobile', 'landline'];

export function isContact({ type }: Field): boolean {
  return type === 'email' || PHONES.includes(type);
}

/**
 * Real lists put several numbers or addresses into one cell, and both kinds of number into one column. Each
 * goes to the first field of its kind that is free. Returns what is left.
 */
export function placeContacts(
  type: RecordType,
  read: ReadRow,
  own: Field,
  header: string,
  text: string,
): string[] {
  const kinds = own.type === 'email' ? [own.type] : PHONES;
  const fields = Object.entries(type.fields).filter(([, field]) => kinds.includes(field.type));
  const isReadable = (piece: string): boolean => fields.some(([, field]) => readField(field, piece).value);
  const place = (piece: string): boolean =>
    fields.some(([name, field]) => {
      const { value } = readField(field, piece);
      if (!value || name in read.masked || (read.values[name] ?? value) !== value) return false;
      const warning = `“${header}”列中填的是${field.label}，已存入“${field.label}”`;
      if (field !== own && !(name in read.values)) read.warnings.push(warning);
      read.values[name] = value;
      return true;
    });
  const pieces = (isReadable(text) ? [text] : text.split(/[;,、/|\n；，]/))
    .map((piece) => piece.trim())
    .flatMap((piece) =>
      !isReadable(piece) && piece.split(/\s+/).every(isReadable) ? piece.split(/\s+/) : [piece],
    )
    .filter(Boolean);
  return pieces.filter((piece) => {
    if (place(piece)) return false;
    // As in 19900000001（张工）, whose words stay in the remark.
    const [within] = piece.match(MOBILE_NUMBER) ?? [];
    if (within) place(digitsOf(within));
    return true;
  });
}
