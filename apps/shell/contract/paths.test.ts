import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { landingAddress } from './paths';

test('a page of this site is kept whole', () => {
  expect(landingAddress('/enterprise/list?a=1&b=%E4%B8%AD#c')).toBe('/enterprise/list?a=1&b=%E4%B8%AD#c');
});

test.each([
  undefined,
  '',
  'https://example.com/',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  '/login?redirect=/x',
  'javascript:1',
])('%j leads to the dashboard', (wanted) => {
  expect(landingAddress(wanted)).toBe('/audit/dashboard');
});

test('no address leaves the site', () => {
  const tricky = fc.string({
    unit: fc.constantFrom('/', '\\', '.', '..', '\t', '\n', '@', ':', '%2f', 'a.example', '?', '#'),
  });
  fc.assert(
    fc.property(
      tricky,
      (rest) => void expect(new URL(landingAddress(`/${rest}`), 'http://site').host).toBe('site'),
    ),
    { seed: 6, numRuns: 2000 },
  );
});
