import { expect, test } from '@jest/globals';
import { groupReadings, invoiceKeyOf, mergeReadings } from './merge-readings';
import { readingOf } from './reading-of';

test('the most trusted source gives each field, and disagreements are listed', () => {
  const lines = [{ name: '会议费' }];
  const { reading, sources, conflicts } = mergeReadings([
    readingOf('scan', { gross: '107.00', issueDate: '2026-01-02' }),
    readingOf('pdf', { gross: '106.00', buyerName: '示例 (虚构) 协会', remark: '甲', lines }),
    readingOf('xml', { gross: '106.00', buyerName: '示例（虚构）协会', remark: '乙' }),
  ]);
  expect(reading).toMatchObject({
    source: 'xml',
    gross: '106.00',
    issueDate: '2026-01-02',
    remark: '乙',
    net: null,
    lines,
  });
  expect(sources).toEqual({ gross: 'xml', buyerName: 'xml', remark: 'xml', issueDate: 'scan', lines: 'pdf' });
  const values = [
    { source: 'xml', value: '106.00' },
    { source: 'pdf', value: '106.00' },
    { source: 'scan', value: '107.00' },
  ];
  expect(conflicts).toEqual([{ field: 'gross', values }]);
});

test('two amounts from different sources give the third', () => {
  const { reading } = mergeReadings([
    readingOf('scan', { net: '0.10' }),
    readingOf('pdf', { gross: '0.30' }),
  ]);
  expect(reading.tax).toBe('0.20');
});

test('an invoice is known by its long number, or by its code and number together', () => {
  const long = '26990000000000000001';
  expect(invoiceKeyOf({ code: null, number: long })).toBe(long);
  expect(invoiceKeyOf({ code: '099002600111', number: '00012345' })).toBe('099002600111-00012345');
  expect(invoiceKeyOf({ code: null, number: '00012345' })).toBeUndefined();
  const numbers = [long, null, long, null];
  expect(
    groupReadings(numbers.map((number) => readingOf('pdf', { number }))).map(({ length }) => length),
  ).toEqual([2, 1, 1]);
});
