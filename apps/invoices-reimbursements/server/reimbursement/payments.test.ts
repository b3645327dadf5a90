import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { Records, useServer } from '@qmc/testing';
import { officeOf } from '../../testing/office';

const server = useServer();
const { office, forms, companies, departments, approved, draft, advance, step, tryStep, now } =
  officeOf(server);
const REASON = { reason: '银行退回' };
const ready = async (claimed, values?) => advance(await draft(claimed, values), 'approved');
const listOf = async (...listed) => {
  const records = (await Promise.all(listed.map(now))).map(({ id, version }) => ({ id, version }));
  return (await forms('cashier').sheet('exportPayments', { records })).slice(1);
};

test.each([{ payeeName: '别人' }, { payeeBank: '别的银行' }])(
  '%j needs the account again',
  async (values) => {
    const { id, version } = await draft([await approved()]);
    for (const reply of [
      await forms('li').post('update', { id, version, ...values }),
      await forms('li').post('updateMany', { records: [{ id, version }], values }),
    ])
      expect(reply.data.fields).toMatchObject([{ field: 'payeeAccount' }]);
    await forms('li').data('update', { id, version, ...values, payeeAccount: '6222000000000009999' });
  },
);

test('what was on a payment list is marked on the next, after a rejection, on a new form and entered anew', async () => {
  const [first, spare] = [await approved(), await approved()];
  const form = await draft([first, spare]);
  await forms('li').data('update', { id: form.id, version: 1, invoiceIds: [first.id] });
  await advance(form, 'approved');
  expect((await listOf(form))[0][7] ?? null).toBeNull();
  await step('cashier', 'reject', form, REASON);
  await advance(form, 'approved');
  const mark = `${today()} 已导出过付款清单，请勿重复付款`;
  expect((await forms('finance').data('selectSheet', { id: form.id })).warnings).toEqual([mark]);
  expect((await listOf(form))[0][7]).toBe(mark);

  await step('cashier', 'reject', form, REASON);
  await forms('li').data('delete', { ids: [form.id] });
  await step('li', 'void', first, REASON);
  const rows = await listOf(await ready([await approved({ number: first.number })]), await ready([spare]));
  expect(rows.map((row) => row[7] ?? null)).toEqual([
    `发票“${first.number}”随报销单“${form.number}”于 ${mark}`,
    null,
  ]);
});

test('a form with nothing to pay is not in the bank’s list', async () => {
  const [nothing, some] = [
    await ready([await approved()], { advance: '106' }),
    await ready([await approved()]),
  ];
  expect((await tryStep('cashier', 'exportPayments', nothing)).msg).toContain('请直接登记付款');
  expect((await listOf(nothing, some)).map(([number]) => number)).toEqual([some.number]);
  expect((await step('cashier', 'pay', nothing)).status).toBe('paid');
});

test('the cashier attaches the bank’s receipt to a paid form, and nobody takes it off', async () => {
  const { id } = await advance(await draft([await approved()]), 'paid');
  const attach = (login) => forms(login).upload('attach', '回单.txt', '回单', { id });
  const offered = async (login) => (await forms(login).data('detail', { id })).allowed;
  expect([await offered('cashier'), await offered('li')]).toEqual([
    { update: false, delete: false, attach: true, actions: [] },
    { update: false, delete: false, actions: [] },
  ]);
  expect((await attach('li')).status).toBe(409);
  const { data: file } = await attach('cashier');
  expect((await forms('cashier').post('detach', { fileId: file.id })).status).toBe(403);
  expect(await forms('li').data('selectFiles', { id })).toMatchObject([{ fileName: '回单.txt' }]);
});

test('a paid form keeps the names that it was paid under, and an unpaid one follows a renaming', async () => {
  const accounts = new Records('account', () => server.admin, 'system');
  const rename = async (suffix) => {
    for (const [api, id, name] of [
      [companies('finance'), office.company.id, '协会'],
      [departments('finance'), office.department.id, '处'],
      [accounts, office.ids.li, '李'],
      [accounts, office.ids.head, '主任'],
    ]) {
      const { version } = await api.data('detail', { id });
      await api.data('update', { id, version, name: name + suffix });
    }
  };
  const printed = async ({ id }) => {
    const { form, trail } = await forms('finance').data('selectSheet', { id });
    const { companyId, departmentId, claimantId } = form.labels;
    return [companyId, departmentId, claimantId, trail.find(({ action }) => action === 'endorse').actorName];
  };
  const [paid, unpaid] = [await ready([await approved()]), await ready([await approved()])];
  await rename('甲');
  await step('cashier', 'pay', paid);
  await rename('乙');
  await rename('丙');
  expect(await printed(paid)).toEqual(['协会甲', '处甲', '李甲', '主任甲']);
  expect(await printed(unpaid)).toEqual(['协会丙', '处丙', '李丙', '主任丙']);
});

test('a payment list whose download was lost comes again under its key, and is listed once', async () => {
  const form = await now(await ready([await approved()]));
  const { id, version } = form;
  const path = '/api/financeManage/reimbursement/exportPayments';
  const list = () =>
    office.clients.cashier.post(path, { records: [{ id, version }] }, { 'Idempotency-Key': 'one' });
  expect([(await list()).status, (await list()).status]).toEqual([200, 200]);
  expect((await now(form)).version).toBe(version + 1);
});
