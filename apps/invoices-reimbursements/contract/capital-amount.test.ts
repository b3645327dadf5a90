import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { capitalAmount } from './capital-amount';

test.each([
  [140_950, '壹仟肆佰零玖元伍角'],
  [1_640_902, '壹万陆仟肆佰零玖元零贰分'],
  [32_504, '叁佰贰拾伍元零肆分'],
  [1, '壹分'],
  [0, '零元整'],
  [100, '壹元整'],
  [1000, '壹拾元整'],
  [10_000_100, '壹拾万零壹元整'],
  [10_700_053, '壹拾万柒仟元伍角叁分'],
  [10_000_000_100, '壹亿零壹元整'],
  [-1050, '负壹拾元伍角'],
])('%i fen is %s', (fen, text) => {
  expect(capitalAmount(fen)).toBe(text);
});

/** Left to right, as a person reads it. */
function readBack(text) {
  const small = { 拾: 1000, 佰: 10_000, 仟: 100_000, 角: 10, 分: 1 };
  let [done, group, digit] = [0, 0, 0];
  for (const character of text.replace(/[负整]/g, '')) {
    const large = { 亿: 1e8, 万: 1e4, 元: 1 }[character];
    if (large) [done, group, digit] = [done + (group + digit * 100) * large, 0, 0];
    else if (small[character]) [group, digit] = [group + digit * small[character], 0];
    else digit = '零壹贰叁肆伍陆柒捌玖'.indexOf(character);
  }
  return (text.startsWith('负') ? -1 : 1) * (done + group);
}

test('大写 reads back to its amount, with one 零 for each gap and 整 only after 元', () => {
  // Mostly zeros, which is where the rules are.
  const digits = fc
    .array(fc.constantFrom(0, 0, 0, 1, 4, 9), { minLength: 1, maxLength: 14, size: 'max' })
    .map((all) => Number(all.join('')));
  const amounts = fc.oneof(digits, fc.integer({ min: -(10 ** 14) + 1, max: 10 ** 14 - 1 }));
  fc.assert(
    fc.property(amounts, (fen) => {
      const text = capitalAmount(fen);
      expect(readBack(text)).toBe(fen);
      expect(text).not.toMatch(/零[零拾佰仟万亿角分]|.零元|零$/);
      expect(text.endsWith('元整')).toBe(fen % 100 === 0);
    }),
    { seed: 7, numRuns: 2000 },
  );
});
