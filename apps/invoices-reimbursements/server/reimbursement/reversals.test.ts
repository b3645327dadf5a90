import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { invoiceXml } from '../../testing';
import { officeOf } from '../../testing/office';
import { upgrade } from '../../testing/stored';

const server = useServer();
const { office, invoices, forms, valuesOf, enter, approved, draft, advance, step, tryStep, now, drop } =
  officeOf(server);
const redOf = (blue, gross = '-106.00') => ({ gross, reversesNumber: blue.number });
const refill = async (form, claimed) =>
  forms('li').data('update', {
    id: form.id,
    version: (await now(form)).version,
    invoiceIds: claimed.map(({ id }) => id),
  });

const spent = async () => {
  const { tiles } = (await office.clients.finance.get('/api/user/dashboard')).data;
  return ['近 12 个月报销支出', '各类别已报销发票'].map(
    (name) => tiles.find(({ label }) => label === name).amount,
  );
};

test('a reversed invoice keeps its number, and is claimed only together with its 红字 invoice', async () => {
  const blue = await approved();
  const red = await approved(redOf(blue, '-6.00'));
  expect((await invoices('li').post('add', valuesOf({ number: blue.number }))).status).toBe(409);
  const form = await draft([blue]);
  expect((await tryStep('li', 'submit', form)).msg).toContain(`红字发票“${red.number}”须加入这张报销单`);
  await refill(form, [blue, red]);
  expect(await advance(form, 'paid')).toMatchObject({ payable: '100.00' });
});

test('an invoice that was paid, reversed and issued again is not paid again', async () => {
  const blue = await approved();
  await advance(await draft([blue]), 'paid');
  const red = await step('admin', 'approve', await enter(redOf(blue), 'finance'));
  expect(red.claimantId).toBe(office.ids.li);
  const reissued = await approved();
  const parked = await draft([red], { allowances: [{ name: '补助', amount: '200' }] });
  const form = await draft([reissued]);
  expect((await tryStep('li', 'submit', form)).msg).toContain(`已报销的发票“${blue.number}”已被红冲`);
  await forms('li').data('delete', { ids: [parked.id] });
  await refill(form, [reissued, red]);
  expect(await advance(form, 'paid')).toMatchObject({ payable: '0.00' });
  expect((await advance(await draft([await approved()]), 'paid')).payable).toBe('106.00');
});

test('a reversal that arrives on the way stops approval and payment, unless the bank may have paid already', async () => {
  const all = [];
  for (const status of ['endorsed', 'approved', 'approved']) {
    const blue = await approved();
    all.push({ blue, form: await advance(await draft([blue]), status) });
  }
  await step('cashier', 'exportPayments', all[2].form);
  for (const { blue } of all) await enter(redOf(blue));
  expect((await tryStep('finance', 'approve', all[0].form)).msg).toContain('已被红冲');
  for (const verb of ['exportPayments', 'pay'])
    expect((await tryStep('cashier', verb, all[1].form)).msg).toContain('已被红冲');
  expect((await step('cashier', 'pay', all[2].form)).status).toBe('paid');
});

test('its claimant cannot get rid of a 红字 invoice, nor a colleague plant one', async () => {
  const blue = await approved();
  expect((await invoices('wu').post('add', valuesOf(redOf(blue)))).msg).toContain('是他人录入的');
  const red = await enter(redOf(blue));
  const { id, version } = red;
  const replies = [
    await invoices('li').post('delete', { ids: [id] }),
    await tryStep('li', 'void', red, { reason: '不要了' }),
    await invoices('li').post('update', { id, version, reversesNumber: '26990000000099999999' }),
    await invoices('li').post('update', { id, version, gross: '106', reversesNumber: null }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([409, 403, 422, 422]);
  const { originalIds } = await drop('红.xml', invoiceXml({ gross: '-106.00', reversesNumber: blue.number }));
  expect((await invoices('li').post('add', valuesOf({ originalIds }))).msg).toContain('原件是红字发票');
  await step('finance', 'void', red, { reason: '录错' });
  expect((await advance(await draft([blue]), 'submitted')).status).toBe('submitted');
});

test('a 红字 invoice on a form that could still be withdrawn does not let the next be paid', async () => {
  const blue = await approved();
  await advance(await draft([blue]), 'paid');
  const offset = await advance(
    await draft([await approved(redOf(blue))], { allowances: [{ name: '补助', amount: '106' }] }),
    'approved',
  );
  const next = await advance(await draft([await approved()]), 'approved');
  expect((await tryStep('cashier', 'pay', next)).msg).toContain(`同时付含有红字发票`);
  const records = [next, offset].map(({ id, version }) => ({ id, version }));
  expect(await forms('cashier').data('pay', { records })).toEqual({ count: 2 });
});

test('money paid back settles a reversal that no claim could absorb', async () => {
  const blue = await approved();
  await advance(await draft([blue]), 'paid');
  const [red, small] = [await approved(redOf(blue)), await approved({ gross: '30' })];
  await expect(draft([small, red])).rejects.toThrow('登记退款');
  expect([
    (await tryStep('li', 'refund', red)).status,
    (await tryStep('cashier', 'refund', small)).status,
  ]).toEqual([403, 409]);
  await step('cashier', 'refund', red);
  expect((await forms('li').data('selectClaimable')).last.payeeName).toBe('示例li');
  expect((await advance(await draft([small]), 'paid')).payable).toBe('30.00');
  expect((await forms('li').list()).map(({ amount }) => amount)).toEqual(['106.00', '-106.00', '30.00']);
  expect(await spent()).toEqual(['30.00', '30.00']);
});

test("a 查验 and a refund refresh colleagues' open lists of forms", async () => {
  const announced = async () => (await office.clients.finance.get('/api/events')).data.reimbursement;
  const blue = await approved();
  await advance(await draft([blue]), 'paid');
  const red = await approved(redOf(blue));
  const before = await announced();
  await step('finance', 'verify', red, { verification: 'consistent' });
  expect(await announced()).toBe(before + 1);
  await step('cashier', 'refund', red);
  expect(await announced()).toBe(before + 2);
});

test('a 红字 invoice that came first passes to whoever enters the one that it reverses', async () => {
  const number = '26990000000000123456';
  const red = await enter(redOf({ number }, '-6'), 'finance');
  const blue = await approved({ number });
  expect((await advance(await draft([blue, await step('admin', 'approve', red)]), 'paid')).payable).toBe(
    '100.00',
  );
});

test('nothing is refunded that was never paid', async () => {
  const blue = await approved();
  const reds = [await approved(redOf(blue)), await approved(redOf({ number: '26990000000000123456' }))];
  for (const red of reds) expect((await tryStep('cashier', 'refund', red)).msg).toContain('没有付过款');
});

test('a reversed invoice is voided only with its 红字 invoices, and keeps its number until then', async () => {
  const blue = await enter();
  const red = await enter(redOf(blue));
  const { id, version } = blue;
  for (const reply of [
    await tryStep('li', 'void', blue, { reason: '不要了' }),
    await tryStep('finance', 'void', blue, { reason: '不要了' }),
    await invoices('li').post('delete', { ids: [id] }),
    await invoices('li').post('update', { id, version, number: '26990000000099999999' }),
  ])
    expect(reply.msg).toContain(`已被红字发票“${red.number}”红冲`);
  const records = [blue, red].map((each) => ({ id: each.id, version: each.version }));
  await invoices('finance').data('void', { records, reason: '整张红冲' });
  expect((await invoices('li').post('add', valuesOf(redOf(blue)))).msg).toContain('已作废');
  const binned = await enter();
  await invoices('li').data('delete', { ids: [binned.id] });
  expect((await invoices('li').post('add', valuesOf(redOf(binned)))).msg).toContain('回收站');
  expect((await invoices('li').data('selectTotals')).gross).toBe('0.00');
});

test('红字 invoices never come to more than their original, in whichever order they are typed', async () => {
  const blue = await enter({ gross: '500' });
  await enter(redOf(blue, '-400'));
  const { id, version } = await enter(redOf(blue, '-100'));
  const late = { number: '26990000000000123456' };
  for (const gross of ['-400', '-300']) await enter(redOf(late, gross));
  for (const reply of [
    await invoices('li').post('add', valuesOf(redOf(blue, '-0.01'))),
    await invoices('li').post('update', { id, version, gross: '-300' }),
    await invoices('li').post('update', { id: blue.id, version: 1, gross: '499.99' }),
    await invoices('li').post('add', valuesOf({ ...late, gross: '500' })),
  ])
    expect(reply.data.fields).toEqual([{ field: 'gross', message: expect.stringContaining('红字发票却有') }]);
  await server.setAll('invoice', { gross: -30_000 }, { id });
  expect((await tryStep('finance', 'approve', { id })).msg).toContain('却有 700.00 元');
});

test('whoever entered a 红字 invoice for a claimant neither verifies nor approves it', async () => {
  const red = await enter(redOf(await approved()), 'finance');
  for (const [verb, more] of [['approve'], ['verify', { verification: 'consistent' }]])
    expect((await tryStep('finance', verb, red, more)).msg).toContain('是您录入的');
  const queued = async (login) => (await invoices(login).data('selectQueue')).totalElements;
  expect([await queued('finance'), await queued('admin')]).toEqual([0, 1]);
});

test('stored refunds come off the spending, unless their original is still to be paid', async () => {
  const [paid, unpaid] = [await approved({ gross: '3405.04' }), await approved({ gross: '700' })];
  await advance(await draft([paid]), 'paid');
  const [real, mistaken] = [await approved(redOf(paid, '-325.04')), await approved(redOf(unpaid, '-700'))];
  const { paidOn } = await now(paid);
  for (const { id } of [real, mistaken]) await server.setAll('invoice', { status: 'paid', paidOn }, { id });
  await upgrade(server);
  expect(await spent()).toEqual(['3080.00', '3080.00']);
  expect(await now(mistaken)).toMatchObject({ status: 'approved', paidOn: null });
  expect((await tryStep('li', 'submit', await draft([unpaid]))).msg).toContain('已被红冲');
});

test('a stored 红字 invoice whose original was voided is voided too, refunded or not', async () => {
  for (const status of ['approved', 'paid']) {
    const blue = await approved({ gross: '700' });
    const { id } = await approved(redOf(blue, '-700'));
    await server.setAll('invoice', { status: 'void' }, { id: blue.id });
    await server.setAll('invoice', { status }, { id });
  }
  await upgrade(server);
  expect((await invoices('finance').data('selectTotals')).gross).toBe('0.00');
  expect(await forms('finance').list()).toEqual([]);
});

test('refunds add up to no more than was paid, where a part was waived', async () => {
  const blue = await approved({ gross: '1000' });
  const { paidOn } = await advance(await draft([blue], { waived: '400' }), 'paid');
  for (const gross of ['-500', '-300', '-200']) {
    const red = await approved(redOf(blue, gross));
    expect((await tryStep('cashier', 'refund', red, { paidOn: '2001-01-01' })).msg).toContain('不能早于');
    await step('cashier', 'refund', red, { paidOn, voucherNumber: '收-1' });
  }
  const booked = await forms('finance').list();
  expect(booked.map(({ amount }) => amount)).toEqual(['600.00', '-500.00', '-100.00', '0.00']);
  expect(booked[2]).toMatchObject({
    voucherNumber: '收-1',
    purpose: expect.stringContaining('200.00 元原为自付'),
  });
});
