import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { hostBreaks } from './compare-host';
import { exportsOf } from './host-report';

const BROKEN = [
  ['(a: string) => void', '(a: number) => void', '.arguments.0: no longer accepts string'],
  ['(a?: string) => void', '(a: string) => void', '.arguments.0: is newly required'],
  ['() => void', '(a: string) => void', '.arguments.0: is newly required'],
  ['(a: { b?: string; c?: 1 }) => void', '(a: { c?: 1 }) => void', '.arguments.0.b: was removed'],
  ["(a: 'x' | 'y') => void", "(a: 'x') => void", '.arguments.0: no longer accepts "y"'],
  [
    '<T extends { a: 1 }>(t: T) => void',
    '<T extends { a: 1; b: 1 }>(t: T) => void',
    '.arguments.0.b: is newly required',
  ],
  ['() => { a: string }', '() => { b: string }', '().a: was removed'],
  ['() => { a: string }', '() => { a?: string }', '().a: became optional'],
  ['() => string', '() => string | undefined', '(): may now be undefined'],
  ['() => string', '() => Promise<string>', '(): may now be promise'],
  ['() => Promise<string[]>', '() => Promise<number[]>', '()[][]: may now be number'],
  ['() => Record<string, string>', '() => Record<string, Blob>', '().*: may now be Blob'],
  [
    '(f: (a: string) => void) => void',
    '(f: (a: string | null) => void) => void',
    '.arguments.0.arguments.0: may now be null',
  ],
];
const GROWN = [
  ['() => void', '(a?: string) => void'],
  ['(a: { b: string }) => void', '(a: { b: string; c?: boolean }) => void'],
  ['(a: string) => void', '(a: string | number) => void'],
  ['() => { a: string }', '() => { a: string; description: string }'],
];
const SAME = [['(a: { b: 1; c: 2 }) => void', '(renamed: { c: 2; b: 1 }) => void']];

// All in one module, as the compiler is slow to start.
const types = [...BROKEN, ...GROWN, ...SAME].flatMap((each) => each.slice(0, 2));
let compiled;
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'qmc-test-'));
  const lines = types.map((type, index) => `export declare const use${index}: ${type};`);
  writeFileSync(join(folder, 'host.ts'), [...lines, 'export interface Shape {}'].join('\n'));
  compiled = exportsOf(join(folder, 'host.ts'));
  rmSync(folder, { recursive: true });
});

const host = (type, more = {}) => ({
  version: '1.2.0',
  lent: ['react@19'],
  types: compiled.types,
  exports: { use: compiled.exports[`use${types.indexOf(type)}`] },
  ...more,
});
const RAISED = { version: '1.3.0' };
const NOT_RAISED = ['HOST_VERSION: the host interface grew, so raise the minor number of 1.2.0'];

test.each(BROKEN)('%s may not become %s, whatever the version', (was, now, line) => {
  expect(hostBreaks(host(was), host(now, RAISED))).toEqual([`host use${line}`]);
});

test.each(GROWN)('%s may become %s with a new minor version', (was, now) => {
  expect(hostBreaks(host(was), host(now, RAISED))).toEqual([]);
  expect(hostBreaks(host(was), host(now, { version: '1.2.1' }))).toEqual(NOT_RAISED);
});

test.each(SAME)('%s may become %s freely', (was, now) => {
  expect(hostBreaks(host(was), host(now))).toEqual([]);
});

test.each([
  [{ exports: {} }, 'host use: was removed'],
  [{ types: [] }, 'host Shape: was removed'],
  [{ lent: [] }, 'host react@19: is no longer shared'],
])('going to %j breaks, and coming from there needs a new minor version', (less, line) => {
  const [whole, part] = [host('() => void'), host('() => void', less)];
  expect(hostBreaks(whole, part)).toEqual([line]);
  expect(hostBreaks(part, whole)).toEqual(NOT_RAISED);
  expect(hostBreaks(part, { ...whole, ...RAISED })).toEqual([]);
});

test.each([
  [{ lent: ['react@20'], ...RAISED }, 'host react@19: is no longer shared'],
  [{ version: '2.2.0' }, 'HOST_VERSION: remotes built for 1.2.0 do not run on 2.2.0'],
  [{ version: '1.1.0' }, 'HOST_VERSION: remotes built for 1.2.0 do not run on 1.1.0'],
])('%j breaks built remotes', (change, line) => {
  expect(hostBreaks(host('() => void'), host('() => void', change))).toEqual([line]);
});
