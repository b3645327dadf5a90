import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { billedCount, signedText } from './billing';
import { fillVariables, variableProblem, variablesOf } from './variables';

test('a value is put in as it stands, whatever it looks like', () => {
  const value = fc.oneof(fc.string(), fc.constantFrom('${b}', '$&', '$1', "$'"));
  fc.assert(
    fc.property(value, value, (a, b) => {
      const values = new Map(Object.entries({ a, b }));
      expect(fillVariables('${a}，${b}，${a}', values)).toBe(`${a}，${b}，${a}`);
    }),
    { seed: 1 },
  );
});

test('variables are listed once, and one without a value stays', () => {
  expect(variablesOf('${名称} ${year}', null, '${名称} $5 {x}')).toEqual(['名称', 'year']);
  expect(fillVariables('${constructor}', new Map())).toBe('${constructor}');
});

test.each(['${名称', '${ name }', '＄｛名称｝', '${}'])('%s is no whole variable', (text) => {
  expect(variableProblem(`您好${text}`)).toContain('不是完整的变量');
});

test.each([
  [70, 1],
  [71, 2],
  [134, 2],
  [135, 3],
  [500, 8],
])('%i characters with the signature are billed as %i', (length, count) => {
  expect(billedCount(signedText('协会', '字'.repeat(length - 4)))).toBe(count);
});
