import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { Records, useServer } from '@qmc/testing';
import { officeOf } from '../../testing/office';

const server = useServer();
const { office, forms, approved, draft, advance, step, formValues } = officeOf(server);
const projects = new Records('expenseProject', () => office.clients.finance, 'finance');
const period = () => ({ from: today(), to: today() });
const map = (codes) =>
  forms('finance').data('saveAccounts', {
    accounts: Object.entries(codes).map(([key, code]) => ({ key, code, name: null })),
  });

test("a paid form and its refund become vouchers, and their project's spending", async () => {
  const { id: projectId } = await projects.add({ name: '年会', code: '007' });
  const hotel = await approved({ typeId: 'digital-special', net: '1000', tax: '60', gross: '1060' });
  const values = {
    projectId,
    purpose: '=出差',
    advance: '300',
    allowances: [{ name: '补助', amount: '200' }],
  };
  await advance(await draft([hotel, await approved({ category: 'office', gross: '40.10' })], values), 'paid');
  await advance(await draft([await approved()]), 'approved');
  await step(
    'cashier',
    'refund',
    await approved({
      typeId: 'digital-special',
      net: '-100',
      tax: '-6',
      gross: '-106',
      reversesNumber: hotel.number,
    }),
  );

  await map({ 'category:travel': '0501', bank: '1002' });
  expect((await forms('finance').post('exportVouchers', period())).msg).toBe(
    '办公费、无票补助、冲抵借款还没有科目编码，请先填写',
  );
  await map({ 'category:office': '0502', allowance: '0503', advance: '1122', tax: '2221' });
  const [, ...rows] = await forms('finance').sheet('exportVouchers', period());
  expect(
    rows.map((row) =>
      [row[5], row[7] ?? null, row[8] ?? null].map((cell) => cell && String(cell.number ?? cell)),
    ),
  ).toEqual([
    ['0501', '1000', null],
    ['0502', '40.1', null],
    ['0503', '200', null],
    ['2221', '60', null],
    ['1122', null, '300'],
    ['1002', null, '1000.1'],
    ['0501', '-100', null],
    ['2221', '-6', null],
    ['1002', null, '-106'],
  ]);
  expect([rows[0][4], [...new Set(rows.map((row) => `${row[10]} ${row[11]}`))]]).toEqual([
    '=出差',
    ['007 年会'],
  ]);
  const { tiles } = (await office.clients.finance.get('/api/user/dashboard')).data;
  expect(tiles.find(({ label }) => label === '各项目报销支出').parts).toMatchObject([
    { label: '年会', amount: '1194.10' },
  ]);
});

test('a period without payments, and an account without a code, are refused', async () => {
  expect((await forms('finance').post('exportVouchers', period())).msg).toContain('没有已付款的');
  expect(
    (await forms('finance').post('saveAccounts', { accounts: [{ key: 'bank', code: '', name: '银行存款' }] }))
      .status,
  ).toBe(422);
});

test('a closed project takes no new claim, and keeps those that it has', async () => {
  const project = await projects.add({ name: '年会' });
  const { id, version } = await draft([await approved()], { projectId: project.id });
  await projects.data('close', { ids: [project.id] });
  expect(
    (await forms('li').post('add', formValues([], { projectId: project.id }))).data.fields,
  ).toMatchObject([{ field: 'projectId' }]);
  expect(
    (await forms('li').post('update', { id, version, projectId: project.id, purpose: '改了事由' })).code,
  ).toBe(0);
});
