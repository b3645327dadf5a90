import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatInstant, parseDate, today } from './dates';

test('the day turns at midnight in Shanghai', () => {
  expect(today(new Date('2025-12-31T15:59:59Z'))).toBe('2025-12-31');
  expect(today(new Date('2025-12-31T16:00:00Z'))).toBe('2026-01-01');
  expect(formatInstant('2025-12-31T16:00:05.900Z')).toBe('2026-01-01 00:00:05');
});

test('every way of typing a day gives that day', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2199-12-31'), noInvalidDate: true });
  fc.assert(
    fc.property(days, (day) => {
      const iso = day.toISOString().slice(0, 10);
      const [y, m, d] = iso.split('-').map(Number);
      const fullWidth = iso.replace(/[\d-]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
      for (const typed of [
        iso,
        iso.replaceAll('-', ''),
        `${y}/${m}/${d}`,
        ` ${y}.${m}.${d} `,
        `${y}年${m}月${d}日`,
        fullWidth,
      ]) {
        expect(parseDate(typed)).toBe(iso);
      }
    }),
    { seed: 8 },
  );
});

test.each([
  '2023-02-29',
  '2024-13-01',
  '2024-04-31',
  '2024-00-10',
  '01/02/2024',
  '24-1-5',
  '2024115',
  '0024-01-05',
  '',
])('"%s" is impossible or ambiguous', (typed) => {
  expect(parseDate(typed)).toBeUndefined();
});
