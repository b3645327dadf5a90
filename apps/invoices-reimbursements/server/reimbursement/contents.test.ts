import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { ACCOUNT, officeOf } from '../../testing/office';

const server = useServer();
const { invoices, forms, departments, companies, formValues, enter, approved, draft, step, now } =
  officeOf(server);
const add = (claimed, values?, login = 'li') => forms(login).post('add', formValues(claimed, values));

test('twenty forms at once for one invoice leave one, and the database itself refuses a second', async () => {
  const one = await approved();
  const replies = await Promise.all(Array.from({ length: 20 }, () => add([one])));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  expect(await server.rows('reimbursement')).toHaveLength(1);

  const [free, ...others] = [
    await approved(),
    ...(await Promise.all(Array.from({ length: 20 }, () => draft([])))),
  ];
  const outcomes = await Promise.allSettled(
    others.map(({ id }) =>
      server.write(({ db }) =>
        db
          .insertInto('claimedInvoice')
          .values({ reimbursementId: id, invoiceId: free.id, live: 1 })
          .execute(),
      ),
    ),
  );
  expect(outcomes.filter(({ reason }) => /unique/i.test(reason?.message))).toHaveLength(19);
  expect(new Set(others.map(({ number }) => number)).size).toBe(20);
});

test('the claim is its invoices and allowances, less what is waived, and the payment less the advance', async () => {
  const claimed = [await approved({ gross: '0.10' }), await approved({ gross: '1000.20' })];
  const form = await draft(claimed, {
    allowances: [{ name: '出差补助', amount: '１８０' }],
    waived: '0.30',
    advance: '500',
  });
  expect(form).toMatchObject({
    invoiceTotal: '1000.30',
    allowanceTotal: '180.00',
    amount: '1180.00',
    payable: '680.00',
  });
  const update = (values) => forms('li').post('update', { id: form.id, version: 1, ...values });
  expect((await update({ amount: '9999' })).status).toBe(422);
  expect((await update({ advance: '1180.01' })).data.fields).toMatchObject([{ field: 'advance' }]);
  expect((await update({ invoiceIds: [claimed[1].id] })).data).toMatchObject({ amount: '1179.90' });
  expect([(await now(claimed[0])).status, (await now(claimed[1])).status]).toEqual(['approved', 'claimed']);
});

test('a form takes only its claimant’s approved invoices of its own company', async () => {
  const { id: companyId } = await companies('finance').add({ name: '另一家' });
  const { id: departmentId } = await departments('finance').add({ name: '别处', companyId });
  expect((await add([await enter()])).msg).toContain('审核通过后才能报销');
  expect((await add([await approved({ departmentId })])).msg).toContain('不是同一家公司');
  expect((await add([await approved()], {}, 'wu')).status).toBe(404);
  expect((await add([await approved()], {}, 'finance')).msg).toContain('不是报销人自己的');
  expect(await server.rows('reimbursement')).toEqual([]);
});

test('a deleted form frees its invoices, and comes back only if they are still free and unchanged', async () => {
  const one = await approved();
  const bin = (verb, { id }) => forms('li').post(verb, { ids: [id] });
  const first = await draft([one]);
  await bin('delete', first);
  const second = await draft([one]);
  expect((await bin('restore', first)).msg).toContain(`已在报销单“${second.number}”中`);
  await bin('delete', second);
  expect((await bin('restore', first)).status).toBe(200);
  expect(await now(one)).toMatchObject({ status: 'claimed', reimbursementId: first.id });

  await bin('delete', first);
  const { id, version } = await step('finance', 'reject', one, { reason: '金额不对' });
  await invoices('li').data('update', { id, version, gross: '1.00' });
  await step('li', 'resubmit', one);
  await step('finance', 'approve', one);
  expect((await bin('restore', first)).msg).toContain('已被修改或删除');
});

test('the payee account is remembered without ever being sent back, unless the payee has changed', async () => {
  expect((await add([], { payeeAccount: undefined })).msg).toBe('请填写收款账号');
  const first = await draft([]);
  const { last } = await forms('li').data('selectClaimable');
  expect(last).toMatchObject({ departmentId: first.departmentId, payeeAccount: '622************1234' });
  expect((await add([], { payeeAccount: last.payeeAccount })).status).toBe(422);
  expect((await add([], { payeeAccount: undefined, payeeName: '别人' })).msg).toContain(
    '收款户名或开户银行变了',
  );
  const { id } = await draft([], { payeeAccount: undefined });
  expect(await forms('li').data('reveal', { id, field: 'payeeAccount' })).toEqual({ value: ACCOUNT });
  expect(
    JSON.stringify([await forms('finance').data('selectSheet', { id }), await server.rows('auditLog')]),
  ).not.toContain(ACCOUNT);
});
