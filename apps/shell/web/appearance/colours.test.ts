import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { contrast, standingOut } from './colours';

test("contrast agrees with WCAG's known values", () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21, 1);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
});

test('any theme colour gives readable links, on light and dark, and a readable one is kept', () => {
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colour, fc.constantFrom('#ffffff', '#141414'), (theme, background) => {
      const link = standingOut(theme, background);
      expect(contrast(link, background)).toBeGreaterThanOrEqual(4.5);
      expect(link === theme).toBe(contrast(theme, background) >= 4.5);
    }),
    { seed: 10 },
  );
});
