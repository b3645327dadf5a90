import { expect, test } from '@jest/globals';
import { formatFen } from '@qmc/contract';
import fc from 'fast-check';
import { readQrText } from './qr-text';
import { readingSchema } from './reading';

const NUMBER = '26990000000000000001';

test.each([
  ['as printed', `01,31,,${NUMBER},4449.00,20260528,,B2B6`],
  ['with a trailing comma and a line end', `01,31,,${NUMBER},4449.00,20260528,,B2B6,\r\n`],
  ['without its empty fields', `01,31,${NUMBER},4449.00,20260528,B2B6`],
  ['without decimals', `01,31,,${NUMBER},4449,20260528,,B2B6`],
  ['through an input method', `０１，３１，，${NUMBER}，４４４９。00，20260528，，不2不6`],
  ["after a gun's prefix", `]Q101,31,,${NUMBER},4449.0,20260528`],
])('a 数电票 gives its gross amount %s', (_way, text) => {
  expect(readQrText(text)).toMatchObject({
    source: 'scan',
    kind: 'special',
    code: null,
    number: NUMBER,
    issueDate: '2026-05-28',
    net: null,
    tax: null,
    gross: '4449.00',
  });
});

test('an older invoice gives its net amount, and an unknown type gives none', () => {
  const text = (type) => `01,${type},099002600111,00012345,100.5,20200805,12345678901234567890,7257`;
  expect(readQrText(text('10'))).toMatchObject({
    kind: 'ordinary',
    code: '099002600111',
    number: '00012345',
    net: '100.50',
    gross: null,
  });
  expect(readQrText(text('99'))).toMatchObject({ kind: null, number: '00012345', net: null, gross: null });
});

test.each([
  '',
  'https://example.test/01,31',
  `01,31,,${NUMBER.slice(1)},1.00,20260528,,B2B6`,
  '01,10,,00012345,1.00,20260528,,B2B6',
  `01,31,,${NUMBER},1.00,20260230,,B2B6`,
  `01,31,,${NUMBER},1.00,202605`,
  `01,31,,${NUMBER},20260528,,B2B6`,
  `01,31,,${NUMBER},1,234.00,20260528,,B2B6`,
  `01,31,,${NUMBER},1.00,20260528,,B2B6`.repeat(2),
])('%j is not an invoice', (text) => {
  expect(readQrText(text)).toBeUndefined();
});

test('any number and amount survive any mix of full-width characters', () => {
  const widen = (char) => (char === '.' ? '。' : String.fromCharCode(char.charCodeAt(0) + 0xfee0));
  const mix = fc.array(fc.boolean(), { minLength: 70, maxLength: 70 });
  fc.assert(
    fc.property(fc.stringMatching(/^\d{20}$/), fc.integer(), mix, (number, fen, wide) => {
      const gross = formatFen(fen);
      const text = [...`01,32,,${number},${gross},20260101,,AB12`].map((char, at) =>
        wide[at] ? widen(char) : char,
      );
      expect(readingSchema.parse(readQrText(text.join('')))).toMatchObject({ number, gross });
    }),
    { seed: 1 },
  );
});
