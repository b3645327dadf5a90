import { expect, test } from '@jest/globals';
import { runsOf, shortened, ticksUpTo } from './scale';

test.each([
  [0, false, [0, 1]],
  [0.55, false, [0, 0.2, 0.4, 0.6]],
  [1, true, [0, 1]],
  [3, true, [0, 1, 2, 3]],
  [100, false, [0, 50, 100]],
  [2300, true, [0, 1000, 2000, 3000]],
])('an axis up to %d (whole: %s) is marked at round values', (most, whole, ticks) => {
  expect(ticksUpTo(most, whole)).toEqual(ticks);
});

test('an axis always holds its highest value, in at most four steps', () => {
  for (let most = 0.0013; most < 1e13; most *= 1.37) {
    const ticks = ticksUpTo(most);
    expect(ticks.at(-1)).toBeGreaterThanOrEqual(most);
    expect(ticks.at(-2)).toBeLessThan(most);
    expect(ticks.length).toBeLessThanOrEqual(5);
  }
});

test('a name too long for its room is cut, and one that fits is not', () => {
  expect(shortened('新疆维吾尔自治区', 60)).toBe('新疆维吾…');
  expect(shortened('黑龙江省', 48)).toBe('黑龙江省');
});

test('a missing value breaks a line, and a zero does not', () => {
  expect(runsOf([null, 1, 0, null, null, 4])).toEqual([[1, 2], [5]]);
});
