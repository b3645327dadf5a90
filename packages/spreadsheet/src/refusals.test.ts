import * as XLSX from '@e965/xlsx';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from './formats/grid';
import { vocabularyOf } from './headers';
import { extractTable } from './layout/extract-table';
import { MAX_COLUMNS, MAX_LINE_LENGTH, MAX_ROWS, MAX_UNPACKED_BYTES } from './limits';
import { UnreadableFile } from './refusals';
import { workbook } from './testing';
import { parse, rawWorkbook, textRow, zip } from './testing/fixtures';

const ROWS = [['名称'], ...Array.from({ length: 200 }, (_, index) => [`公司${index}`])];
const SHEET = `<sheetData>${textRow(1, '名称')}${textRow(2, 'abc')}</sheetData>`;
const xls = () => workbook({ 名单: ROWS }, { bookType: 'xls' });

function compoundFile(name, content = Buffer.alloc(64)) {
  const file = XLSX.CFB.utils.cfb_new();
  XLSX.CFB.utils.cfb_add(file, name, content);
  return XLSX.CFB.write(file, { type: 'buffer' });
}

function encryptedXls() {
  const records = Buffer.from(XLSX.CFB.find(XLSX.CFB.read(xls(), { type: 'buffer' }), 'Workbook').content);
  const filePass = Buffer.from('2f000600000012345678', 'hex');
  return compoundFile('Workbook', Buffer.concat([records.subarray(0, 20), filePass, records.subarray(20)]));
}

async function declaringSize(size) {
  const content = await rawWorkbook(SHEET);
  content.writeUInt32LE(size, content.lastIndexOf('PK\x01\x02') + 24);
  return content;
}

async function withChangedByte() {
  const content = await rawWorkbook(SHEET, false);
  content.write('x', content.indexOf('abc'));
  return content;
}

test.each<[string, string, () => Buffer | string | Promise<Buffer>]>([
  ['blank text', '是空的', () => '\ufeff \r\n,,\r\n'],
  ['a workbook of empty sheets', '是空的', () => workbook({ 名单: [] })],
  ['too many columns', `超过 ${MAX_COLUMNS} 列`, () => 'a,'.repeat(MAX_COLUMNS + 1)],
  [
    'a page of endless spans',
    `超过 ${MAX_COLUMNS} 列`,
    () => `<table><tr>${'<td colspan=256>'.repeat(50_000)}甲</table>`,
  ],
  ['an endless line', '第 2 行过长', () => `名称,电话\r\n甲${','.repeat(MAX_LINE_LENGTH)}`],
  ['XML nested too deep', '损坏', () => rawWorkbook(SHEET + '<a>'.repeat(200) + '</a>'.repeat(200))],
  ['a workbook that unpacks too large', '解压后', () => declaringSize(MAX_UNPACKED_BYTES + 1)],
  ['a workbook that inflates past its declared size', '损坏', () => declaringSize(10)],
  ['an encrypted .xlsx', '加密', () => compoundFile('EncryptedPackage')],
  ['an encrypted .xls', '加密', encryptedXls],
  ['a truncated .xlsx', '损坏', () => workbook({ 名单: ROWS }).subarray(0, -200)],
  ['a truncated .xls', '损坏', () => xls().subarray(0, -2000)],
  ['a changed byte', '损坏', withChangedByte],
  ['broken XML', '损坏', () => rawWorkbook('<sheetData><row>')],
  ['a PDF', 'PDF', () => '%PDF-1.7\n'],
  ['a picture', '图片', () => Buffer.from('89504e470d0a1a0a', 'hex')],
  ['a .docx', 'Word', () => zip({ 'word/document.xml': '<a/>' })],
  ['a .doc', 'Word', () => compoundFile('WordDocument')],
  ['another zip', '压缩包', () => zip({ '名单.csv': '名称' })],
  ['a page without a table', '网页', () => '<!doctype html><p>请登录</p>'],
  ['binary data', '二进制', () => Buffer.from(Array.from({ length: 999 }, (_, index) => index * 7))],
])('%s is refused by name', async (_, cause, build) => {
  await expect(parse(await build())).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    english: expect.stringMatching(/^[ -~]+$/),
  });
});

test('the row limit counts only data', () => {
  const read = (rows) => {
    const grid = new Grid();
    grid.add(1, ['名称']);
    for (let row = 0; row < rows; row++) grid.add(row + 2, [{ number: row }]);
    return extractTable(grid, vocabularyOf(['名称'])).rows.length;
  };
  expect(read(MAX_ROWS)).toBe(MAX_ROWS);
  expect(() => read(MAX_ROWS + 1)).toThrow(`超过 ${MAX_ROWS} 行`);
});

test('a workbook with a damaged byte is refused or reads as before', async () => {
  const intact = workbook({
    名单: [
      ['名称', '成立日期'],
      ['甲', { t: 'n', v: 45296, z: 'yyyy-mm-dd' }],
    ],
  });
  const { cells } = await parse(intact);
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(intact.length - 1)), async (at) => {
      const content = Buffer.from(intact);
      content[at] ^= 0x04;
      const result = await parse(content).catch((error) => error);
      if (!(result instanceof UnreadableFile)) expect(result.cells).toEqual(cells);
    }),
    { seed: 5, numRuns: 60 },
  );
});
