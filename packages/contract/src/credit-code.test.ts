import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { creditCodeCheckCharacter, creditCodeProblem } from './credit-code';

const ALPHABET = Array.from('0123456789ABCDEFGHJKLMNPQRTUWXY');
const SEED = { seed: 32_100 };
const validCode = fc
  .string({ unit: fc.constantFrom(...ALPHABET), minLength: 17, maxLength: 17 })
  .map((body) => body + creditCodeCheckCharacter(body));

test('the worked example of GB 32100 is accepted', () => {
  expect(creditCodeProblem('91350100M000100Y43')).toBeUndefined();
});

test('a sum that divides evenly gives the check character 0', () => {
  expect(creditCodeCheckCharacter('00000000000000000')).toBe('0');
});

test('every valid code passes, and any one wrong character is caught', () => {
  fc.assert(
    fc.property(validCode, fc.nat(17), fc.constantFrom(...ALPHABET), (code, place, other) => {
      const typed = code.slice(0, place) + other + code.slice(place + 1);
      expect(creditCodeProblem(typed) === undefined).toBe(typed === code);
    }),
    { ...SEED, numRuns: 1000 },
  );
});

test('two swapped neighbours are caught', () => {
  fc.assert(
    fc.property(validCode, fc.nat(15), (code, place) => {
      const typed = code.slice(0, place) + code[place + 1] + code[place] + code.slice(place + 2);
      expect(creditCodeProblem(typed) === undefined).toBe(typed === code);
    }),
    SEED,
  );
});

test.each([
  ['91350100MO00100Y43', '第 10 位不能是“O”，是否应为“0”'],
  ['91350100M000100Y4', '现在是 17 位'],
  ['91350100M000100Y44', '校验位不符'],
  ['110108000000016', '旧的工商注册号'],
  ['9135😀100M000100Y43', '第 5 位不能是“😀”'],
])('%s is explained', (code, explanation) => {
  expect(creditCodeProblem(code)).toContain(explanation);
});
