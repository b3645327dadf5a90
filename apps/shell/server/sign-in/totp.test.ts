import { expect, test } from '@jest/globals';
import { totpCode } from '@qmc/testing';
import fc from 'fast-check';
import { newTotpSecret, stepOfCode, totpAddress } from './totp';

// "12345678901234567890", the key of RFC 6238's appendix B.
const RFC_SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

test.each([
  [59, '94287082'],
  [1111111109, '07081804'],
  [1111111111, '14050471'],
  [1234567890, '89005924'],
  [2000000000, '69279037'],
  [20000000000, '65353130'],
])("the server and the tests' authenticator both give RFC 6238's code at %i", (seconds, eightDigits) => {
  const code = eightDigits.slice(2);
  expect(totpCode(RFC_SECRET, seconds * 1000)).toBe(code);
  expect(stepOfCode(RFC_SECRET, code, seconds * 1000)).toBe(Math.floor(seconds / 30));
});

test("a code counts for its own step and its neighbours', and no further", () => {
  const secrets = fc.stringMatching(/^[A-Z2-7]{32}$/);
  fc.assert(
    fc.property(
      secrets,
      fc.integer({ min: 1e6, max: 2e9 }),
      fc.integer({ min: -3, max: 3 }),
      (secret, at, drift) => {
        const step = Math.floor(at / 30) + drift;
        const found = stepOfCode(secret, totpCode(secret, step * 30_000), at * 1000);
        expect(found).toBe(Math.abs(drift) <= 1 ? step : undefined);
      },
    ),
    { seed: 6238, numRuns: 300 },
  );
});

test('a code may be spaced or full-width, and no other text passes or throws', () => {
  expect(stepOfCode(RFC_SECRET, ' ２８７ 082\n', 59_000)).toBe(1);
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary', maxLength: 8 }),
      (text) => stepOfCode(RFC_SECRET, text, 59_000) === undefined,
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('names stay text in the address that an app scans', () => {
  const secret = newTotpSecret();
  const url = new URL(totpAddress(secret, '协会: &secret=AAAA', 'li?x#'));
  expect([url.protocol, url.host, decodeURIComponent(url.pathname)]).toEqual(['otpauth:', 'totp', '/li?x#']);
  expect(url.searchParams.getAll('secret')).toEqual([secret]);
  expect(url.searchParams.get('issuer')).toBe('协会  &secret=AAAA');
});
