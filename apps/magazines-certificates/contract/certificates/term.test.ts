import { expect, test } from '@jest/globals';
import { addDays } from '@qmc/contract';
import fc from 'fast-check';
import { lastDayOf, nextWindow, readWindows, windowsOf } from './term';

const SEEDED = { seed: 29, numRuns: 300 };
const days = fc
  .date({ min: new Date('1990-01-01'), max: new Date('2110-12-31'), noInvalidDate: true })
  .map((day) => day.toISOString().slice(0, 10));

test.each([
  ['2024-03-15', 36, '2027-03-14'],
  ['2024-01-01', 12, '2024-12-31'],
  ['2024-02-29', 36, '2027-02-28'],
  ['2024-02-29', 48, '2028-02-28'],
  ['2025-03-01', 36, '2028-02-29'],
  ['2024-08-31', 6, '2025-02-28'],
])('a term from %s of %i months ends on %s', (first, months, last) => {
  expect(lastDayOf(first, months)).toBe(last);
});

test('the day after a term has the date of its first day, or begins a month where there is no such date', () => {
  fc.assert(
    fc.property(days, fc.integer({ min: 1, max: 120 }), (first, months) => {
      const [year, month, day] = first.split('-').map(Number);
      const [nextYear, nextMonth, nextDay] = addDays(lastDayOf(first, months), 1).split('-').map(Number);
      const exists = new Date(Date.UTC(year, month - 1 + months, day)).getUTCDate() === day;
      expect([(nextYear - year) * 12 + nextMonth - month, nextDay]).toEqual(
        exists ? [months, day] : [months + 1, 1],
      );
    }),
    SEEDED,
  );
});

test('windows read the same however they are typed', () => {
  const bounds = fc.uniqueArray(fc.integer({ min: 1, max: 120 }), { minLength: 4, maxLength: 4 });
  const style = fc.tuple(
    fc.constantFrom('-', '—', '～', ' 至 ', '到', '–'),
    fc.constantFrom('、', '，', '; ', ' , '),
    fc.constantFrom('', '月', '个月'),
  );
  fc.assert(
    fc.property(bounds, style, fc.boolean(), (numbers, [dash, comma, unit], wide) => {
      const [a, b, c, d] = numbers.toSorted((x, y) => x - y);
      const text = `第${a}${dash}${b}${unit}${comma}${c}${dash}${d}${unit}`;
      const typed = wide
        ? text.replace(/\d/g, (digit) => String.fromCharCode(digit.charCodeAt(0) + 0xfee0))
        : text;
      expect(readWindows(typed)).toEqual([
        [a, b],
        [c, d],
      ]);
    }),
    SEEDED,
  );
});

test.each(['12-9', '9-12、12-14', '21-24、9-12', '0-3', '9 12', '每年', '9-'])(
  '“%s” is no list of windows',
  (text) => {
    expect(readWindows(text)).toBeUndefined();
  },
);

test('an audit settles the windows that had opened, and one past the expiry is never due', () => {
  const term = { termFrom: '2024-02-29', expiresOn: '2027-02-28', auditWindows: '9-12、21-24' };
  expect(windowsOf(term)).toEqual([
    { opensOn: '2024-10-29', dueOn: '2025-02-28' },
    { opensOn: '2025-10-29', dueOn: '2026-02-28' },
  ]);
  expect(
    [null, '2024-10-28', '2024-10-29', '2025-06-01', '2025-10-29'].map((day) => nextWindow(term, day)?.dueOn),
  ).toEqual(['2025-02-28', '2025-02-28', '2026-02-28', '2026-02-28', undefined]);
  expect(windowsOf({ ...term, expiresOn: '2025-12-31' })).toHaveLength(1);
});
