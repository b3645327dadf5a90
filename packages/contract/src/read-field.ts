import { creditCodeProblem, isRegistrationNumber } from './credit-code';
import { parseDate, today } from './dates';
import type { Field, FieldValue } from './fields';
import { isEmail } from './validators';

export type FieldReading =
  { value: FieldValue; problem?: undefined } | { value?: undefined; problem: string };

// Pasted from web pages and documents, these would make equal-looking values differ.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const UNSTORABLE = /(?![\t\n])[\p{Cc}\p{Cs}]/u;
const MAX_CODE_LENGTH = 254;

function checked(value: string, valid: boolean, problem: string): FieldReading {
  return valid ? { value } : { problem };
}

function readProse(label: string, text: string, max: number): FieldReading {
  const length = Array.from(text).length;
  return checked(text, length <= max, `${label}最多 ${max} 个字，现在是 ${length} 个`);
}

function readText(field: Field, text: string): FieldReading {
  const { label } = field;
  if (field.type === 'text' && field.multiline) return readProse(label, text, field.max);
  if (field.type === 'text' || field.type === 'name') {
    return readProse(label, text.replace(/\s+/g, ' '), field.max);
  }
  if (text.length > MAX_CODE_LENGTH) return { problem: `${label}太长` };
  const narrow = text.normalize('NFKC');
  const packed = narrow.replace(/[\s-]/g, '').toUpperCase();
  switch (field.type) {
    case 'dictionary':
      return { value: text };
    case 'key':
      return checked(narrow, /^[\w.-]{1,64}$/.test(narrow), `${label}只能用字母、数字和 _ - .，最多 64 位`);
    case 'creditCode': {
      const problem = creditCodeProblem(packed);
      return problem ? { problem } : { value: packed };
    }
    case 'registrationNumber':
      return checked(packed, isRegistrationNumber(packed), `${label}应为 13 位或 15 位数字`);
    case 'landline': {
      // The country code stands in for the area code's 0.
      const national = narrow.replace(/^\(?(\+|00)86\)?[\s-]*\(?0?(?![48]00)/, '0');
      const number = national.replace(/[\s()—–-]+/g, '-').replace(/^-/, '');
      const valid = /^((0\d{2,3}-?)?\d{3,4}-?\d{4}|[48]00(-?\d){7})(-?转?-?\d{1,6})?$/.test(number);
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
    const verb = field.type === 'dictionary' ? '选择' : '填写';
    return field.required ? { problem: `请${verb}${field.label}` } : { value: null };
  }
  if (UNSTORABLE.test(text)) return { problem: `${field.label}含有无法保存的控制字符，请重新输入` };
  return readText(field, text);
}
