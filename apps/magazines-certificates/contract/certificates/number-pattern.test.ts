import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { numberIn, patternProblem, seriesOf } from './number-pattern';

const FACTS = { issuedOn: '2024-02-29', level: '三级' };

test.each([
  ['QM-{年}-{序号4}', 7, 'QM-2024-0007'],
  ['{年}{月}{序号2}号（{等级}）', 123, '202402123号（三级）'],
  ['QM｛ 年 ｝｛序号３｝', 7, 'QM2024007'],
  ['QM-{序号}', 7, 'QM-0007'],
  ['QM-', 7, 'QM-0007'],
])('%s numbers serial %i as %s', (pattern, serial, number) => {
  expect([patternProblem(pattern), numberIn(seriesOf(pattern, FACTS), serial)]).toEqual([undefined, number]);
});

test.each([
  ['QM-{year}-{序号4}', '不能用“{year}”'],
  ['QM-{序号10}', '不能用“{序号10}”'],
  ['QM-{年-{序号4}', '花括号不成对'],
  ['{序号2}-{序号4}', '只能有一个序号'],
])('%s is refused', (pattern, cause) => {
  expect(patternProblem(pattern)).toContain(cause);
});

test('a pattern that is accepted leaves no placeholder, and gives each serial a number of its own', () => {
  const part = fc.constantFrom(
    '{年}',
    '{月}',
    '{等级}',
    '{序号}',
    '{序号1}',
    '{',
    '}',
    '｛',
    '$&',
    'Q',
    '0',
    '-',
  );
  const serials = fc.uniqueArray(fc.integer({ min: 1, max: 20_000 }), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(fc.array(part, { maxLength: 5 }), serials, (parts, pair) => {
      fc.pre(patternProblem(parts.join('')) === undefined);
      const [a, b] = pair.map((serial) => numberIn(seriesOf(parts.join(''), FACTS), serial));
      expect(a).not.toMatch(/[{}｛]/);
      expect(a).not.toBe(b);
    }),
    { seed: 4, numRuns: 300 },
  );
});
