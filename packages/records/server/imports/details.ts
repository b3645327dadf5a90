// What a row says that no field can take does not cost the row: it is kept in the remark.
import { mask, readField } from '@qmc/contract';
import { fieldOf, REMARK } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { folded } from './identity';
import type { ReadRow } from './read-rows';

/** A cell's text, or a part of it, that goes into the remark. */
export interface Aside {
  /** The column's index. */
  column: number;
  header: string;
  /** The field that did not take it. */
  field?: string;
  /** Absent for a cell that holds only an error. */
  text?: string;
  /** Why its field did not take it. Absent for a column that the user asked to keep. */
  cause?: string;
}

const DETAILS = ['region', 'dictionary', 'choice', 'mobile', 'landline', 'email', 'link'];
export const MOBILE_NUMBER = /(?<!\d)(?:(?:\+|00)?86[- ]?)?1[3-9]\d(?:(?:[- ]?\d){8}|\.\d{4}\.\d{4})(?!\d)/g;
const BEFORE_SECOND_MOBILE = /(?<=(?<!\d)1[3-9]\d{9})(?=1[3-9]\d{9}(?!\d))/g;
// By its date of birth, as a wrong check digit makes it no less private.
const NATIONAL_ID = /(?<!\d)\d{6}[- ]?(?:19|20)\d\d[01]\d[0-3]\d[- ]?\d{3}[\dXx](?![\dA-Za-z])/g;
// An old one has 15 digits, as a registration number has, so only its header tells.
const UNDER_ID_HEADER = /\d(?:[- ]?\d){13,}[Xx]?/g;

/** Whether a row is worth having without this field. Identifiers, amounts, dates and references are not details. */
export function isDetail(type: RecordType, name: string): boolean {
  const field = type.fields[name];
  if (!field || field.required || !(REMARK in type.fields) || type.unique?.flat().includes(name))
    return false;
  if (field.type !== 'text') return DETAILS.includes(field.type);
  return (
    name !== REMARK && name !== type.formerTitles && !field.sensitive && !type.match?.flat().includes(name)
  );
}

export function digitsOf(mobile: string): string {
  return mobile.replace(/\D/g, '').slice(-11);
}

/** Adds what a field does not hold yet, so that a second import adds nothing. */
function extend(
  type: RecordType,
  read: ReadRow,
  before: Row | undefined,
  name: string,
  parts: string[],
): void {
  const field = fieldOf(type, name);
  const base = String(read.values[name] ?? before?.[name] ?? '');
  const separator = name === REMARK ? '\n' : '、';
  const held = folded(base).split(separator);
  const added = [...new Set(parts)].filter((part) => !held.includes(folded(part)));
  const whole = Array.from([base, ...added].filter(Boolean).join(separator));
  const max = field.type === 'text' ? field.max : 0;
  if (whole.length > max) read.warnings.push(`${field.label}最多 ${max} 个字，放不下的部分没有导入`);
  const { value } = readField(field, whole.slice(0, max).join(''));
  if (added.length > 0 && value) read.values[name] = value;
}

/** A later list's remark takes the place of an earlier one's, but not of the lines that were kept beside it. */
function keepEarlierLines(type: RecordType, read: ReadRow, before: Row | undefined): void {
  // With an id, the row is plainly an edit.
  if (!before || !read.values[REMARK] || read.id === before.id) return;
  const headerOf = (line: string): string | undefined => /^[^:]{1,30}(?=:)/.exec(folded(line))?.[0];
  const given = String(read.values[REMARK]).split('\n').map(headerOf);
  const lines = String(before[REMARK] ?? '').split('\n');
  const kept = lines.filter((line) => headerOf(line) && !given.includes(headerOf(line)));
  extend(type, read, before, REMARK, kept);
}

/** Anyone who reads a record sees its remark, so sensitive numbers are masked there. Mobiles go to a field of their own. */
export function keepAsides(type: RecordType, read: ReadRow, before: Row | undefined): void {
  keepEarlierLines(type, read, before);
  // An export gives back whatever was stored.
  read.asides = read.asides.filter(({ field = '', text }) => text === undefined || before?.[field] !== text);
  if (read.asides.length === 0) return;
  const [main = '', mobile] = Object.entries(type.fields).find(([, each]) => each.type === 'mobile') ?? [];
  const further = mobile?.type === 'mobile' ? mobile.further : undefined;
  const numbers: string[] = [];
  const hide = (number: string, warning?: string): string => {
    if (warning && !read.warnings.includes(warning)) read.warnings.push(warning);
    return mask(number);
  };
  // The kept columns come last, as they may not all fit.
  const asides = read.asides.toSorted((one, other) => Number(!one.cause) - Number(!other.cause));
  const lines = asides.flatMap((aside) => {
    if (aside.text === undefined) return [];
    aside.text = aside.text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/[０-９][０-９－．]*|(?<=\d)[－．](?=\d)/g, folded)
      .replace(BEFORE_SECOND_MOBILE, '、')
      .replace(/身份|证件/.test(aside.header) ? UNDER_ID_HEADER : NATIONAL_ID, (text) =>
        hide(text.replace(/[- ]/g, ''), '备注中的身份证号已遮挡'),
      )
      .replace(MOBILE_NUMBER, (text) => {
        if (mobile && !mobile.sensitive) return text;
        numbers.push(digitsOf(text));
        return hide(digitsOf(text), further ? undefined : '备注中的手机号已遮挡');
      });
    return `${aside.header}：${aside.text}`;
  });
  extend(type, read, before, REMARK, lines);
  const others = numbers.filter((number) => number !== (read.values[main] ?? before?.[main]));
  if (!further || others.length === 0) return;
  extend(type, read, before, further, others);
  read.warnings.push(`多出的手机号已存入“${fieldOf(type, further).label}”，在备注中是遮挡的`);
}
