import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { Records, useServer } from '@qmc/testing';
import { reimbursement } from '../../contract';
import { ACCOUNT, officeOf } from '../../testing/office';

const server = useServer();
const { office, forms, departments, companies, approved, draft, advance, step, tryStep, now } =
  officeOf(server);
const REASON = { reason: '原因' };
const ALLOWANCE = { allowances: [{ name: '补助', amount: '80' }] };
const claim = (login?, values?) => draft([], { ...ALLOWANCE, ...values }, login);
const disable = (login) =>
  new Records('account', () => server.admin, 'system').data('disable', { ids: [office.ids[login]] });
const setApprover = async ({ id }, approverId) =>
  departments('admin').post('update', {
    id,
    version: (await departments('admin').data('detail', { id })).version,
    approverId,
  });

test('a form goes from draft to paid, with a trail, bells, and tiles that count it', async () => {
  const one = await approved();
  const form = await draft([one], ALLOWANCE);
  const tiles = async (login) =>
    Object.fromEntries(
      (await office.clients[login].get('/api/user/dashboard')).data.tiles.map((tile) => [tile.label, tile]),
    );
  expect((await forms('head').post('selectSheet', { id: form.id })).status).toBe(404);
  await step('li', 'submit', form);
  expect([(await tiles('head')).待我审批的报销单.count, (await tiles('boss')).待我审批的报销单]).toEqual([
    1,
    undefined,
  ]);
  expect((await forms('head').data('selectSheet', { id: form.id })).reviews).toMatchObject([
    { invoice: { id: one.id } },
  ]);
  await step('head', 'endorse', form, { reason: '属实' });
  await step('finance', 'approve', form);
  await step('cashier', 'pay', form, { voucherNumber: '付-1' });

  expect(await now(one)).toMatchObject({ status: 'paid', paidOn: today() });
  expect(
    (await forms('li').data('selectSheet', { id: form.id })).trail.map(({ actorName, label, note }) => [
      actorName,
      label,
      note,
    ]),
  ).toEqual([
    ['示例li', '创建', null],
    ['示例li', '提交', '交示例head审批'],
    ['示例head', '同意', '属实'],
    ['示例finance', '批准', null],
    ['示例cashier', '登记付款', '凭证号 付-1'],
  ]);
  const rung = (await server.rows('notification'))
    .filter(({ title }) => title.includes(form.number))
    .map(({ accountId, title }) => [accountId, title.split('”')[1]]);
  expect(rung).toEqual([
    [office.ids.head, '等待您审批'],
    [office.ids.finance, '等待财务审批'],
    [office.ids.li, '已批准，等待付款'],
    [office.ids.cashier, '等待付款'],
    [office.ids.li, '已付款'],
  ]);
  const spent = await tiles('finance');
  expect(spent['近 12 个月报销支出'].parts.at(-1).amount).toBe('186.00');
  expect(spent.各部门报销支出.parts).toMatchObject([{ label: '业务部', amount: '186.00' }]);
  expect(spent.各类别已报销发票.parts).toMatchObject([{ label: '差旅费', amount: '106.00' }]);
  expect(await tiles('wu')).toEqual({});
});

test('each step is taken from exactly the states that its table names, and a paid form is frozen', async () => {
  const make = async (status) => {
    await server.setAll('company', { leaderId: status === 'escalated' ? office.ids.boss : null });
    return status === 'rejected'
      ? step('head', 'reject', await advance(await claim(), 'submitted'), REASON)
      : advance(await claim(), status === 'escalated' ? 'approved' : status);
  };
  const attempts = {
    submit: (form) => tryStep('li', 'submit', form),
    withdraw: (form) => tryStep('li', 'withdraw', form),
    endorse: (form) => tryStep('head', 'endorse', form),
    approve: (form) => tryStep('finance', 'approve', form),
    ratify: (form) => tryStep('boss', 'ratify', form),
    reject: (form) => tryStep('finance', 'reject', form, REASON),
    reassign: (form) => tryStep('finance', 'reassign', form),
    exportPayments: (form) => tryStep('cashier', 'exportPayments', form),
    pay: (form) => tryStep('cashier', 'pay', form),
    update: ({ id, version }) =>
      forms('li').post('update', { id, version, allowances: [{ name: '更多', amount: '999' }] }),
    updateMany: ({ id, version }) =>
      forms('li').post('updateMany', { records: [{ id, version }], values: { payeeAccount: '12345678' } }),
    attach: ({ id }) => forms('li').upload('attach', 'a.txt', 'a', { id }),
    delete: ({ id }) => forms('admin').post('delete', { ids: [id] }),
  };
  const allowed = {};
  for (const status of Object.keys(reimbursement.fields.status.options)) {
    allowed[status] = [];
    let form = await make(status);
    for (const [verb, attempt] of Object.entries(attempts)) {
      const { status: answer } = await attempt(form);
      expect(['endorse', 'ratify'].includes(verb) ? [200, 404, 409] : [200, 409]).toContain(answer);
      if (answer === 200) [allowed[status], form] = [[...allowed[status], verb], await make(status)];
    }
  }
  const open = ['submit', 'update', 'updateMany', 'attach', 'delete'];
  expect(allowed).toEqual({
    draft: open,
    submitted: ['withdraw', 'endorse', 'reject', 'reassign'],
    endorsed: ['withdraw', 'approve', 'reject', 'reassign'],
    escalated: ['withdraw', 'ratify', 'reject'],
    approved: ['reject', 'exportPayments', 'pay'],
    rejected: open,
    paid: [],
  });
});

test('nobody decides on their own claim, or edits and submits another’s, whatever their rights', async () => {
  await setApprover(office.department, office.ids.admin);
  const own = await step('admin', 'submit', await claim('admin'));
  expect(own.approverId).toBe(office.ids.boss);
  for (const [verb, more] of [['endorse'], ['reassign', { approverId: office.ids.head }], ['reject', REASON]])
    expect((await tryStep('admin', verb, own, more)).msg).toContain('是您自己的');
  expect((await tryStep('finance', 'reassign', own, { approverId: office.ids.admin })).msg).toBe(
    '不能改派给报销人本人',
  );
  await step('boss', 'endorse', own);
  expect((await tryStep('admin', 'approve', own)).msg).toContain('是您自己的');

  const others = await claim();
  expect(
    (await forms('admin').post('update', { id: others.id, version: 1, payeeAccount: '12345678' })).status,
  ).toBe(403);
  expect((await tryStep('admin', 'submit', others)).status).toBe(403);
  await setApprover(office.department, office.ids.head);
  await step('li', 'submit', others);
  for (const [login, verb, more] of [
    ['admin', 'endorse'],
    ['cashier', 'reject', REASON],
  ])
    expect((await tryStep(login, verb, others, more)).status).toBe(403);
});

test('when the approver is the claimant, unset or disabled, a form goes up, and then to finance', async () => {
  const routed = async (login?) => {
    const { status, labels } = await step(login ?? 'li', 'submit', await claim(login));
    return labels.approverId ?? status;
  };
  expect([await routed(), await routed('head')]).toEqual(['示例head', '示例boss']);
  await setApprover(office.department, null);
  expect([await routed(), await routed('boss')]).toEqual(['示例boss', 'endorsed']);
  await setApprover(office.department, office.ids.head);
  await disable('head');
  expect(await routed()).toBe('示例boss');
  await disable('boss');
  expect(await routed()).toBe('endorsed');
});

test('a department without an approver is no way round one’s own', async () => {
  const { id: companyId } = await companies('finance').add({ name: '另一家' });
  const bare = await departments('finance').add({ name: '无人部', companyId });
  const form = await claim('li', { departmentId: bare.id });
  expect((await tryStep('li', 'submit', form)).msg).toContain('“无人部”没有审批人');
  await setApprover(bare, office.ids.head);
  await disable('head');
  expect((await tryStep('li', 'submit', form)).status).toBe(409);
  await setApprover(bare, office.ids.boss);
  expect((await step('li', 'submit', form)).approverId).toBe(office.ids.boss);
});

test('finance reassigns a form, and one whose approver has since been disabled moves on by itself', async () => {
  const form = await advance(await claim(), 'submitted');
  expect((await tryStep('finance', 'reassign', form, { approverId: office.ids.wu })).status).toBe(422);
  await step('finance', 'reassign', form, { approverId: office.ids.boss });
  expect((await tryStep('head', 'endorse', form)).status).toBe(404);
  await server.runHourly();
  expect((await now(form)).approverId).toBe(office.ids.boss);
  await disable('boss');
  await server.runHourly();
  expect((await now(form)).approverId).toBe(office.ids.head);
});

test('a payment list has whole accounts and says what was listed before; then only a cashier may reject', async () => {
  const form = await advance(await claim('li', { purpose: '=1+1' }), 'approved');
  const list = async () =>
    (
      await forms('cashier').sheet('exportPayments', {
        records: [{ id: form.id, version: (await now(form)).version }],
      })
    )[1];
  expect((await list()).slice(2, 7)).toEqual(['示例li', '示例银行', ACCOUNT, 80, '=1+1']);
  expect((await list())[7]).toContain('已导出过');
  expect((await tryStep('finance', 'reject', form, REASON)).msg).toContain('只能由出纳');
  expect((await tryStep('cashier', 'pay', form, { paidOn: '2001-01-01' })).status).toBe(422);
  expect(await step('cashier', 'reject', form, { reason: '账号有误，银行退回' })).toMatchObject({
    status: 'rejected',
    listedOn: null,
  });
});

test('a department’s approver can approve, and its parent is of the same company', async () => {
  expect((await setApprover(office.department, office.ids.li)).data.fields).toMatchObject([
    { field: 'approverId' },
  ]);
  const offered = await departments('finance').data('selectOptions', { field: 'approverId' });
  expect(offered.map(({ label }) => label)).toEqual(['管理员', '示例boss', '示例head']);
  const colleagues = await forms('li').data('selectOptions', { field: 'claimantId', keyword: '管理员' });
  expect(colleagues).toEqual([{ value: office.ids.admin, label: '管理员', detail: null }]);
  const { id: companyId } = await companies('finance').add({ name: '另一家' });
  expect(
    (await departments('finance').post('add', { name: '别处', companyId, parentId: office.parent.id })).msg,
  ).toContain('同一家公司');
});

test('approvers are told of another department, and a repeated request cannot refill a form', async () => {
  const one = await approved();
  const values = { ...ALLOWANCE, departmentId: office.parent.id, requestKey: 'once' };
  const { id } = await step('li', 'submit', await draft([one], values));
  await expect(draft([one], { ...values, allowances: [{ name: '别的', amount: '80' }] })).rejects.toThrow(
    '409',
  );
  expect(await forms('boss').data('selectSheet', { id })).toMatchObject({
    allowances: [{ name: '补助' }],
    warnings: [expect.stringContaining('其他部门')],
  });
});
