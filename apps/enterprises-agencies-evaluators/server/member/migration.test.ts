import { expect, test } from '@jest/globals';
import { Records, useClock, useServer } from '@qmc/testing';
import { Secretariat } from '../../testing/secretariat';

const server = useServer();
const setClock = useClock(server);
const office = new Secretariat(server);
const { members, bills, payments } = office;

const UNDO = [
  ...'dues_rate dues_payment contact follow_up membership_gap bank_line dues_notice'
    .split(' ')
    .map((table) => `drop table ${table}`),
  'drop index dues_on_year',
  ...'former_names left_on due_on defaults_on balance'
    .split(' ')
    .map((column) => `alter table member drop column ${column}`),
  ...'tier branch_id due_on status waived payable paid balance'
    .split(' ')
    .map((column) => `alter table dues drop column ${column}`),
];

/** A member as the earlier program left it: its changes of status by day, and its rows of dues. */
async function stored(name, steps, rows = []) {
  const { id } = await members.add({ name, tier: 'member', joinedOn: '2020-01-01' });
  const [{ auditId }] = await server.rows('recordHistory');
  let status = 'applying';
  for (const [index, [day, to]] of [['2020-01-01', 'active'], ...steps].entries()) {
    const changes = JSON.stringify({ status: [status, to] });
    await server.insert('recordHistory', {
      resource: 'member',
      recordId: id,
      version: index + 2,
      at: `${day}T16:30:00.000Z`,
      action: 'x',
      changes,
      auditId,
    });
    status = to;
  }
  await server.setAll('member', { status, version: steps.length + 2 }, { id });
  for (const [year, paidOn, receiptNumber] of rows)
    await bills.add({ memberId: id, year, amount: '100', paidOn, receiptNumber });
}

test('dues and statuses from before the bills come through the upgrade', async () => {
  await setClock('2030-06-01T10:00');
  await stored('已缴却标着欠费', [['2030-04-01', 'arrears']], [[2030, '2030-05-01', 'P1']]);
  await stored(
    '欠今年的',
    [['2030-04-01', 'arrears']],
    [
      [2029, '2029-05-01'],
      [2030, null, 'P2'],
    ],
  );
  await stored('没有记录的欠费', [['2030-04-01', 'arrears']]);
  await stored('今年还没缴', [], [[2030]]);
  await stored('两年没缴', [], [[2028], [2029]]);
  await stored('走了又来又走', [
    ['2022-12-31', 'withdrawn'],
    ['2024-01-01', 'applying'],
    ['2024-02-01', 'active'],
    ['2029-03-01', 'expelled'],
  ]);
  await server.upgrade(['enterprises-agencies-evaluators/012-dues-cycle'], ...UNDO);
  await setClock('2030-06-01T10:01');

  expect(
    (await members.list()).map(({ status, balance, defaultsOn, leftOn }) => [
      status,
      balance,
      defaultsOn ?? leftOn,
    ]),
  ).toEqual([
    ['active', '0.00', null],
    ['arrears', '100.00', null],
    ['arrears', '0.00', null],
    ['active', '100.00', null],
    ['arrears', '200.00', '2029-12-31'],
    ['expelled', '0.00', '2029-03-02'],
  ]);
  expect(await payments.list({ keyword: 'p1' })).toMatchObject([
    { year: 2030, amount: '100.00', paidOn: '2030-05-01', receiptNumber: 'P1' },
  ]);
  expect(await new Records('followUp', () => server.admin).list()).toMatchObject([
    { labels: { memberId: '没有记录的欠费' }, status: 'open' },
  ]);
  expect(await office.report(2023)).toMatchObject({ 会员: ['5', '6'], 退会和除名: ['1', '0'] });
  expect(await office.report(2030)).toMatchObject({
    会费收入: ['100.00', '100.00'],
    未收: ['200.00', '100.00'],
  });

  const [owing] = await bills.list({ keyword: 'P2' });
  expect(await bills.data('pay', { id: owing.id })).toMatchObject({
    status: 'paid',
    receiptNumber: 'P2',
    tier: 'member',
  });
  expect((await office.member({ id: owing.memberId })).status).toBe('active');
});
