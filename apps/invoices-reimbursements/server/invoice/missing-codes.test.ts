import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { officeOf } from '../../testing/office';
import { upgrade } from '../../testing/stored';

const server = useServer();
const { office, invoices, forms, valuesOf, enter, approved, draft, advance, step, tryStep, now } =
  officeOf(server);
const BARE = { typeId: 'taxi', number: '30456789', issueDate: '2026-12-15', gross: '58' };
const CODED = { ...BARE, code: '111002581001' };
const VAT = { ...CODED, typeId: 'coded-ordinary' };
const add = (values, login = 'li') => invoices(login).post('add', valuesOf(values));

test.each([
  [BARE, CODED],
  [CODED, BARE],
  [VAT, BARE],
  [BARE, VAT],
  [CODED, { ...BARE, code: '0', number: '030456789' }],
  [CODED, { ...BARE, gross: '59' }],
  [{ ...BARE, number: '111002581001 30456789' }, BARE],
  [BARE, { ...BARE, number: '1100258100-30456789' }],
  [BARE, { ...CODED, issueDate: '2026-12-16' }],
])('after %j, %j is the same receipt', async (first, second) => {
  await enter(first);
  for (const login of ['li', 'wu']) expect((await add(second, login)).data.reason).toBe('duplicate');
});

test('receipts that share a number are told apart by their codes, or by date and amount together', async () => {
  await enter(CODED);
  await enter({ ...CODED, code: '111002581002' });
  const { id, version } = await enter({ ...BARE, issueDate: '2026-11-02', gross: '23' });
  expect((await invoices('li').post('update', { id, version, gross: '58' })).data.reason).toBe('duplicate');
});

test('finance gives a paid receipt its code, so that another of its number and amount can be entered', async () => {
  const first = await approved(BARE);
  await advance(await draft([first]), 'paid');
  expect((await add(CODED)).msg).toContain('请财务先用“核对重复”');
  expect((await tryStep('li', 'distinguish', first, { code: '1' })).status).toBe(403);
  await step('finance', 'distinguish', first, { code: '111002581002' });
  await enter(CODED);
  expect((await add({ ...CODED, code: '111002581002' })).status).toBe(409);
});

test('a 红字 invoice finds an original that was entered without its code', async () => {
  const blue = await approved(BARE);
  await enter({ gross: '-58', reversesCode: CODED.code, reversesNumber: BARE.number });
  expect((await tryStep('li', 'submit', await draft([blue]))).msg).toContain('已被红冲');
});

test('stored pairs are shown to finance, and none is paid until it is settled', async () => {
  const pairs = [];
  for (const number of ['30000001', '30000002', '30000003']) {
    const pair = [await approved({ ...BARE, number }), await approved({ ...CODED, number: `9${number}` })];
    pairs.push(pair);
    if (pairs.length === 3) await advance(await draft(pair), 'paid');
    await server.setAll('invoice', { number }, { id: pair[1].id });
  }
  const [same, different, paid] = pairs;
  const innocent = await approved({
    ...CODED,
    number: '30000001',
    code: '2',
    issueDate: '2026-01-01',
    gross: '1',
  });
  const form = await draft([same[0], different[0], different[1]]);
  await upgrade(server);

  const doubted = async () =>
    (await office.clients.finance.get('/api/user/dashboard')).data.tiles.find(
      ({ label }) => label === '疑似重复的发票',
    )?.count;
  expect([await doubted(), (await now(innocent)).doubt]).toEqual([6, null]);
  expect((await tryStep('li', 'submit', form)).msg).toContain('疑似与另一张重复');
  for (const more of [{ reason: '没问题' }, { code: CODED.code }])
    expect((await tryStep('finance', 'distinguish', same[0], more)).msg).toContain('请作废其中一张');

  await step('finance', 'void', same[1], { reason: '重复' });
  await step('finance', 'distinguish', different[0], { code: '111002581002' });
  expect((await advance(form, 'paid')).payable).toBe('174.00');
  for (const each of paid) await step('finance', 'distinguish', each, { reason: '多付的已退回' });
  expect(await doubted()).toBeUndefined();
  expect(await forms('finance').list()).toHaveLength(2);
});

test('of a stored pair in the recycle bin, only one can come back to be paid', async () => {
  const pair = [await enter(BARE), await enter({ ...BARE, number: '1' })];
  const ids = pair.map(({ id }) => id);
  await invoices('li').data('delete', { ids });
  await server.setAll('invoice', { number: CODED.code + BARE.number }, { id: ids[1] });
  await upgrade(server);
  await invoices('li').data('restore', { ids: [ids[0]] });
  await step('finance', 'distinguish', pair[0]);
  await step('finance', 'approve', pair[0]);
  await invoices('li').data('restore', { ids: [ids[1]] });
  for (const verb of ['distinguish', 'approve'])
    expect((await tryStep('finance', verb, pair[1])).msg).toMatch(/请作废其中一张|疑似与另一张重复/);
});
