import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatDate } from './format-date';

test.each([
  1704412800,
  '1704412800',
  1704412800000,
  new Date('2024-01-05T00:00:00Z'),
  '2024-01-05T00:00:00.000Z',
  '2024-01-04T19:00:00-05:00',
  '2024-01-05 08:00:00',
  '2024/1/5 08:00',
])('%j is eight in the morning in Shanghai', (value) => {
  expect(formatDate(value)).toBe('2024-01-05 08:00:00');
});

test('a pattern can name the weekday in Chinese', () => {
  expect(formatDate('2024-01-07', 'YYYY年MM月DD日 dddd')).toBe('2024年01月07日 星期日');
  expect(formatDate('2024-01-07T16:00:00Z', 'dddd HH:mm')).toBe('星期一 00:00');
});

test.each([null, undefined, '', 'soon', '2023-02-29', '2024-01-05 25:00', Number.NaN, 1e20, new Date('x')])(
  '%p shows as nothing',
  (value) => {
    expect(formatDate(value)).toBe('');
  },
);

test('what it shows reads back as the same time', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e9, max: 2e9 }), (seconds) => {
      const shown = formatDate(seconds);
      expect([Date.parse(`${shown.replace(' ', 'T')}+08:00`), formatDate(shown)]).toEqual([
        seconds * 1000,
        shown,
      ]);
    }),
    { seed: 9 },
  );
});
