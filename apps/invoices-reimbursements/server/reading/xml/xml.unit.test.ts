import { expect, test } from '@jest/globals';
import { formatFen } from '@qmc/contract';
import fc from 'fast-check';
import { inventedInvoice, invoiceXml } from '../../../testing';
import { FULL, resultOf } from '../../../testing/outcomes';
import { xbrl } from '../../../testing/xml';

const BLUE = '26990000000000000009';
const text = (values) => invoiceXml(values).toString();

test('a 数电票 gives every field', async () => {
  expect(await resultOf(invoiceXml(FULL))).toEqual([inventedInvoice(FULL)]);
});

test.each([
  ['a byte order mark and Windows line ends', (xml) => `\ufeff${xml.replaceAll('\n', '\r\n')}`],
  ['blank lines before it', (xml) => `\n\n${xml}`],
  ['UTF-16', (xml) => Buffer.from(`\ufeff${xml}`, 'utf16le')],
  ['a namespace prefix', (xml) => xml.replace(/<(\/?)(?=\w)/g, '<$1e:')],
  ['CDATA', (xml) => xml.replace(FULL.buyerName, `<![CDATA[${FULL.buyerName}]]>`)],
  ['a time after the date', (xml) => xml.replace('2026-02-28', '2026-02-28 23:59:01')],
  ['amounts written otherwise', (xml) => xml.replace('4675.00', '4,675').replace('277.83', '277.830000')],
])('the same invoice is read with %s', async (_way, change) => {
  expect(await resultOf(change(text(FULL)))).toEqual([inventedInvoice(FULL)]);
});

test('a file saved as GBK is read', async () => {
  const ascii = text({ buyerName: '@' }).replace(/[^\n -~]/g, '');
  const [reading] = await resultOf(Buffer.from(ascii.replace('@', '\xb8\xf6\xc8\xcb'), 'latin1'));
  expect(reading.buyerName).toBe('个人');
});

test('what is missing or malformed stays empty', async () => {
  const values = {
    issueDate: '2026-02-30',
    buyerTaxId: '无',
    sellerName: ' ',
    net: '1.005',
    tax: '约六元',
    gross: '7.00',
  };
  expect(await resultOf(invoiceXml(values))).toMatchObject([
    { issueDate: null, buyerTaxId: null, sellerName: null, net: null, tax: null, gross: '7.00' },
  ]);
});

test('an exempt invoice has no tax', async () => {
  const values = { net: '.5', tax: '***', lines: [{ rate: '免税' }] };
  expect(await resultOf(invoiceXml(values))).toMatchObject([
    { net: '0.50', tax: '0.00', gross: '0.50', lines: [{ rate: '免税', tax: '0.00' }] },
  ]);
});

test.each([
  [{ reversesNumber: BLUE }, null, BLUE],
  [{ remark: `被红冲蓝字数电发票号码：${BLUE} 红字发票信息确认单编号：99000000000000000000` }, null, BLUE],
  [{ remark: '对应正数发票代码:099002600111号码:00012345' }, '099002600111', '00012345'],
  [{ remark: `另见发票号码：${BLUE}` }, null, null],
])('a 红字 invoice with %j', async (values, reversesCode, reversesNumber) => {
  expect(await resultOf(invoiceXml({ net: '-100.00', ...values }))).toMatchObject([
    { gross: '-106.00', reversesCode, reversesNumber },
  ]);
});

test.each(['railway', 'air'])('the XBRL of a %s ticket is read', async (kind) => {
  const ticket = inventedInvoice({ kind, net: '100.00', tax: '9.00', sellerTaxId: null, lines: [] });
  expect(await resultOf(xbrl(ticket))).toEqual([ticket]);
});

test('invoices under one root are read apart', async () => {
  const bodies = [FULL, {}].map((values) => text(values).replace(/<\?.*\?>/, ''));
  expect(await resultOf(`<List>${bodies.join('')}</List>`)).toEqual([
    inventedInvoice(FULL),
    inventedInvoice(),
  ]);
});

test('text loses its control characters, and lines stop at 2,000', async () => {
  const [reading] = await resultOf(
    invoiceXml({ buyerName: ' 示例\u202e协会\t\u0085分会\n', lines: Array(2001).fill({}) }),
  );
  expect(reading.buyerName).toBe('示例协会 分会');
  expect(reading.lines).toHaveLength(2000);
});

test('any name and amounts come back as written', async () => {
  const name = fc.stringMatching(/^[!-~\u4e00-\u4eff（）]{1,40}$/);
  await fc.assert(
    fc.asyncProperty(name, fc.integer(), fc.integer(), async (sellerName, net, tax) => {
      const values = { sellerName, net: formatFen(net), tax: formatFen(tax) };
      expect(await resultOf(invoiceXml(values))).toMatchObject([{ ...values, gross: formatFen(net + tax) }]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['entities', '<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><EInvoice>&d;</EInvoice>', /entities/],
  ['another document', '<order><Amount>1.00</Amount></order>', /not an invoice/],
  ['an invoice without values', '<EInvoice><EInvoiceData/></EInvoice>', /not an invoice/],
  ['a web page', '<!DOCTYPE html><html><p>请登录', /not an invoice/],
  ['half a file', text().slice(0, 900), /damaged/],
  ['deep nesting', '<a>'.repeat(100), /too many elements or levels/],
  ['endless elements', `<a>${'<b/>'.repeat(200_001)}</a>`, /too many elements or levels/],
])('XML with %s is refused', async (_what, xml, cause) => {
  expect(await resultOf(xml)).toMatch(cause);
});
