import { expect, test } from '@jest/globals';
import { readPeriod } from './periods';

test.each([
  ['period=month', '2028-02-29', '2028-02-01', '2028-02-29'],
  ['period=quarter', '2027-03-31', '2027-01-01', '2027-03-31'],
  ['period=quarter', '2027-10-01', '2027-10-01', '2027-10-01'],
  ['period=year', '2027-12-31', '2027-01-01', '2027-12-31'],
  ['period=last-year', '2027-01-01', '2026-01-01', '2026-12-31'],
  ['period=all', '2027-01-31', undefined, undefined],
  ['', '2027-01-31', '2026-02-01', '2027-01-31'],
  ['period=constructor&from=2026-02-30', '2027-01-31', '2026-02-01', '2027-01-31'],
  ['period=year&from=2026/3/5', '2027-01-31', '2026-03-05', undefined],
])('?%s, opened on %s, runs from %s to %s', (search, today, from, to) => {
  expect(readPeriod(new URLSearchParams(search), today).period).toEqual({ from, to });
});
