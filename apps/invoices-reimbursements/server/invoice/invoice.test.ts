import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { useServer } from '@qmc/testing';
import { invoice } from '../../contract';
import { invoiceXml, qrPng } from '../../testing';
import { officeOf, OURS } from '../../testing/office';

const server = useServer();
const { office, invoices, valuesOf, enter, approved, draft, advance, step, tryStep, now, drop } =
  officeOf(server);
const REASON = { reason: '原因' };
const warningsOf = async ({ id }) =>
  (await invoices('finance').data('selectReview', { id })).warnings.map(({ message }) => message);

test.each([
  [{ number: '123' }, 'number', '20 位数字，现在是 3 位'],
  [{ typeId: 'coded-special', number: '12345678' }, 'code', '10 位或 12 位'],
  [{ typeId: 'taxi', number: '000' }, 'number', '不能全是 0'],
  [{ net: '100', tax: '7' }, 'gross', '金额加税额是 107.00'],
  [{ net: '200' }, 'net', '同为正数'],
  [{ gross: '0' }, 'gross', '不能是 0'],
  [{ gross: '-5' }, 'reversesNumber', '须填写被红冲'],
  [{ gross: '-5', reversesNumber: '0' }, 'reversesNumber', '不能全是 0'],
  [{ gross: '-5', reversesNumber: '-' }, 'reversesNumber', '只能是字母和数字'],
  [{ typeId: 'gone' }, 'typeId', '不存在'],
])('%j is refused at its field', async (values, field, message) => {
  const { data } = await invoices('li').post('add', valuesOf(values));
  expect(data.fields).toEqual([{ field, message: expect.stringContaining(message) }]);
});

test('the server says whose it is and what the third amount is, and no input can', async () => {
  expect(await enter({ net: '100' })).toMatchObject({
    tax: '6.00',
    labels: { claimantId: '示例li', companyId: OURS.buyerName },
  });
  for (const name of ['claimantId', 'companyId', 'status', 'verification', 'reimbursementId', 'paidOn'])
    expect((await invoices('li').post('add', valuesOf({ [name]: office.ids.wu }))).msg).toContain(name);
});

test('each step is taken from exactly the states that its table names, and only an open invoice is edited', async () => {
  const reach = {
    pending: () => enter(),
    rejected: async () => step('finance', 'reject', await enter(), REASON),
    approved: () => approved(),
    void: async () => step('li', 'void', await enter(), REASON),
    claimed: async () => approved().then((each) => draft([each]).then(() => each)),
    paid: async () => approved().then(async (each) => advance(await draft([each]), 'paid').then(() => each)),
  };
  const allowed = {};
  for (const [status, make] of Object.entries(reach)) {
    allowed[status] = [];
    let record = await make();
    const attempts = ['approve', 'reject', 'resubmit', 'void', 'verify'].map((verb) => [
      verb,
      () =>
        tryStep(verb === 'resubmit' ? 'li' : 'finance', verb, record, {
          ...REASON,
          ...(verb === 'verify' && { verification: 'consistent' }),
        }),
    ]);
    attempts.push([
      'update',
      async () =>
        invoices('li').post('update', { id: record.id, version: (await now(record)).version, gross: '999' }),
    ]);
    for (const [verb, attempt] of attempts) {
      const reply = await attempt();
      expect([200, 409]).toContain(reply.status);
      if (reply.status === 200) [allowed[status], record] = [[...allowed[status], verb], await make()];
    }
  }
  expect(Object.keys(allowed).sort()).toEqual(Object.keys(invoice.fields.status.options).sort());
  expect(allowed).toEqual({
    pending: ['approve', 'reject', 'void', 'verify', 'update'],
    rejected: ['resubmit', 'void', 'verify', 'update'],
    approved: ['reject', 'void', 'verify'],
    void: [],
    claimed: ['verify'],
    paid: [],
  });
});

test('nobody audits their own, not even an administrator, and an auditor edits nobody else’s', async () => {
  const [own, others] = [await enter({}, 'admin'), await enter()];
  for (const [verb, more] of [['approve'], ['reject', REASON], ['verify', { verification: 'consistent' }]])
    expect((await tryStep('admin', verb, own, more)).msg).toContain('是您自己的');
  const records = [others, own].map(({ id, version }) => ({ id, version }));
  expect((await invoices('admin').post('approve', { records })).status).toBe(403);
  expect((await now(others)).status).toBe('pending');
  expect((await invoices('admin').data('selectQueue')).content.map((each) => each.invoice.id)).toEqual([
    others.id,
  ]);
  expect((await invoices('admin').post('update', { ...records[0], gross: '1' })).status).toBe(403);
  expect((await tryStep('cashier', 'void', others, REASON)).status).toBe(403);
});

test('what changed after the auditor read it is not approved, and loses its 查验', async () => {
  const { id, version } = await step('finance', 'verify', await enter(), { verification: 'missing' });
  expect((await tryStep('finance', 'approve', { id })).msg).toContain('查无此票');
  const edited = await invoices('li').data('update', { id, version, remark: '补充' });
  expect(edited).toMatchObject({ verification: 'missing', verifiedOn: today() });
  expect(await invoices('li').data('update', { id, version: edited.version, gross: '900' })).toMatchObject({
    verification: null,
  });
  expect((await invoices('finance').post('approve', { records: [{ id, version }] })).msg).toContain(
    '刚被示例li修改',
  );
});

test('a sound invoice has no warning, and each fault has its own', async () => {
  let serial = 10;
  const fromFile = async (inFile, typed = {}) => {
    const file = {
      ...OURS,
      number: `26990000000${(serial += 1)}0000000`,
      issueDate: today(),
      sellerName: `店${serial}`,
      sellerTaxId: '91110108690017781B',
      net: '100.00',
      tax: '6.00',
      gross: '106.00',
      ...inFile,
    };
    const { originalIds } = await drop('a.xml', invoiceXml(file));
    return enter({ ...file, lines: undefined, originalIds, ...typed });
  };
  const sound = await fromFile({});
  expect(await warningsOf(sound)).toEqual([]);
  for (const [inFile, typed, message] of [
    [{ buyerName: '个人' }, {}, '购买方是“个人”，不是“示例质量协会”'],
    [{ buyerTaxId: '1' }, {}, '购买方税号不是'],
    [{ issueDate: '2001-01-01' }, {}, '超过 365 天'],
    [{ issueDate: '2999-01-01' }, {}, '晚于录入当天'],
    [{ lines: [{ amount: '50.00', tax: '3.00' }] }, {}, '各行金额合计 50.00'],
    [{ lines: [{ rate: '13%' }] }, {}, '第 1 行的税额'],
    [{}, { sellerName: '别家' }, '销售方填的是“别家”，原件是“店'],
    [{ sellerTaxId: '91500102563638729E' }, {}, '没有通过校验'],
    [{ sellerName: sound.sellerName }, {}, '日期和金额都与这张相同'],
    [{ number: String(BigInt(sound.number) - 1n) }, {}, `与发票“${sound.number}”连号`],
  ])
    expect(await warningsOf(await fromFile(inFile, typed))).toEqual([expect.stringContaining(message)]);
  const { id } = await enter({ gross: '8', number: String(BigInt(sound.number) + 1n) }, 'wu');
  expect(JSON.stringify(await invoices('wu').data('selectReview', { id }))).toContain(
    '与另一张已录入的发票连号',
  );
  expect(await warningsOf(await enter({ gross: '7' }))).toEqual(['没有原件文件，请核对纸质发票']);
});

test('totals follow the filter and the scope, leave out void invoices, and know which tax is deductible', async () => {
  await enter({ gross: '0.10', tax: '0.01' });
  await enter({ gross: '0.20', tax: '0.02', typeId: 'digital-special', category: 'office' });
  await enter({ gross: '5.00' }, 'wu');
  await step('li', 'void', await enter(), REASON);
  expect(await invoices('li').data('selectTotals')).toEqual({
    count: 2,
    gross: '0.30',
    tax: '0.03',
    deductible: '0.02',
  });
  const travel = { filters: { category: 'travel', departmentId: office.parent.id } };
  expect(await invoices('finance').data('selectTotals', travel)).toEqual({
    count: 2,
    gross: '5.10',
    tax: '0.01',
    deductible: '0.00',
  });
  expect(await invoices('finance').list({ keyword: '示例wu' })).toMatchObject([{ gross: '5.00' }]);
});

test('the export and the zip hold what the totals count, and void invoices only when asked for', async () => {
  const withFile = async (number) =>
    enter({ number, originalIds: (await drop('a.xml', invoiceXml({ number }))).originalIds });
  const [kept, voided] = [await withFile('26990000000000100001'), await withFile('26990000000000200002')];
  await step('li', 'void', voided, REASON);
  const red = await enter({ gross: '-6', reversesNumber: kept.number }, 'finance');
  const exported = async (request) => {
    const [, ...rows] = await invoices('li').sheet('export', request);
    const zip = String(await invoices('li').download('exportOriginals', request));
    const numbers = rows.map(([number]) => number);
    return [numbers, [kept, voided].map(({ number }) => number).filter((each) => zip.includes(each))];
  };
  for (const request of [{}, { filters: { status: ['pending', 'void'] } }])
    expect(await exported(request)).toEqual([[red.number, kept.number], [kept.number]]);
  for (const request of [{ filters: { status: 'void' } }, { ids: [voided.id] }])
    expect(await exported(request)).toEqual([[voided.number], [voided.number]]);
});

test('a paper receipt that comes back in another guise is pointed out', async () => {
  const photo = await qrPng('no invoice');
  const receipt = async (values) =>
    enter({ typeId: 'taxi', originalIds: (await drop('票.png', photo)).originalIds, ...values });
  await receipt({ code: '111009981001', number: '01234567' });
  expect(await warningsOf(await receipt({ code: '1', number: '1234567' }))).toEqual(
    ['号码相同', '日期和金额都与这张相同', '同一个文件'].map((text) => expect.stringContaining(text)),
  );
  expect(
    (await invoices('wu').post('add', valuesOf({ typeId: 'fiscal', number: 'N O.1234567' }))).msg,
  ).toContain('请填写票面上的发票代码');
});

test('a failed 查验 is still shown after an edit, and after voiding and entering again', async () => {
  const { id, version, number } = await step('finance', 'verify', await enter(), { verification: 'missing' });
  const failure = '此前的查验结果是“查无此票”，请重新查验';
  expect(
    await warningsOf(await invoices('li').data('update', { id, version, issueDate: '2999-01-01' })),
  ).toContain(failure);
  await step('li', 'void', { id }, REASON);
  const again = await enter({ number });
  expect(await warningsOf(again)).toContain(failure);
  expect(
    await warningsOf(await step('finance', 'verify', again, { verification: 'consistent' })),
  ).not.toContain(failure);
});
