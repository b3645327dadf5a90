import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { approvalsOf, day } from '../../testing/approvals';

const server = useServer();
const { desk, enterprises, agencies, certificates, batches, entries, take, step, signOff } =
  approvalsOf(server);
const refusal = async (reply) => `${(await reply).status} ${(await reply).msg}`;
const todos = async (client) =>
  (await client.get('/api/user/dashboard')).data.tiles
    .map(({ label }) => label)
    .filter((label) => /签发|待发证/.test(label));

async function finished(level = '二级', enterpriseId?) {
  const batch = await batches.add({ name: '第一批', schemeId: desk.scheme.id });
  const entry = await entries.add({
    batchId: batch.id,
    enterpriseId: enterpriseId ?? (await enterprises.add('甲公司')).id,
    level,
  });
  await step(batches, 'publicize', batch, { publicityFrom: day(-9), publicityTo: day(-1) });
  await step(batches, 'finish', batch);
  return { batch, entry };
}

test('a batch is issued only once someone else has signed it, and that person is asked to', async () => {
  const { batch } = await finished();
  expect(await refusal(take(batches, 'issue', batch))).toMatch(/^409 名单还没有签发/);
  expect(await refusal(take(batches, 'signOff', batch))).toMatch(/^403 .*须由另一人签发/);
  expect([await todos(desk.clerk), await todos(server.admin)]).toEqual([[], ['签发“第一批”']]);
  await signOff(batch);
  expect([await todos(desk.clerk), await todos(server.admin)]).toEqual([['待发证的名单'], ['待发证的名单']]);
  expect(await step(batches, 'issue', batch)).toEqual({ issued: 1, renewed: 0 });
});

test('naming other assessors, putting an entry back or withdrawing the batch voids the signature', async () => {
  const { batch, entry } = await finished();
  const isSigned = async () => (await batches.data('detail', { id: batch.id })).signedOn !== null;
  const signed = [];
  for (const [records, verb, record, more] of [
    [entries, 'amend', entry, { agencyId: (await agencies.add('乙中心')).id }],
    [entries, 'remove', entry],
    [entries, 'relist', entry],
    [batches, 'withdraw', batch],
  ]) {
    if (!(await isSigned())) await signOff(batch);
    await step(records, verb, record, { reason: '更正', ...more });
    signed.push(await isSigned());
  }
  expect(signed).toEqual([false, true, false, false]);
});

test('an administrator, and no clerk, lets a one-person office do without it', async () => {
  const { batch } = await finished();
  expect((await batches.post('updateSignOff', { required: false })).status).toBe(403);
  await batches.as(server.admin).data('updateSignOff', { required: false });
  expect(await todos(desk.clerk)).toEqual(['待发证的名单']);
  expect(await step(batches, 'issue', batch)).toEqual({ issued: 1, renewed: 0 });
});

test('an entry above its holder’s level is issued as an upgrade', async () => {
  const { id: enterpriseId } = await enterprises.add('甲公司');
  await certificates.add({ enterpriseId, schemeId: desk.scheme.id, level: '三级', reason: '通过' });
  const { batch } = await finished('二级', enterpriseId);
  await signOff(batch);
  await step(batches, 'issue', batch);
  expect((await certificates.list()).map(({ origin, status }) => `${origin} ${status}`)).toEqual([
    'issued replaced',
    'upgraded valid',
  ]);
});

test('whoever changes a finished list does not sign it', async () => {
  const { batch, entry } = await finished();
  await step(entries.as(server.admin), 'amend', entry, {
    reason: '更正',
    agencyId: (await agencies.add('乙中心')).id,
  });
  expect(await refusal(take(batches.as(server.admin), 'signOff', batch))).toMatch(/^403/);
});
