import { plainSerial } from '@qmc/contract';

const PLACEHOLDER = /\{([^{}]*)\}/g;
const SERIAL = /^序号([1-9])?$/;
const USUAL_DIGITS = 4;

interface Facts {
  issuedOn: string;
  level: string;
}

/** What stands around the serial. Each such pair counts by itself, so a pattern with the year starts anew each year. */
export interface Series {
  prefix: string;
  digits: number;
  suffix: string;
}

function valuesOf({ issuedOn, level }: Facts): Map<string, string> {
  return new Map([
    ['年', issuedOn.slice(0, 4)],
    ['月', issuedOn.slice(5, 7)],
    ['等级', level],
  ]);
}

function normalised(pattern: string): string {
  return pattern
    .replaceAll('｛', '{')
    .replaceAll('｝', '}')
    .replace(PLACEHOLDER, (whole) => whole.normalize('NFKC').replace(/\s/g, ''));
}

export function patternProblem(typed: string): string | undefined {
  const pattern = normalised(typed);
  const names = [...pattern.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  const known = valuesOf({ issuedOn: '', level: '' });
  const unknown = names.find((name) => !known.has(name) && !SERIAL.test(name));
  if (unknown !== undefined) return `编号规则中不能用“{${unknown}}”，可用 {年}、{月}、{等级} 和 {序号4}`;
  if (/[{}]/.test(pattern.replace(PLACEHOLDER, ''))) return '编号规则中的花括号不成对';
  if (names.filter((name) => SERIAL.test(name)).length > 1) return '编号规则中只能有一个序号';
  return undefined;
}

/** For a pattern that has no problem. One that names no serial gets it at its end. */
export function seriesOf(pattern: string, facts: Facts): Series {
  const [prefix = '', digits = '', suffix = ''] = normalised(pattern).split(/\{序号(\d?)\}/);
  const values = valuesOf(facts);
  const filled = (text: string): string =>
    plainSerial(text.replace(PLACEHOLDER, (_whole, name: string) => values.get(name) ?? ''));
  return { prefix: filled(prefix), digits: Number(digits) || USUAL_DIGITS, suffix: filled(suffix) };
}

export function numberIn({ prefix, digits, suffix }: Series, serial: number): string {
  return prefix + String(serial).padStart(digits, '0') + suffix;
}
