import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Cell } from '../table';
import { cellText } from './cell-text';
import { NO_RESULT } from './error-values';
import { readCell } from './read-cell';
import { dateToSerial } from './serial-dates';

const KINDS = ['text', 'code', 'date', 'number'] as const;

function reads(kind, cases: [Cell, string][]) {
  test.each(cases)('%j reads as %s', (cell, text) => expect(readCell(cell, kind, false)).toEqual({ text }));
}

function rejects(kind, cause: string, cells: Cell[]) {
  test.each(cells)(`%j is rejected: ${cause}`, (cell) =>
    expect(readCell(cell, kind, false).problem).toContain(cause),
  );
}

describe.each(KINDS)('any %s cell', (kind) => {
  test('is blank when it holds only a mark for nothing', () => {
    for (const cell of [
      null,
      '',
      ' 　\u200b',
      'N/A',
      'n/a',
      'Ｎ／Ａ',
      '-',
      '－',
      '--',
      '—',
      '/',
      '／',
      ' 无 ',
    ]) {
      expect(readCell(cell, kind, false)).toEqual({ text: null });
    }
  });
  rejects(kind, '错误值', [{ error: '#DIV/0!' }, '#N/A']);
  rejects(kind, '空字符', ['1\0']);
  rejects(kind, '没有计算结果', [{ error: NO_RESULT }]);

  test('gives either a text or a problem', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'0123456789-/.,:ET+ 年月日元') });
    const cell = fc.oneof(typed, fc.record({ number: fc.double({ noNaN: true, noDefaultInfinity: true }) }));
    fc.assert(
      fc.property(cell, (value) => void expect(Object.keys(readCell(value, kind, false))).toHaveLength(1)),
      { seed: 2, numRuns: 300 },
    );
  });
});

describe('text', () => {
  reads('text', [
    [' 甲（北京）公司\u200b', '甲（北京）公司'],
    ["'t Hooft", "'t Hooft"],
    ['无锡', '无锡'],
    [{ number: 0.1 + 0.2 }, '0.3'],
    [{ number: 0.15, shown: '15%' }, '15%'],
    [{ date: '2024-01-05' }, '2024-01-05'],
  ]);
  rejects('text', '15 位', [{ number: 911101086900177000 }, '9.11101E+17']);
});

describe('codes', () => {
  reads('code', [
    [{ number: 13800138000, shown: '1.38E+10' }, '13800138000'],
    [{ number: 999999999999999 }, '999999999999999'],
    [{ number: 123, shown: '000123' }, '000123'],
    ['13800138000.0', '13800138000'],
    ["'0123", '0123'],
    ['="0123"', '0123'],
    ['９１１１Ｂ', '9111B'],
    ['91110108690017E812', '91110108690017E812'],
  ]);
  rejects('code', '15 位', [{ number: 1e15 }, '9.11101E+17', '1.38E+10', '911101086900177024.0']);
  rejects('code', '当作了日期', [{ date: '2024-01-05' }]);
});

describe('dates', () => {
  const forms: Cell[] = [
    { date: '2024-01-05' },
    { number: 20240105 },
    { number: 45296.75 },
    ...[
      '2024/1/5',
      '2024.1.5',
      '20240105',
      '2024年1月5日',
      '２０２４－０１－０５',
      '45296',
      '2024/1/5 14:30',
    ],
    ...[
      '2024年1月5日 下午2:30:00',
      '2024-01-05T23:59:59',
      '2024-01-04T16:00:00.000Z',
      '2024-01-05T00:00:00+08:00',
    ],
  ];
  reads('date', [
    ...forms.map((cell): [Cell, string] => [cell, '2024-01-05']),
    ['25/1/2024', '2024-01-25'],
    ['1/25/2024 9:00 AM', '2024-01-25'],
    ['5.5.2024', '2024-05-05'],
  ]);
  rejects('date', '歧义', ['1/5/2024', '24/1/5', '24年1月5日']);
  rejects('date', '不是完整', ['2024', { number: 2024 }, { number: 2024.1 }, '202401', { number: 202401 }]);
  rejects('date', '不是有效', ['2024-02-30', '2024-02-30T00:00:00Z', '13/13/2024', '明天']);

  test('a serial number gives its day in either date system', () => {
    const days = fc.date({ min: new Date('1935-01-01'), max: new Date('2090-01-01'), noInvalidDate: true });
    fc.assert(
      fc.property(days, (day) => {
        const text = day.toISOString().slice(0, 10);
        const number = dateToSerial(text) ?? 0;
        expect(readCell({ number }, 'date', false)).toEqual({ text });
        expect(readCell({ number: number - 1462 }, 'date', true)).toEqual({ text });
      }),
      { seed: 3 },
    );
  });
});

describe('numbers', () => {
  reads('number', [
    ['¥1,234.50', '1234.5'],
    ['￥１２００元', '1200'],
    ['-1 234', '-1234'],
    ['1.5E+3', '1500'],
    ['0.30000000000000004', '0.3'],
    [{ number: 1.1 * 3 }, '3.3'],
    [{ number: 1e-7 }, '0.0000001'],
    [{ number: 1234.567, shown: '1,234.57' }, '1234.567'],
  ]);
  rejects('number', '歧义', ['1,5', '1.234,56', '1.234.567', '0,123']);
  rejects('number', '不是数字', ['12万', '约 5', '.']);
});

test('a sample shows a cell as the sheet does', () => {
  const cells = [
    null,
    ' 甲 ',
    { number: 5, shown: '005' },
    { number: 911101086900177000 },
    { error: '#REF!' },
  ];
  expect(cells.map(cellText)).toEqual(['', '甲', '005', '9.11101E+17', '#REF!']);
});
