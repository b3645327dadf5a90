import { beforeEach, expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const [evaluators, agencies, transfers] = ['evaluator', 'agency', 'evaluatorTransfer'].map(
  (name) => new Records(name, () => server.admin),
);

let first, second, closed;
beforeEach(async () => {
  [first, second, closed] = [
    await agencies.add('甲机构'),
    await agencies.add('乙机构'),
    await agencies.add('丙机构'),
  ].map(({ id }) => id);
  await agencies.data('suspend', { ids: [closed], reason: '整改' });
});

test('a national ID is checked, and another document is not', async () => {
  const add = (values) => evaluators.post('add', { name: '张三', ...values });
  expect((await add({ documentNumber: '110105194912310021' })).data.fields).toMatchObject([
    { field: 'documentNumber' },
  ]);
  expect((await add({ documentNumber: 'E12345678' })).msg).toContain('其他证件请选择证件类型');
  const { id } = (await add({ documentType: 'passport', documentNumber: 'e1234 5678' })).data;
  expect((await evaluators.post('update', { id, version: 1, documentType: 'national-id' })).status).toBe(422);
});

test('only agencies in good standing are offered, or accepted', async () => {
  expect(await evaluators.data('selectRelayUnitList')).toMatchObject([
    { id: first, name: '甲机构' },
    { id: second },
  ]);
  expect(await evaluators.data('selectRelayUnitList', { keyword: 'yijigou' })).toMatchObject([
    { id: second },
  ]);
  const { id } = await evaluators.add('张三');
  for (const [verb, body] of [
    ['add', { name: '李四', agencyId: closed }],
    ['update', { id, version: 1, agencyId: closed }],
    ['updateMany', { records: [{ id, version: 1 }], values: { agencyId: closed } }],
    ['transfer', { evaluatorId: id, toAgencyId: closed, movedOn: '2024-01-01' }],
  ])
    expect([verb, (await evaluators.post(verb, body)).msg]).toEqual([
      verb,
      '评价机构“丙机构”已暂停，不能接收评审员',
    ]);
});

test('only a transfer changes the agency, once, in order, and on record', async () => {
  const { id } = await evaluators.add({ name: '张三', agencyId: first });
  expect((await evaluators.post('update', { id, version: 1, agencyId: second })).status).toBe(422);
  const move = { evaluatorId: id, toAgencyId: second, movedOn: '2024-06-01' };
  await Promise.all([1, 2].map(() => evaluators.post('transfer', move)));
  expect(
    (await evaluators.post('transfer', { ...move, toAgencyId: first, movedOn: '2024-05-31' })).msg,
  ).toContain('不能早于上一次');
  expect(await transfers.list({ filters: { evaluatorId: id } })).toMatchObject([
    { labels: { fromAgencyId: '甲机构', toAgencyId: '乙机构' } },
  ]);
  expect(await evaluators.names({ filters: { agencyId: second } })).toEqual(['张三']);
});
