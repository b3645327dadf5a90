import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readCn, readIssn } from './serial-numbers';

test.each([
  ['0317-8471', '0317-8471'],
  ['issn 2434－561x', '2434-561X'],
  ['ＩＳＳＮ：０３７８—５９５５', '0378-5955'],
  ['03178471', '0317-8471'],
  ['0317-8472', undefined],
  ['0317-847', undefined],
  ['X317-8471', undefined],
])('the ISSN %s reads as %s', (typed, printed) => {
  expect(readIssn(typed)).toBe(printed);
});

test('seven digits take one check digit, which catches any wrong digit and any swap', () => {
  const place = fc.nat(6);
  fc.assert(
    fc.property(
      fc.array(fc.nat(9), { minLength: 7, maxLength: 7 }),
      place,
      place,
      fc.nat(9),
      (digits, a, b, other) => {
        const checks = [...'0123456789X'].filter((check) => readIssn(digits.join('') + check));
        expect(checks).toHaveLength(1);
        for (const changed of [digits.with(a, other), digits.with(a, digits[b]).with(b, digits[a])])
          expect(Boolean(readIssn(changed.join('') + checks[0]))).toBe(changed.join() === digits.join());
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});

test.each([
  ['CN 11－1234／tn', '11-1234/TN'],
  ['11-1234/G4', '11-1234/G4'],
  ['11-1234', '11-1234'],
  ['11-123/TN', undefined],
])('the CN number %s reads as %s', (typed, printed) => {
  expect(readCn(typed)).toBe(printed);
});
