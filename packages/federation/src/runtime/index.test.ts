import { expect, test } from '@jest/globals';
import { satisfies } from '.';

test.each([
  ['1.2.3', '^1.2.0', true],
  ['1.10.0', '^1.9.5', true],
  ['1.1.9', '^1.2.0', false],
  ['1.2.0', '^1.2.1', false],
  ['2.0.0', '^1.0.0', false],
  ['0.3.0', '^0.2.0', false],
  ['', '^1.0.0', false],
])('version "%s" within %s: %s', (version, range, within) => {
  expect(satisfies(version, range)).toBe(within);
});
