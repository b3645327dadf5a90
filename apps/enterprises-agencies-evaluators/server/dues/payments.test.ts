import { beforeEach, expect, test } from '@jest/globals';
import { csv, useClock, useServer } from '@qmc/testing';
import { Secretariat } from '../../testing/secretariat';

const server = useServer();
const setClock = useClock(server);
const office = new Secretariat(server);
const { members, bills, payments } = office;

let member;
beforeEach(async () => {
  await setClock('2030-05-10T10:00');
  member = await office.admit('甲公司', { joinedOn: '2020-01-01' });
});

const addBill = (values?) => bills.add({ memberId: member.id, year: 2029, amount: '2000', ...values });
const causeOf = async (reply) => (await reply).msg;
const entries = async () =>
  (await payments.list()).map(({ year, kind, amount, paidOn, receiptNumber, status }) =>
    [year, kind, amount, paidOn, receiptNumber, status].join(),
  );

test('the cashier takes parts, waives the rest and reverses, and 欠费 follows', async () => {
  const cashier = await server.addAccount('wang', { roles: ['cashier'] });
  const [till, ledger] = [bills.as(cashier), payments.as(cashier)];
  const { id, version } = await addBill();
  const status = async () => (await office.member(member)).status;
  expect((await till.post('update', { id, version, amount: '1' })).status).toBe(403);
  await till.data('pay', { id, amount: '0.1', receiptNumber: 'P1', paidOn: '2030-05-01' });
  expect(await till.data('pay', { id, amount: '0.2' })).toMatchObject({
    paid: '0.30',
    balance: '1999.70',
    status: 'overdue',
  });
  expect(await causeOf(till.post('pay', { id, amount: '1999.71' }))).toContain('只有 1,999.70 元未收');
  expect((await till.post('waive', { ids: [id] })).status).toBe(422);
  expect(await status()).toBe('arrears');
  await till.data('waive', { ids: [id], reason: '理事会同意' });
  expect(await status()).toBe('active');

  const [first, second] = await payments.list();
  await ledger.data('receipt', { id: second.id, receiptNumber: 'P2' });
  await ledger.data('reverse', { ids: [first.id], reason: '记错了会员' });
  expect([await status(), await office.billOf(member, 2029)]).toMatchObject([
    'arrears',
    { balance: '0.10', receiptNumber: 'P2' },
  ]);
  expect(await entries()).toEqual([
    '2029,payment,0.10,2030-05-01,P1,reversed',
    '2029,payment,0.20,2030-05-10,P2,posted',
    '2029,waiver,1999.70,2030-05-10,,posted',
  ]);
  // None of this was an edit of the member.
  expect((await office.member(member)).version).toBe(member.version);

  const other = await bills.add({ memberId: (await office.admit('乙公司')).id, year: 2029, amount: '1' });
  expect(await causeOf(till.post('pay', { id: other.id, receiptNumber: 'P2' }))).toContain('另一个会员');
});

test('what has been paid is neither edited nor deleted', async () => {
  const { id, version } = await addBill({ paidOn: '2029-02-01' });
  const [entry] = await payments.list();
  for (const change of [{ amount: '1999.99' }, { year: 2028 }, { paidOn: null }, { paidOn: '2029-02-02' }])
    expect(await causeOf(bills.post('update', { id, version, ...change }))).toContain('冲销');
  expect(await causeOf(bills.post('delete', { ids: [id] }))).toContain('冲销');
  expect(await causeOf(payments.post('delete', { ids: [entry.id] }))).toContain('冲销');
  expect(await causeOf(payments.post('update', { id: entry.id, version: 1, amount: '1' }))).toContain('冲销');
  await payments.data('reverse', { ids: [entry.id], reason: '开错了' });
  await bills.data('delete', { ids: [id] });
  expect(await office.member(member)).toMatchObject({ status: 'active', balance: '0.00' });
  await bills.data('restore', { ids: [id] });
  expect(await office.member(member)).toMatchObject({ status: 'arrears', balance: '2000.00' });
});

test("a bill's 缴纳日期 and 票据号 record its payment, and a payment is added once for its key", async () => {
  const { id } = await addBill();
  await bills.data('update', { id, version: 1, paidOn: '2030-01-02' });
  await bills.data('update', { id, version: 2, receiptNumber: 'P9' });
  await addBill({ year: 2030 });
  const payment = { memberId: member.id, year: 2030, amount: '5', paidOn: '2030-05-01', requestKey: 'once' };
  await payments.add(payment);
  await payments.add(payment);
  expect(await entries()).toEqual([
    '2029,payment,2000.00,2030-01-02,P9,posted',
    '2030,payment,5.00,2030-05-01,,posted',
  ]);
});

test('a ledger imports with its part payments, again as unchanged, and is undone without a trace', async () => {
  await addBill();
  const file = csv(
    '会员,年度,应缴金额,实缴金额,减免金额,缴费日期,票据号',
    '甲公司,2027,2000,500,100,2027/3/1,A',
    '甲公司,2028,2000,,,,',
    '甲公司,2029,2000,,,2029/3/1,B',
    '甲公司,2026,2000,0,,2026/3/1,',
    '甲公司,2025,2000,1,,,',
  );
  const { id, counts, rejected } = await bills.import(file);
  expect([counts, rejected.map(({ row }) => row)]).toEqual([
    { created: 2, updated: 1, unchanged: 0, rejected: 2 },
    [5, 6],
  ]);
  expect((await entries()).sort()).toEqual([
    '2027,payment,500.00,2027-03-01,A,posted',
    '2027,waiver,100.00,2027-03-01,,posted',
    '2029,payment,2000.00,2029-03-01,B,posted',
  ]);
  expect((await office.member(member)).balance).toBe('3400.00');
  expect((await bills.import(file)).counts).toMatchObject({ unchanged: 3 });
  expect((await bills.import(await bills.download('export'))).counts).toMatchObject({
    unchanged: 3,
    rejected: 0,
  });

  expect((await bills.step('undoImport', { id })).undo).toMatchObject({ removed: 2, reverted: 1, kept: 0 });
  expect([await entries(), (await office.member(member)).balance]).toEqual([[], '2000.00']);
  await bills.import(file);
  expect([(await entries()).length, (await office.member(member)).balance]).toEqual([3, '3400.00']);
});

test('a member imported as 欠费 is 正常 until a bill says otherwise, and keeps the word in its remark', async () => {
  const { counts, warnings } = await members.import(csv('会员名称,状态', '乙公司,欠费'));
  expect([counts.created, warnings.join()]).toEqual([1, expect.stringContaining('不能导入')]);
  expect((await members.list()).at(-1)).toMatchObject({ status: 'active', remark: '状态：欠费' });
});

test("head office's bills, payments, contacts and notes are seen by the member's own unit, and by no other", async () => {
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  const staff = [];
  for (const unitId of ['east', 'west']) {
    await server.addUnit(unitId);
    staff.push(await server.addAccount(unitId, { roles: ['local'], unitId }));
  }
  await office.rate('member', 2020, '100');
  const { id: memberId } = await members
    .as(staff[0])
    .add({ name: '东区公司', tier: 'member', joinedOn: '2020-01-01' });
  await members.data('admit', { ids: [memberId] });
  await bills.add({ memberId, year: 2028, amount: '1', paidOn: '2028-01-01' });
  await bills.import(csv('会员,年度,金额,缴费日期', '东区公司,2027,1,2027/1/1'));
  expect(await bills.as(staff[1]).data('bill', { year: 2029 })).toEqual({ count: 0 });
  await bills.data('bill', { year: 2029 });
  await payments.add({ memberId, year: 2029, amount: '1', paidOn: '2030-01-01' });
  await server.admin.data('/api/qualityManage/contact/add', { memberId, name: '张三', roles: 'finance' });
  await server.admin.data('/api/qualityManage/followUp/add', { memberId, note: '已电话联系' });
  const seenBy = (client) =>
    Promise.all(
      ['dues', 'duesPayment', 'contact', 'followUp'].map(
        async (name) =>
          (await client.data(`/api/qualityManage/${name}/selectList`, { filters: { memberId } }))
            .totalElements,
      ),
    );
  expect([await seenBy(staff[0]), await seenBy(staff[1])]).toEqual([
    [4, 3, 1, 1],
    [0, 0, 0, 0],
  ]);
});

test('a year whose import was undone is billed as unpaid', async () => {
  const { id } = await bills.import(csv('会员,年度,金额,缴费日期,票据号', '甲公司,2030,2000,2030/3/1,A'));
  await bills.step('undoImport', { id });
  await office.rate('member', 2030, '1000');
  await bills.data('bill', { year: 2030 });
  expect([await bills.list(), await entries()]).toMatchObject([
    [{ amount: '1000.00', balance: '1000.00', paidOn: null, receiptNumber: null }],
    [],
  ]);
});

test('an import from before bills had sums is undone with them', async () => {
  for (const year of [2028, 2029]) await addBill({ year });
  const { id } = await bills.import(
    csv('会员,年度,金额,缴费日期', '甲公司,2028,9000,', '甲公司,2029,2000,2029/3/1'),
  );
  for (const { recordId, version, changes } of (await server.rows('recordHistory')).filter(
    ({ action }) => action === 'import-update',
  )) {
    const { amount, paidOn } = JSON.parse(changes);
    await server.setAll(
      'recordHistory',
      { changes: JSON.stringify({ amount, paidOn }) },
      { recordId, version },
    );
  }
  await bills.step('undoImport', { id });
  expect([await bills.list(), await entries()]).toMatchObject([
    Array(2).fill({ payable: '2000.00', balance: '2000.00', status: 'overdue' }),
    [],
  ]);
});

test('a repeated receipt and a mistyped year are refused', async () => {
  const { id } = await addBill();
  const payment = { id, amount: '500', receiptNumber: 'P1' };
  await bills.data('pay', payment);
  expect(await causeOf(bills.post('pay', payment))).toContain('已登记过');
  expect(await causeOf(bills.post('pay', { id, paidOn: '2020-05-01' }))).toContain('请核对年份');
  const { id: memberId } = await office.admit('乙公司');
  expect(
    await causeOf(
      bills.post('add', { memberId, year: 2029, amount: '1', paidOn: '2029-01-01', receiptNumber: 'P1' }),
    ),
  ).toContain('另一个会员');
});
