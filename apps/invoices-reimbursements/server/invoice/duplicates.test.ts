import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import fc from 'fast-check';
import { identityOf, normalNumber } from '../../contract';
import { invoiceXml } from '../../testing';
import { officeOf } from '../../testing/office';
import { IDENTITY } from '../identity';

const server = useServer();
const { invoices, valuesOf, enter, approved, draft, advance, step, tryStep, drop } = officeOf(server);
const NUMBER = '26990000000000543210';
const OLD = { typeId: 'coded-ordinary', code: '050009900111', number: '00123456' };
const add = (values, login = 'li') => invoices(login).post('add', valuesOf(values));
const insertCopy = (row, values) =>
  server.write(({ db }) =>
    db
      .insertInto('invoice')
      .values({ ...row, ...values })
      .execute(),
  );

test('twenty attempts at once leave one invoice', async () => {
  const replies = await Promise.all(
    Array.from({ length: 20 }, (_each, i) => add({ number: NUMBER }, i % 2 ? 'li' : 'wu')),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  expect(await server.rows('invoice')).toHaveLength(1);
});

test('the database itself refuses twenty twins, and takes one once the first is void', async () => {
  const first = await enter(OLD);
  const [row] = await server.rows('invoice');
  const twins = async () => {
    const attempts = Array.from({ length: 20 }, (_each, i) =>
      insertCopy(row, { id: `twin-${i}`, number: i % 2 ? '123456' : OLD.number }),
    );
    const outcomes = await Promise.allSettled(attempts);
    return outcomes.filter(({ reason }) => /invoice_once/.test(reason?.message)).length;
  };
  expect(await twins()).toBe(20);
  await step('li', 'void', first, { reason: '录错' });
  expect(await twins()).toBe(19);
});

test('the database and the code agree on what makes two invoices one', async () => {
  await enter();
  const [row] = await server.rows('invoice');
  const numbered = fc.record({
    code: fc.option(fc.stringMatching(/^[00-9A]{1,12}$/)),
    number: fc.stringMatching(/^0{0,4}[1-9B][0-9]{0,19}$/),
  });
  for (const [i, each] of fc.sample(numbered, { seed: 3, numRuns: 60 }).entries())
    await insertCopy(row, { id: `n${i}`, status: 'void', ...normalNumber(each) });
  const stored = await server.db
    .selectFrom('invoice')
    .select(['code', 'number', IDENTITY.as('identity')])
    .execute();
  expect(stored.map(normalNumber)).toEqual(stored.map(({ code, number }) => ({ code, number })));
  expect(stored.map(({ identity }) => identity)).toEqual(stored.map(identityOf));
});

test('no spelling, and no other type, makes it another invoice', async () => {
  await enter({ number: NUMBER });
  await enter(OLD);
  for (const values of [
    { number: '２６９９ 0000-0000 0054 3210', gross: '1.00', issueDate: '2020-01-01' },
    { typeId: 'taxi', number: `No.0${NUMBER}` },
    { typeId: 'taxi', code: '1', number: NUMBER },
    { typeId: 'coded-special', code: NUMBER.slice(0, 12), number: NUMBER.slice(12) },
    { typeId: 'taxi', code: '50009900111', number: '123456' },
    { typeId: 'digital-ordinary', number: OLD.code + OLD.number },
  ])
    expect([values, (await add(values)).data?.reason]).toEqual([values, 'duplicate']);
  expect((await add({ ...OLD, code: '050009900112' })).status).toBe(200);
});

test('the refusal says who and when only to a user who may see that invoice', async () => {
  await enter({ number: NUMBER });
  expect((await add({ number: NUMBER }, 'finance')).msg).toMatch(
    /已由示例li于 \d{4}-\d\d-\d\d \d\d:\d\d 录入，现为“待审核”/,
  );
  expect((await add({ number: NUMBER }, 'wu')).msg).toBe(
    '这张发票已由他人录入，不能重复录入；如有疑问请联系财务',
  );
});

test('the recycle bin holds a number; voiding frees it for good, but not while it is claimed or paid', async () => {
  const first = await enter({ number: NUMBER });
  await invoices('li').data('delete', { ids: [first.id] });
  expect((await add({ number: NUMBER })).data).toMatchObject({ reason: 'in-recycle-bin', id: first.id });
  await invoices('li').data('restore', { ids: [first.id] });
  await step('li', 'void', first, { reason: '录错' });
  await invoices('li').data('delete', { ids: [first.id] });

  const second = await approved({ number: NUMBER });
  await invoices('li').data('restore', { ids: [first.id] });
  expect((await tryStep('li', 'resubmit', first)).msg).toContain('现为“已作废”');
  const form = await draft([second]);
  expect((await tryStep('finance', 'void', second, { reason: '试试' })).msg).toContain('现为“报销中”');
  await advance(form, 'paid');
  expect((await tryStep('finance', 'void', second, { reason: '试试' })).msg).toContain('现为“已报销”');
  expect((await invoices('admin').post('delete', { ids: [second.id] })).status).toBe(409);
  expect((await add({ number: NUMBER })).status).toBe(409);
});

test('editing a number, alone or in a batch, neither takes another nor frees the file', async () => {
  await enter({ number: NUMBER });
  const other = '26990000000000777777';
  const { originalIds } = await drop('a.xml', invoiceXml({ number: other }));
  const { id, version } = await enter({ number: other, originalIds });
  expect((await invoices('li').post('update', { id, version, number: NUMBER })).status).toBe(409);
  expect(
    (await invoices('li').post('updateMany', { records: [{ id, version }], values: { number: NUMBER } }))
      .status,
  ).toBe(409);
  await invoices('li').data('update', { id, version, number: '26990000000000888888' });
  expect((await add({ number: other }, 'wu')).status).toBe(409);
  const again = await drop('a.xml', invoiceXml({ number: NUMBER }), 'wu');
  expect((await add({ originalIds: again.originalIds }, 'wu')).status).toBe(409);
});
