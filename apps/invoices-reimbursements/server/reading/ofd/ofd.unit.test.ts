import { expect, test } from '@jest/globals';
import { inventedInvoice, invoiceOfd, zipOf } from '../../../testing';
import { ofdParts } from '../../../testing/ofd';
import { FULL, OLDER, resultOf } from '../../../testing/outcomes';
import { sheetsOf } from '../../../testing/sheets';
import { originalXml } from '../../../testing/xml';

const expected = (values) => [{ ...inventedInvoice(values), source: 'ofd' }];
const older = inventedInvoice(OLDER);

test.each([
  ['tagged', FULL],
  ['attached', OLDER],
  ['xbrl', OLDER],
  ['plain', FULL],
  ['plain', OLDER],
])('the %s layout gives every field', async (layout, values) => {
  expect(await resultOf(invoiceOfd(values, layout))).toEqual(expected(values));
});

test('tags give the items of several pages, even where the pages alone would not', async () => {
  // Items that do not add up are dropped by the reading of pages, so these come from the tags.
  const lines = Array.from({ length: 12 }, (_, index) => ({
    name: `*会展服务*第${index}场会议的场地费`,
    amount: '1.00',
  }));
  expect(await resultOf(invoiceOfd({ lines }))).toEqual(expected({ lines }));
});

test('an attachment is trusted over the page', async () => {
  const page = sheetsOf({ ...older, buyerName: '页面上的名称' });
  expect(await resultOf(zipOf(ofdParts(page, { attachment: originalXml(older) })))).toEqual(expected(OLDER));
});

test('parts are found by absolute paths, backslashes and any case', async () => {
  const parts = ofdParts([[]], { attachment: originalXml(older) });
  parts['OFD.xml'] = parts['OFD.xml'].replace('Doc_0/', '/DOC_0/');
  parts['Doc_0/Data/List.xml'] = parts['Doc_0/Data/List.xml'].replace(
    'invoice.xml',
    '\\doc_0\\data\\Invoice.xml',
  );
  expect(await resultOf(zipOf(parts))).toEqual(expected({ ...OLDER, kind: null }));
});

test('the summary in OFD.xml is read when there is nothing else', async () => {
  const parts = ofdParts([[]]);
  const data = Object.entries({ 发票号码: FULL.number, 合计金额: '10.00', 合计税额: '0.60' })
    .map(([name, value]) => `<ofd:CustomData Name="${name}">${value}</ofd:CustomData>`)
    .join('');
  parts['OFD.xml'] = parts['OFD.xml'].replace('<ofd:DocRoot>', `${data}$&`);
  expect(await resultOf(zipOf(parts))).toMatchObject([
    { number: FULL.number, gross: '10.60', buyerName: null },
  ]);
});

test('another document, a missing part and entities are refused', async () => {
  const notice = ofdParts([[{ text: '会议通知', x: 10, y: 10, size: 5 }]]);
  expect(await resultOf(zipOf(notice))).toMatch('not an invoice');
  expect(await resultOf(zipOf({ 'OFD.xml': notice['OFD.xml'] }))).toMatch('damaged');
  const attachment = '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>';
  expect(await resultOf(zipOf(ofdParts([[]], { attachment })))).toMatch('entities');
});
