import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NO_RESULT } from '../cells/error-values';
import { readCell } from '../cells/read-cell';
import { openArchive } from '../formats/xlsx/archive';
import { bareParse, sheetRows } from '../testing';
import { parse } from '../testing/fixtures';
import type { OutputColumn } from './output-table';
import { writeTable } from './write-table';

const COLUMNS: OutputColumn[] = [
  { header: '名称', kind: 'text', hint: '填写"全称"' },
  { header: '信用代码', kind: 'code' },
  { header: '成立日期', kind: 'date' },
  { header: '金额', kind: 'number' },
];
const stream = (format, rows) => writeTable(format, { name: '名单', columns: COLUMNS, rows });
const write = (format, rows) => buffer(stream(format, [[], rows]));

describe.each(['xlsx', 'csv'])('%s', (format) => {
  test('every trimmed string comes back', async () => {
    const pieces = [...`'"=+-@＝,;|，\t\r\n <&>01E甲😀\x01`, '_x000D_', '_x005F', '123456789012'];
    const string = fc
      .oneof(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), fc.string({ unit: 'grapheme' }))
      .map((value) => value.trim())
      .filter((value) => readCell(value, 'text', false).text === value);
    await fc.assert(
      fc.asyncProperty(fc.array(string, { minLength: 20, maxLength: 30 }), async (strings) => {
        const all = ["'甲", "'=1", "''-1", '="1"', ...strings];
        const { cells } = await parse(
          await write(
            format,
            all.map((value) => [value, 'A1']),
          ),
        );
        expect(cells.map(([cell = null]) => readCell(cell, 'text', false).text)).toEqual(all);
      }),
      { seed: 6, numRuns: 30 },
    );
  });

  test('ids, dates and numbers come back, and rejected cells are rejected again', async () => {
    const rows = [
      ['甲', '001234567890123456', { date: '2024-01-05' }, { number: -1.5 }],
      ['乙', { number: 12, shown: '0012' }, { date: '1899-01-01' }, { number: 1234567890123 }],
      [{ number: 1e17 }, { number: 911101086900177000 }, { error: NO_RESULT }, { error: '#DIV/0!' }],
    ];
    const { cells } = await parse(await write(format, rows));
    expect(
      cells.map((row) => COLUMNS.map(({ kind }, at) => readCell(row[at] ?? null, kind, false).text)),
    ).toEqual([
      ['甲', '001234567890123456', '2024-01-05', '-1.5'],
      ['乙', '0012', '1899-01-01', '1234567890123'],
      [undefined, undefined, undefined, undefined],
    ]);
  });

  test('a failure of the rows fails the stream', async () => {
    async function* failing() {
      yield [['甲']];
      throw new Error('The database is gone');
    }
    await expect(buffer(stream(format, failing()))).rejects.toThrow('The database is gone');
  });

  test('rows are taken only as they are read, and no more once the stream is destroyed', async () => {
    const ending = new EventTarget();
    let taken = 0;
    function* endless() {
      try {
        for (;;) yield [[createHash('shake256', { outputLength: 8000 }).update(`${taken++}`).digest('hex')]];
      } finally {
        ending.dispatchEvent(new Event('end'));
      }
    }
    const output = stream(format, endless());
    while (taken === 0) if (output.read() === null) await once(output, 'readable');
    for (let turn = 0; turn < 2000; turn++) await new Promise(setImmediate);
    output.destroy();
    await once(ending, 'end');
    expect(taken).toBeLessThan(50);
  });
});

test('a CSV is marked as UTF-8, and guards formulas and long digits', async () => {
  const content = await write('csv', [
    ['=1+1', '0123', '1E5', { number: -5 }],
    ['＠甲', '123456789012', '\t1', null],
  ]);
  expect(content.toString()).toBe(
    `\ufeff名称,信用代码,成立日期,金额\r\n'=1+1,"0123\t","1E5\t",-5\r\n'＠甲,"123456789012\t","'\t1",\r\n`,
  );
});

test('another reader sees a workbook’s text, dates, numbers and errors', async () => {
  const content = await write('xlsx', [
    ['=1<&>\n😀', '0123', { date: '2024-01-05' }, { number: 2 }],
    [{ error: '#REF!' }],
  ]);
  expect(sheetRows(content).slice(1)).toEqual([
    ['=1<&>\n😀', '0123', '2024-01-05', 2],
    ['#REF!', null, null, null],
  ]);
});

test('a cell and a sheet name stay within what Excel opens', async () => {
  const longest = '甲'.repeat(32_767);
  const rows = [[[longest], ['😀'.repeat(20_000)]]];
  const { sheet, cells } = await parse(
    await buffer(writeTable('xlsx', { name: 'HISTORY', columns: COLUMNS, rows })),
  );
  expect(sheet).toBe('Sheet1');
  expect(cells.map(([cell]) => cell)).toEqual([longest, `${'😀'.repeat(16_378)}…（内容过长，已截断）`]);
});

test('a template has text columns, hints, drop-downs and notes, and reads back without remarks', async () => {
  const choices = Array.from({ length: 300 }, (_, index) => `地区${index}`);
  const columns: OutputColumn[] = [...COLUMNS, { header: '地区', kind: 'text', choices }];
  const notes = [
    ['名称', '信用代码'],
    ['必填', '18 位'],
  ];
  const content = await buffer(writeTable('xlsx', { name: '会员/名单', columns, rows: [], notes }));

  expect(bareParse(content).Workbook?.Sheets?.map(({ name, Hidden }) => [name, Hidden])).toEqual([
    ['会员 名单', 0],
    ['填写说明', 0],
    ['_下拉选项', 1],
  ]);
  const xml = await text((await openArchive(content)).text('xl/worksheets/sheet1.xml'));
  expect(xml).toContain('state="frozen"');
  expect(xml).toMatch(/<col min="2"[^>]* style="1"/);
  expect(xml).toMatch(/sqref="A2:A1048576"[^>]* prompt="填写&quot;全称&quot;"/);
  expect(xml).toMatch(/sqref="E2:E1048576"[^>]*"warning".*'_下拉选项'!\$E\$1:\$E\$300/);
  expect(await parse(content)).toMatchObject({ sheets: ['会员 名单'], rowCount: 0, remarks: [] });
});
