import { holdUntilReconciled } from '@qmc/records/server';
import { timestamp } from '@qmc/server-kit';
import { beforeEach, expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { useServer } from '@qmc/testing';
import { officeOf } from '../../testing/office';

const server = useServer();
const { office, forms, companies, departments, approved, draft, advance, step, tryStep, now } =
  officeOf(server);

beforeEach(async () => {
  for (const [login, roles] of Object.entries({
    vice: ['department-approver'],
    both: ['department-approver', 'finance-auditor'],
  }))
    office.clients[login] = await server.addAccount(login, { roles, unitId: 'heads' });
  office.ids = Object.fromEntries((await server.rows('account')).map(({ login, id }) => [login, id]));
});

const formOf = async (gross, status) => advance(await draft([await approved({ gross })]), status);
const change = async (records, { id }, values) =>
  records('finance').post('update', {
    id,
    version: (await records('finance').data('detail', { id })).version,
    ...values,
  });
const lead = (login, leaderAbove = '5000') =>
  change(companies, office.company, {
    leaderId: office.ids[login] ?? null,
    leaderAbove: login ? leaderAbove : null,
  });
const away = (login, deputy, from = 0, to = 3) =>
  forms(login).post('nameDeputy', {
    deputyId: office.ids[deputy],
    from: addDays(today(), from),
    to: addDays(today(), to),
  });
const trail = async ({ id }) => (await forms('finance').data('selectSheet', { id })).trail;
const waiting = async (login) => (await office.clients[login].get('/api/user/todos')).data.records;
const bells = async (login) =>
  (await server.rows('notification'))
    .filter(({ accountId, title }) => accountId === office.ids[login] && title.includes('报销单'))
    .map(({ title }) => title.replace(/.*”/, ''));

test('only a form above the amount goes to the leader, and cannot be paid before', async () => {
  await lead('boss');
  expect((await formOf('5000.00', 'approved')).status).toBe('approved');
  const form = await formOf('5000.01', 'approved');
  expect(form).toMatchObject({ status: 'escalated', leaderId: office.ids.boss });
  expect([
    (await tryStep('cashier', 'pay', form)).status,
    (await tryStep('head', 'ratify', form)).status,
    (await tryStep('admin', 'ratify', form)).status,
  ]).toEqual([409, 403, 403]);
  expect([await bells('boss'), await bells('cashier'), await bells('admin')]).toEqual([
    ['等待您审批'],
    ['等待付款'],
    [],
  ]);
  expect((await step('boss', 'ratify', form)).status).toBe('approved');
  expect((await trail(form)).map(({ action }) => action)).toEqual([
    'add',
    'submit',
    'endorse',
    'approve',
    'ratify',
  ]);
});

test('a leader may reject, and a resubmitted form takes the whole road again', async () => {
  await lead('boss');
  const form = await formOf('6000', 'approved');
  await step('boss', 'reject', form, { reason: '超预算' });
  expect((await advance(form, 'approved')).status).toBe('escalated');
});

test('one person never gives two approvals', async () => {
  await change(departments, office.department, { approverId: office.ids.both });
  await lead('both');
  const form = await formOf('6000', 'submitted');
  await step('both', 'endorse', form);
  expect(await tryStep('both', 'approve', form)).toMatchObject({
    status: 403,
    msg: expect.stringContaining('已经审批过'),
  });
  expect([await waiting('both'), await bells('both')]).toEqual([[], ['等待您审批']]);
  expect((await step('finance', 'approve', form)).status).toBe('approved');
  expect((await trail(form)).at(-1).note).toBe('审批领导示例both已审批过，不再重复');
});

test("a leader who cannot act is never skipped, and waiting forms follow the company's setting", async () => {
  expect((await lead('li')).data.fields).toMatchObject([{ field: 'leaderId' }]);
  await lead('boss');
  const [first, second] = [await formOf('6000', 'approved'), await formOf('7000', 'endorsed')];
  await server.setAll('account', { status: 'disabled' }, { login: 'boss' });
  await server.runHourly();
  expect([(await now(first)).status, (await tryStep('finance', 'approve', second)).msg]).toEqual([
    'escalated',
    expect.stringContaining('审批领导已停用'),
  ]);
  await lead('vice');
  expect((await now(first)).leaderId).toBe(office.ids.vice);
  await lead('vice', '9000');
  await lead(null);
  expect((await now(first)).status).toBe('escalated');
  expect(
    (await server.rows('notification'))
      .filter(({ title }) => title.includes('设置已被修改'))
      .map(({ accountId }) => accountId)
      .sort(),
  ).toEqual([office.ids.boss, office.ids.vice, office.ids.vice].sort());
  await server.setAll('account', { status: 'disabled' }, { login: 'vice' });
  await server.runHourly();
  expect((await step('finance', 'approve', first)).status).toBe('approved');
});

test('a reassignment that finds no approver does not clear the way for a second approval', async () => {
  await change(departments, office.department, { approverId: office.ids.both });
  const form = await formOf('100', 'submitted');
  await step('both', 'endorse', form);
  await server.setAll('department', { approverId: null });
  await step('both', 'reassign', form);
  expect((await tryStep('both', 'approve', form)).status).toBe(403);
});

test('a form that the leader approves after a restore is marked as one that may have been paid', async () => {
  await lead('boss');
  const form = await formOf('9000', 'approved');
  await server.write((context) => holdUntilReconciled(context, 'reimbursement', timestamp()));
  await forms('cashier').data('reconcile', { paid: [] });
  await step('boss', 'ratify', form);
  expect((await forms('cashier').data('selectSheet', { id: form.id })).warnings).toEqual([
    expect.stringContaining('核对银行流水'),
  ]);
});

test('a deputy gets the forms that wait and those that come, and the trail shows both people', async () => {
  const before = await formOf('100', 'submitted');
  expect((await forms('vice').post('detail', { id: before.id })).status).toBe(404);
  await away('head', 'vice');
  const during = await formOf('200', 'submitted');
  expect((await waiting('vice')).map(({ title }) => title)).toEqual(
    [before, during].map(({ number }) => `报销单“${number}”`),
  );
  await step('vice', 'endorse', before, { reason: '属实' });
  expect((await trail(before)).slice(2)).toMatchObject([
    { action: 'delegate', note: '示例head委托示例vice代为审批' },
    { action: 'endorse', actorName: '示例vice', onBehalfOf: '示例head', note: '代示例head审批；属实' },
  ]);
  await step('head', 'endorse', during);
  expect((await trail(during)).at(-1)).toMatchObject({ actorName: '示例head', onBehalfOf: null, note: null });
});

test('a deputy acts only on the set days', async () => {
  await away('head', 'vice', 1);
  const form = await formOf('100', 'submitted');
  expect(await waiting('vice')).toEqual([]);
  await server.setAll('absence', { from: today(), to: today() });
  await server.runHourly();
  expect((await bells('vice')).at(-1)).toBe('等待您代为审批');
  await server.setAll('absence', { from: addDays(today(), -2), to: addDays(today(), -1) });
  expect([(await tryStep('vice', 'endorse', form)).status, await waiting('vice')]).toEqual([403, []]);
  await away('head', 'vice');
  await forms('head').data('endDeputy');
  expect((await tryStep('vice', 'endorse', form)).status).toBe(404);
});

test("a leader's deputy does not approve a form that they have endorsed", async () => {
  await lead('boss');
  await away('boss', 'head');
  const form = await formOf('6000', 'approved');
  expect([form.deputyId, (await tryStep('head', 'ratify', form)).status]).toEqual([null, 403]);
  await away('boss', 'vice');
  await step('vice', 'ratify', form);
  expect((await trail(form)).at(-1).onBehalfOf).toBe('示例boss');
});

test.each([
  ['head', 0, 1, 'deputyId'],
  ['li', 0, 1, 'deputyId'],
  ['vice', 2, 1, 'to'],
  ['vice', -3, -1, 'to'],
  ['vice', 0, 200, 'to'],
])('%s cannot be the deputy from day %i to day %i', async (deputy, from, to, field) => {
  expect((await away('head', deputy, from, to)).data.fields).toMatchObject([{ field }]);
});

test('the to-do page has what I may act on in every domain, the longest waiting first', async () => {
  const [first, second] = [await formOf('100', 'submitted'), await formOf('200', 'submitted')];
  await step('head', 'endorse', second);
  await server.admin.data('/api/qualityManage/member/add', {
    name: '示例会员',
    enterpriseId: (await server.admin.data('/api/qualityManage/enterprise/add', { name: '示例企业' })).id,
  });
  await step('head', 'endorse', first);
  const { records, rest } = (await server.admin.get('/api/user/todos')).data;
  expect(records.map(({ queue, detail }) => [queue, detail])).toEqual([
    ['待财务审批的报销单', '示例li · 出差 · 200.00 元'],
    ['待批准的入会申请', expect.any(String)],
    ['待财务审批的报销单', '示例li · 出差 · 100.00 元'],
  ]);
  expect(records[0].address).toBe(`/invoice/reimburseManage?open=${second.id}`);
  expect(rest.map(({ label }) => label)).toContain('补录企业的联系人');
  expect(await waiting('li')).toEqual([]);
});
