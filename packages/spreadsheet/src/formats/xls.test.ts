import * as XLSX from '@e965/xlsx';
import { expect, test } from '@jest/globals';
import { workbook } from '../testing';
import { parse } from '../testing/fixtures';
import { openCompoundFile } from './compound-file';
import { checkStringTable } from './xls-strings';

const ROWS = [['名称'], ...Array.from({ length: 300 }, (_, index) => [`公司${index}`])];

function recordsOf(sheets) {
  return openCompoundFile(workbook(sheets, { bookType: 'xls' })).get('workbook')();
}

function compoundFile(streams) {
  const file = XLSX.CFB.utils.cfb_new();
  for (const [path, content] of Object.entries(streams)) XLSX.CFB.utils.cfb_add(file, path, content);
  return XLSX.CFB.write(file, { type: 'buffer' });
}

// Below 4,096 bytes a stream lies in small sectors; past 7 MB the header cannot list the whole table.
test.each([1, 4095, 4096, 8_000_000])('a stream of %d bytes comes out whole', (size) => {
  const content = Buffer.alloc(size, 'a pattern that no sector size divides');
  expect(
    openCompoundFile(compoundFile({ Data: content }))
      .get('data')()
      .equals(content),
  ).toBe(true);
});

test('sectors that run in a circle are refused', async () => {
  const content = compoundFile({ Workbook: recordsOf({ 名单: ROWS }) });
  const start = content.readUInt32LE(content.indexOf('Workbook', 0, 'utf16le') + 116);
  const table = (content.readUInt32LE(76) + 1) * 512;
  content.writeUInt32LE(start, table + (start + 1) * 4);
  await expect(parse(content)).rejects.toThrow('损坏');
});

test('a sheet that breaks off is refused, though another is whole', async () => {
  const records = recordsOf({ 封面: [['名称'], ['甲']], 名单: ROWS });
  const endOfSheet = records.lastIndexOf('0a000000', undefined, 'hex');
  await expect(parse(compoundFile({ Workbook: records.subarray(0, endOfSheet) }))).rejects.toThrow('损坏');
});

test('a string that claims more than its table holds is refused', async () => {
  const records = recordsOf({ 名单: ROWS });
  const text = records.indexOf('公司7', 0, 'utf16le');
  // With this flag, the first two characters are the length of a phonetic guide.
  records[text - 1] |= 4;
  await expect(parse(compoundFile({ Workbook: records }))).rejects.toThrow('损坏');
});

test('records that lose step are refused', async () => {
  const records = recordsOf({ 名单: ROWS });
  // The cell of row 8 claims no length, so its row number is taken for the next record's type.
  records.writeUInt16LE(0, records.indexOf('fd000a0007000000', 0, 'hex') + 2);
  await expect(parse(compoundFile({ Workbook: records }))).rejects.toThrow('损坏');
});

test('a string may go on in another record and width, but not break off', () => {
  const start = '09080000' + 'fc000d00' + '0100000001000000' + '0300' + '01' + '3275';
  expect(() => checkStringTable(Buffer.from(`${start}3c000300006162`, 'hex'))).not.toThrow();
  expect(() => checkStringTable(Buffer.from(`${start}3c0002000061`, 'hex'))).toThrow();
});

test('a document with an embedded workbook is still a document', async () => {
  const streams = { WordDocument: Buffer.alloc(64), '/ObjectPool/Workbook': recordsOf({ 名单: ROWS }) };
  await expect(parse(compoundFile(streams))).rejects.toThrow('Word');
});

test('a built-in Chinese date format makes a date', async () => {
  const records = recordsOf({ 名单: [['成立日期'], [{ t: 'n', v: 45296, z: 'm/d/yy' }]] });
  // The cell's XF record, whose format changes from 14 to 31.
  records.writeUInt16LE(31, records.lastIndexOf('e000140000000e00', undefined, 'hex') + 6);
  expect((await parse(compoundFile({ Workbook: records }))).cells).toEqual([[{ date: '2024-01-05' }]]);
});
