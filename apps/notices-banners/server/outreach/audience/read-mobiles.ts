import { isMobile } from '@qmc/contract';
import { invalid, nameIn, narrowed } from '../entry';
import type { Written } from '../entry';

const SEPARATOR = /[,;、|/\t]/;
// Groups of digits with at most a few marks between them.
const RUN = /[(（]?\+?\d+(?:[ ()（）.‐-―−-]{1,3}\+?\d+)*/g;
const COUNTRY = /^(\+|00)?86$/;
const WITH_PREFIX = /^(?:(?:\+|00)?86|0)(?=\d{11}$)/;
const ABROAD = /^(\+|00)(?!86)[1-9]/;
/** Fewer digits than this are a serial number or part of a name, not an attempt at a number. */
const ATTEMPT_DIGITS = 5;

/** The number that starts at a group, and how many groups it takes. */
function numberAt(groups: readonly string[], start: number): [number: string, used: number] | undefined {
  const first = start + Number(COUNTRY.test(groups[start] ?? ''));
  let digits = '';
  for (const [index, group] of groups.slice(first, first + 3).entries()) {
    // A short group is something else, which must not make up for a missing digit.
    if (group.length < 3) return undefined;
    digits += group;
    const number = digits.replace(WITH_PREFIX, '');
    if (isMobile(number)) return [number, first - start + index + 1];
  }
  return undefined;
}

/** The numbers in a run of digits, and the groups that belong to none. */
function readRun(run: string): { numbers: string[]; rest: string[] } {
  const groups = run.match(/\+?\d+/g) ?? [];
  const numbers: string[] = [];
  const rest: string[] = [];
  for (let at = 0; at < groups.length;) {
    const group = groups[at] ?? '';
    // +49 151 2345 6789 is nobody's number here.
    const abroad = ABROAD.test(group);
    const [number, used] = abroad
      ? [undefined, groups.length - at]
      : (numberAt(groups, at) ?? [undefined, 1]);
    if (number) numbers.push(number);
    else rest.push(groups.slice(at, at + used).join(' '));
    at += used;
  }
  return { numbers, rest };
}

function readPiece(piece: string): { numbers: string[]; wrong: string | null; text: string } {
  const numbers: string[] = [];
  const rest: string[] = [];
  const text = piece.replace(RUN, (run, at: number) => {
    // 13800138000@example.com is a mailbox.
    if (piece.charAt(at + run.length) === '@') return run;
    const found = readRun(run);
    for (const number of found.numbers) numbers.push(number);
    for (const group of found.rest) rest.push(group);
    if (found.numbers.length === 0) return run;
    return /^[(（]/.test(run) && /^[)）]/.test(piece.charAt(at + run.length)) ? run.charAt(0) : ' ';
  });
  const attempted = rest.join().replace(/\D/g, '').length >= ATTEMPT_DIGITS;
  return { numbers, text, wrong: attempted ? (numbers.length > 0 ? rest.join(' ') : piece) : null };
}

/** The mobile numbers on a line as people write them, with a name where it is plain whose it is. */
export function readMobiles(line: string): Written[] {
  const clean = narrowed(line).trim();
  if (clean === '') return [];
  const pieces = clean.split(SEPARATOR).map(readPiece);
  const count = pieces.reduce((sum, { numbers }) => sum + numbers.length, 0);
  if (count === 0) return /[\p{L}\p{N}]/u.test(clean) ? [invalid(clean)] : [];
  const nameOf = ({ text, wrong }: (typeof pieces)[number]): string | null =>
    wrong === null && text.length < 1000 && !text.includes('@') ? nameIn(text) : null;
  const ofLine = count === 1 ? (pieces.map(nameOf).find((name) => name !== null) ?? null) : null;
  return pieces.flatMap((piece) => {
    const name = ofLine ?? (piece.numbers.length === 1 ? nameOf(piece) : null);
    const found = piece.numbers.map((address) => ({ address, valid: true, name }));
    return piece.wrong === null ? found : [...found, invalid(piece.wrong)];
  });
}
