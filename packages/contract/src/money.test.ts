import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fenOf, formatFen, groupYuan, parseFen } from './money';

test.each([
  ['2000', 200_000],
  ['￥1,234.5元', 123_450],
  ['０．０７', 7],
  ['19.990', 1999],
  ['-0', 0],
  ['0.001', undefined],
  ['1,23', undefined],
  ['1e3', undefined],
  ['', undefined],
])('"%s" is %s fen', (text, fen) => {
  expect(parseFen(text)).toBe(fen);
});

test('an amount reads back to the fen', () => {
  const amounts = fc.integer({ min: -(10 ** 14) + 1, max: 10 ** 14 - 1 });
  fc.assert(
    fc.property(
      amounts,
      (fen) => void expect([parseFen(groupYuan(formatFen(fen))), fenOf(formatFen(fen))]).toEqual([fen, fen]),
    ),
    { seed: 5 },
  );
});
