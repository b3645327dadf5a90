import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { oneLine, useCommand } from '@qmc/testing/command';
import { invoiceOfd, invoicePdf, invoiceQrPng, invoiceXml, zipOf } from '../../testing';

const qmc = useCommand();

async function read(content, ...flags) {
  const result = await qmc.run(['invoice', 'read', await qmc.write('发票', content), ...flags]);
  expect(existsSync(qmc.path('data'))).toBe(false);
  return result;
}

const SCANNED = { code: null, number: '26990000000000000001', issueDate: '2026-03-05', gross: '1060.00' };
const WHOLE = {
  ...SCANNED,
  buyerName: '示例质量协会',
  sellerName: '虚构会务服务有限公司',
  net: '1000.00',
  tax: '60.00',
  lines: [{ name: '*会展服务*会议费', amount: '1000.00' }],
};
const allThree = async () =>
  zipOf({ 'a.pdf': await invoicePdf(), 'a.ofd': await invoiceOfd(), 'a.xml': invoiceXml() });

for (const [format, make, values] of [
  ['XML', invoiceXml, WHOLE],
  ['OFD', invoiceOfd, WHOLE],
  ['PDF', invoicePdf, WHOLE],
  ['a picture', invoiceQrPng, { ...SCANNED, net: null, lines: [] }],
  ["a zip of one invoice's files", allThree, WHOLE],
] as const) {
  test(`invoice read prints ${format} as JSON`, async () => {
    const { stdout, ...rest } = await read(await make(), '--json');
    expect(rest).toEqual({ code: 0, stderr: '' });
    expect(JSON.parse(stdout)).toMatchObject(values);
  });
}

test('several invoices need --all, and a bad member is a warning', async () => {
  const zip = await zipOf({
    'a.xml': invoiceXml(),
    'b.xml': invoiceXml({ number: '26990000000000000002' }),
    'c.txt': 'x',
  });
  expect(await read(zip, '--json')).toEqual(oneLine('发票 holds 2 invoices; add --all to print them all'));
  const { stdout, stderr } = await read(zip, '--json', '--all');
  expect(JSON.parse(stdout)).toMatchObject([WHOLE, { number: '26990000000000000002' }]);
  expect(stderr).toMatch(/^qmc: warning: c.txt: .*not an invoice.*\n$/);
});

test('without --json it prints a summary, and a refusal is one line', async () => {
  expect((await read(invoiceXml())).stdout).toMatch(/Gross: +1060.00\n[^]*会议费/);
  expect(await read(invoiceXml().subarray(0, 500))).toEqual(
    oneLine('发票: The file is damaged or incomplete'),
  );
});
