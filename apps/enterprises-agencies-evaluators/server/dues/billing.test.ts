import { beforeEach, expect, test } from '@jest/globals';
import { Records, useClock, useServer } from '@qmc/testing';
import { Secretariat } from '../../testing/secretariat';

const server = useServer();
const setClock = useClock(server);
const office = new Secretariat(server);
const { members, bills } = office;

beforeEach(() => setClock('2030-01-10T10:00'));

test('a year is billed by the rate in force, and again only for those who lack a bill', async () => {
  const first = await office.admit('甲', { joinedOn: '2020-01-01' });
  const second = await office.admit('乙', { tier: 'director' });
  await office.admit('丙', { tier: null });
  expect((await server.rows('notification')).map(({ title }) => title).join()).toContain(
    '1 个新会员没有开出账单',
  );
  await members.add({ name: '申请中', tier: 'member' });
  expect(await bills.post('bill', { year: 2030 })).toMatchObject({
    status: 422,
    msg: expect.stringContaining('会费标准'),
  });
  for (const [year, amount] of [
    [2028, '1000'],
    [2030, '2000'],
    [2031, '3000'],
  ])
    await office.rate('member', year, amount);

  expect(await bills.data('previewBill', { year: 2030 })).toMatchObject({
    total: '2000.00',
    dueOn: '2030-03-31',
    rows: [
      { name: '丙', note: '没有填写会员级别' },
      { name: '乙', note: '这个级别还没有会费标准' },
      { name: '甲', amount: '2000.00' },
    ],
  });
  const twice = await Promise.all([1, 2].map(() => bills.data('bill', { year: 2030 })));
  expect(twice.map(({ count }) => count).sort()).toEqual([0, 1]);
  expect(await members.names({ filters: { unbilledIn: { from: '2030' } } })).toEqual(['乙', '丙']);

  await office.rate('director', 2020, '5000');
  await bills.data('delete', { ids: [(await office.billOf(first, 2030)).id] });
  await members.data('update', { id: first.id, version: first.version, tier: 'director' });
  expect(await bills.data('bill', { year: 2030, dueOn: '2030-06-30' })).toEqual({ count: 2 });
  for (const each of [first, second])
    expect(await office.billOf(each, 2030)).toMatchObject({
      amount: '5000.00',
      tier: 'director',
      dueOn: '2030-06-30',
    });
  // Only 甲 belonged then, and that year is overdue at once.
  expect(await bills.data('bill', { year: 2029 })).toEqual({ count: 1 });
  expect(await office.member(first)).toMatchObject({ status: 'arrears', balance: '10000.00' });
});

test('admission gives the next number, the day and the first bill', async () => {
  await office.rate('member', 2030, '1000.01');
  expect(await office.admit('甲')).toMatchObject({
    number: 'HY0001',
    joinedOn: '2030-01-10',
    balance: '1000.01',
  });
  for (const number of ['协-098', '协-099', '特邀']) await members.add({ name: number, number });
  await office.policy({ lateJoiners: 'half' });
  await setClock('2030-07-01T00:00');
  const late = await office.admit('乙');
  expect(late.number).toBe('协-100');
  expect(await office.billOf(late, 2030)).toMatchObject({ amount: '500.00', dueOn: '2030-07-31' });
});

test('欠费 and the new year begin at midnight in Shanghai on 31 December', async () => {
  await office.rate('member', 2029, '100');
  const old = await office.admit('甲', { joinedOn: '2029-01-01' });
  await bills.data('bill', { year: 2029 });
  const bill = await office.billOf(old, 2030);
  await bills.data('update', { id: bill.id, version: bill.version, dueOn: '2030-12-31' });
  const decisions = async () =>
    (await server.admin.get('/api/user/dashboard')).data.tiles.filter(({ label }) =>
      label.startsWith('连续欠费'),
    );

  await setClock('2030-12-31T23:59:59');
  const last = await office.admit('乙');
  await bills.data('pay', { id: (await office.billOf(last, 2030)).id, amount: '1' });
  expect([(await office.billOf(old, 2030)).status, await decisions()]).toEqual(['unpaid', []]);
  expect((await office.statistics.post('selectYear', { year: 2031 })).status).toBe(422);

  await setClock('2031-01-01T00:00:00');
  await office.admit('丙');
  await bills.data('pay', { id: (await office.billOf(last, 2030)).id, amount: '2' });
  expect([(await office.billOf(old, 2030)).status, await decisions()]).toMatchObject([
    'overdue',
    [{ count: 1, urgency: 'decision' }],
  ]);
  expect(await office.report(2030)).toMatchObject({
    会员: ['2', '1'],
    入会: ['1', '1'],
    会费收入: ['1.00', '0.00'],
    已收: ['3.00', '0.00'],
  });
  expect(await office.report(2031)).toMatchObject({
    会员: ['3', '1'],
    期初会员: ['2', '1'],
    会费收入: ['2.00', '0.00'],
    开单金额: ['100.00', '200.00'],
  });

  await office.policy({ unpaidYears: 3 });
  expect(await decisions()).toEqual([]);
});

test('leaving and coming back twice leaves the earlier years as they were', async () => {
  await office.rate('member', 2020, '100');
  const { id } = await office.admit('甲', { joinedOn: '2022-05-01' });
  await bills.data('bill', { year: 2031 });
  const ids = [id];
  for (const [leftOn, joinedOn] of [
    ['2023-12-31', '2025-02-01'],
    ['2026-06-01', '2027-01-01'],
  ]) {
    await members.data('withdraw', { ids, leftOn });
    await members.data('reapply', { ids });
    expect((await members.post('admit', { ids, joinedOn: '2023-01-01' })).status).toBe(422);
    await members.data('admit', { ids, joinedOn });
  }
  expect((await members.post('withdraw', { ids, leftOn: '2026-12-31' })).status).toBe(422);
  const years = [];
  for (let year = 2022; year <= 2028; year += 1) {
    const report = await office.report(year);
    years.push(['会员', '入会', '退会和除名', '续会率'].map((label) => report[label][0]).join());
  }
  expect(years).toEqual(['1,1,0,', '0,0,1,0.0', '0,0,0,', '1,1,0,', '0,0,1,0.0', '1,1,0,', '1,0,0,100.0']);
  expect((await bills.list()).map(({ year }) => year)).toEqual([2030]);
  expect(await bills.data('bill', { year: 2024 })).toEqual({ count: 0 });
});

test("a year's totals are split by the branch that each bill was made under", async () => {
  await office.rate('member', 2030, '100');
  const { id: branchId } = await new Records('branch', () => server.admin).add('甲分会');
  const { id, version } = await office.admit('甲', { branchId });
  await office.admit('乙');
  await bills.data('pay', { id: (await office.billOf({ id }, 2030)).id, amount: '25' });
  await members.data('update', { id, version, branchId: null });
  expect((await bills.data('selectTotals', { year: 2030 })).branchId).toMatchObject([
    { label: '甲分会', billed: '100.00', received: '25.00', outstanding: '75.00', rate: 25 },
    { label: '未填写', billed: '100.00', received: '0.00', outstanding: '100.00', rate: 0 },
  ]);
});
