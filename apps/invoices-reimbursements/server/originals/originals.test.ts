import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { invoiceOfd, invoicePdf, invoiceQrText, invoiceXml, qrPng, zipOf } from '../../testing';
import { officeOf } from '../../testing/office';
import { readInvoiceFiles } from '../reading/read-invoice-files';

const server = useServer();
const { office, invoices, enter, step, draft, advance, drop, entries } = officeOf(server);
const NUMBER = '26990000000000000001';
const fetchAs = (login, id) => office.clients[login].get(invoices(login).url(`original/${id}`));
const idsOf = ({ originals }) => originals.map(({ id }) => id);

test('the XML, OFD and PDF of one invoice become one invoice with three untouched originals, past a bad file', async () => {
  const files = {
    '甲.xml': invoiceXml(),
    '坏.pdf': Buffer.from('%PDF-1.4 cut'),
    '甲.ofd': await invoiceOfd(),
  };
  expect((await drop('批量.zip', await zipOf(files))).refused).toEqual([
    { fileName: '坏.pdf', message: expect.stringContaining('损坏') },
  ]);
  files['甲.pdf'] = await invoicePdf();
  for (const name of ['甲.pdf', '甲.xml']) await drop(name, files[name]);

  const [entry, ...others] = await entries();
  expect([others, await entries('wu')]).toEqual([[], []]);
  expect(entry).toMatchObject({
    values: { number: NUMBER, gross: '1060.00', typeId: 'digital-ordinary' },
    sources: { number: 'xml' },
    conflicts: [],
  });
  expect(
    (
      await invoices('wu').post('add', {
        ...entry.values,
        category: 'travel',
        departmentId: office.department.id,
        originalIds: idsOf(entry),
      })
    ).status,
  ).toBe(409);
  const { id } = await enter({ ...entry.values, originalIds: idsOf(entry) });
  expect(await invoices('li').data('selectEntries')).toMatchObject({
    entries: [],
    departmentId: office.department.id,
  });

  const { originals } = await invoices('finance').data('selectReview', { id });
  expect(originals.map(({ fileName }) => fileName)).toEqual(['甲.xml', '甲.ofd', '甲.pdf']);
  for (const each of originals)
    expect((await fetchAs('finance', each.id)).response.rawPayload.equals(files[each.fileName])).toBe(true);

  await enter({ number: '26990000000000000099' });
  const zipped = await readInvoiceFiles('all.zip', await invoices('finance').download('exportOriginals'));
  expect(zipped.map(({ name, content }) => [name, content?.equals(files[name])])).toEqual([
    ['甲.xml', true],
    ['甲.ofd', true],
    ['甲.pdf', true],
    ['没有原件的发票.txt', undefined],
  ]);
  expect((await invoices('wu').post('exportOriginals')).status).toBe(404);
});

test('a scan fills what its code says and no more, and a picture with no code fills nothing', async () => {
  for (let i = 0; i < 2; i += 1)
    await invoices('li').data('scan', { text: invoiceQrText().replaceAll(',', '，') });
  await drop('车票.png', await qrPng('not an invoice'));
  expect((await entries()).map(({ values, originals }) => [values, originals.length])).toEqual([
    [{ number: NUMBER, issueDate: '2026-03-05', gross: '1060.00', typeId: 'digital-ordinary' }, 1],
    [{}, 1],
  ]);
  expect((await invoices('li').post('scan', { text: '6901234567892' })).msg).toContain('不是发票二维码');
  expect((await invoices('li').post('scan', { text: `01,32,,${NUMBER},2.00,20261341,,A` })).msg).toContain(
    '号码或日期',
  );
});

test('a later file joins its own invoice, and no other', async () => {
  const [own, other] = [await enter({ number: NUMBER }), await enter()];
  const { originalIds } = await drop('甲.xml', invoiceXml());
  expect(await entries()).toMatchObject([{ duplicate: { invoiceId: own.id } }]);
  expect((await invoices('li').post('addOriginals', { id: other.id, originalIds })).msg).toContain(
    '是另一张发票',
  );
  await invoices('li').data('addOriginals', { id: own.id, originalIds });
  for (const login of ['li', 'wu']) {
    await drop('甲.xml', invoiceXml(), login);
    expect(await entries(login)).toMatchObject([{ duplicate: { invoiceId: null } }]);
  }
});

test('an original opens for its uploader, then for those who read its invoice or its form', async () => {
  const { originalIds } = await drop('甲.xml', invoiceXml());
  const readers = async () => {
    const replies = await Promise.all(
      ['li', 'wu', 'finance', 'head', 'boss'].map(async (login) => [
        login,
        (await fetchAs(login, originalIds[0])).status,
      ]),
    );
    return replies.filter(([, status]) => status === 200).map(([login]) => login);
  };
  expect(await readers()).toEqual(['li']);
  const entered = await step('finance', 'approve', await enter({ number: NUMBER, originalIds }));
  expect(await readers()).toEqual(['li', 'finance']);
  await advance(await draft([entered]), 'submitted');
  expect(await readers()).toEqual(['li', 'finance', 'head']);
});

test('waiting files go when their owner says so or after 30 days, and an original never does', async () => {
  const stored = async () => (await readdir(join(server.location.dataDir, 'uploads'))).length;
  const dropped = [];
  for (const digit of '123')
    dropped.push((await drop('甲.xml', invoiceXml({ number: NUMBER.slice(0, -1) + digit }))).originalIds);
  await enter({ number: NUMBER, originalIds: dropped[0] });
  await invoices('wu').data('discard', { originalIds: dropped.flat() });
  await invoices('li').data('discard', { originalIds: [...dropped[0], ...dropped[1]] });
  await server.runHourly();
  expect(await stored()).toBe(2);
  await server.setAll('invoiceOriginal', { createdAt: '2001-01-01' });
  await server.runHourly();
  expect([await stored(), (await fetchAs('li', dropped[0][0])).status]).toEqual([1, 200]);
});

test('lines stay out of lists and are read one original at a time, also those of an older store', async () => {
  await drop('甲.xml', invoiceXml({ lines: [{ name: '甲项' }, { name: '乙项' }] }));
  const [{ id, reading, lines }] = await server.rows('invoiceOriginal');
  await server.setAll('invoiceOriginal', {
    reading: JSON.stringify({ ...JSON.parse(reading), lines: JSON.parse(lines) }),
  });
  await server.upgrade(
    ['invoices-reimbursements/005-lines-apart'],
    ...['lines', 'line_sums'].map((column) => `alter table invoice_original drop column ${column}`),
  );
  expect(JSON.stringify(await entries())).not.toContain('甲项');
  expect(await invoices('li').data('selectLines', { originalId: id })).toMatchObject([
    { name: '甲项' },
    { name: '乙项' },
  ]);
  expect((await invoices('wu').post('selectLines', { originalId: id })).status).toBe(404);
  const entered = await enter({ ...(await entries())[0].values, originalIds: [id] });
  expect(JSON.stringify((await invoices('li').data('selectReview', { id: entered.id })).warnings)).toContain(
    '各行金额合计 2000.00',
  );
});

test('a file of far more text than an invoice is refused, and so are waiting files past their quota', async () => {
  const lines = Array.from({ length: 600 }, () => ({ name: '长'.repeat(900) }));
  expect((await drop('长.xml', invoiceXml({ lines }))).refused[0].message).toContain('文字远多于一张发票');
  await drop('甲.xml', invoiceXml());
  await server.setAll('upload', { bytes: 300 * 2 ** 20 });
  const other = invoiceXml({ number: '26990000000000000002' });
  expect((await drop('乙.xml', other)).refused[0].message).toContain('合计最多 300');
  expect((await drop('乙.xml', other, 'wu')).refused).toEqual([]);
});
