import { creditCodeProblem, isRegistrationNumber } from './credit-code';
import { parseDate, today } from './dates';
import { holdsMany, isCoded, joinIds, splitIds } from './fields';
import type { Field, FieldValue } from './fields';
import { readLink } from './links';
import { isMasked } from './mask';
import { formatFen, parseFen } from './money';
import { isEmail, isMobile } from './validators';

export type FieldReading =
  | { value: FieldValue; problem?: undefined }
  | { value?: undefined; problem: string };

// Pasted from web pages and documents, these would make equal-looking values differ.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const UNSTORABLE = /(?![\t\n])[\p{Cc}\p{Cs}]/u;
// Lists pad a name of two characters to the width of three.
const PADDING = /(?<=\p{sc=Han}) (?=\p{sc=Han})/gu;
const MAX_CODE_LENGTH = 254;
const MAX_IDS = 200;

function checked(value: string, valid: boolean, problem: string): FieldReading {
  return valid ? { value } : { problem };
}

function readProse(label: string, typed: string, max: number): FieldReading {
  // Full-width punctuation is right in Chinese, and stays.
  const text = typed.replace(/[０-９Ａ-Ｚａ-ｚ]+/g, (wide) => wide.normalize('NFKC'));
  const length = text.length <= max ? text.length : Array.from(text).length;
  return length <= max ? { value: text } : { problem: `${label}最多 ${max} 个字，现在是 ${length} 个` };
}

/** ｌｓ—01 and LS-01 are one number. Full-width brackets are right around Chinese, and stay. */
export function plainSerial(text: string): string {
  return text
    .replace(/[！-＇＊-～]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s*[\p{Pd}−]\s*/gu, '-')
    .replace(/[a-z]+/g, (lower) => lower.toUpperCase());
}

function readText(field: Field, text: string): FieldReading {
  const { label } = field;
  if (field.type === 'text' && field.multiline) return readProse(label, text, field.max);
  if (field.type === 'text' && field.serial)
    return readProse(label, plainSerial(text.replace(/\s+/g, ' ')), field.max);
  if (field.type === 'text') return readProse(label, text.replace(/\s+/g, ' '), field.max);
  if (field.type === 'name')
    return readProse(label, text.replace(/\s+/g, ' ').replace(PADDING, ''), field.max);
  if (field.type === 'link') return readLink(label, text, false);
  if (holdsMany(field)) {
    const ids = splitIds(text);
    if (ids.length > MAX_IDS) return { problem: `${label}最多选 ${MAX_IDS} 个` };
    return ids.length > 0 ? { value: joinIds(ids) } : readField(field, null);
  }
  if (text.length > MAX_CODE_LENGTH) return { problem: `${label}太长` };
  const narrow = text.normalize('NFKC');
  const packed = narrow.replace(/[\s-]/g, '').toUpperCase();
  if ((field.type === 'mobile' || field.type === 'landline') && /\d{7}[/、,;]\d{7}/.test(packed))
    return { problem: `${label}只能填一个号码，其余的可以写在备注里` };
  switch (field.type) {
    case 'dictionary':
    case 'region':
    case 'reference':
      return { value: text };
    case 'choice':
    case 'status':
      return checked(text, Object.hasOwn(field.options, text), `${label}没有“${text}”这个选项，请重新选择`);
    case 'documentNumber':
      return checked(packed, /^[A-Z\d()]{5,30}$/.test(packed), `${label}应为 5 到 30 位字母或数字`);
    case 'mobile': {
      const number = packed.replace(/^\(?(\+|00)?86\)?(?=\d{11}$)/, '');
      return checked(number, isMobile(number), `${label}应为 11 位手机号码`);
    }
    case 'money': {
      const fen = parseFen(narrow);
      if (fen !== undefined && (fen >= 0 || field.signed)) return { value: formatFen(fen) };
      return {
        problem: `${label}应为${field.signed ? '' : '不小于 0 的'}${field.unit ? '数字' : '金额'}，最多两位小数`,
      };
    }
    case 'bankAccount':
      return checked(packed, /^\d{8,32}$/.test(packed), `${label}应为 8 到 32 位数字`);
    case 'key':
      return checked(
        field.lowerCase ? narrow.toLowerCase() : narrow,
        /^[\w.-]{1,64}$/.test(narrow),
        `${label}只能用字母、数字和 _ - .，最多 64 位`,
      );
    case 'creditCode': {
      const problem = creditCodeProblem(packed);
      return problem ? { problem } : { value: packed };
    }
    case 'registrationNumber':
      return checked(packed, isRegistrationNumber(packed), `${label}应为 13 位或 15 位数字`);
    case 'landline': {
      // The country code stands in for the area code's 0.
      const national = narrow.replace(/^\(?(\+|00)86\)?[\s-]*\(?0?(?![48]00)/, '0');
      const number = national.replace(/[\s()—–-]+/g, '-').replace(/^-|-(?=转)|(?<=转)-/g, '');
      const valid = /^((0\d{2,3}-?\d|[2-9])\d{2,3}-?\d{4}|[48]00(-?\d){7})([-转]\d{1,6})?$/.test(number);
      const mobile = /^0?1[3-9]\d{9}$/.test(number.replaceAll('-', ''));
      return checked(number, valid && !mobile, `${label}应为座机号码，如 010-12345678`);
    }
    case 'email': {
      const address = narrow.replaceAll('。', '.');
      return checked(address, isEmail(address), `${label}格式不对，应如 name@example.com`);
    }
    case 'date': {
      const date = parseDate(narrow);
      if (!date) return { problem: `${label}不是有效日期，应如 2024-01-05` };
      return checked(date, !field.notFuture || date <= today(), `${label}不能晚于今天`);
    }
    case 'integer': {
      const value = Number(narrow);
      const valid = /^-?\d+$/.test(narrow) && value >= field.min && value <= field.max;
      return valid ? { value } : { problem: `${label}应为 ${field.min} 到 ${field.max} 之间的整数` };
    }
  }
}

/** Cleans and checks one typed value. Forms and the server both use it, so they cannot disagree. */
export function readField(field: Field, raw: unknown): FieldReading {
  // A number is refused for any other type: a long code has lost digits by the time it is one.
  const given = typeof raw === 'number' && field.type === 'integer' ? String(raw) : (raw ?? '');
  if (typeof given !== 'string') {
    return { problem: `${field.label}应为${field.type === 'integer' ? '整数' : '文本'}` };
  }
  const text = given.replace(INVISIBLE, '').replace(/\r\n?/g, '\n').trim();
  if (text === '') {
    const verb = isCoded(field) ? '选择' : '填写';
    return field.required ? { problem: `请${verb}${field.label}` } : { value: null };
  }
  if (UNSTORABLE.test(text)) return { problem: `${field.label}含有无法保存的控制字符，请重新输入` };
  if (field.sensitive && isMasked(text)) return { problem: `${field.label}含有遮挡用的 *，请输入完整内容` };
  return readText(field, text);
}

/** One end of a range filter, which may lie outside what a record could hold. */
export function readBound(field: Field, raw: unknown): { value?: string | null; problem?: string } {
  const { label, type } = field;
  const loose: Field =
    type === 'integer'
      ? { type, label, min: -1e9, max: 1e9 }
      : type === 'money'
        ? { type, label, signed: field.signed }
        : { type: 'date', label };
  const { value, problem } = readField(loose, raw);
  return problem ? { problem } : { value: value?.toString() ?? null };
}
