import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { csv, Records, useServer } from '@qmc/testing';

const server = useServer();
const [members, branches, dues] = ['member', 'branch', 'dues'].map(
  (name) => new Records(name, () => server.admin),
);

test('a member goes from application to expulsion, which is final', async () => {
  const { id: branchId } = await branches.add('甲分会');
  const { id } = await members.add({ name: '甲公司', branchId });
  const outcomes = [];
  for (const verb of [
    'expel',
    'admit',
    'markArrears',
    'withdraw',
    'expel',
    'reapply',
    'admit',
    'expel',
    'reapply',
  ]) {
    const { status } = await members.post(verb, { ids: [id], reason: '理事会决议' });
    outcomes.push(status === 200 ? (await members.data('detail', { id })).labels.status : status);
  }
  expect(outcomes).toEqual([409, '正常', 409, '退会', 409, '申请', '正常', '除名', 409]);
  expect((await members.data('detail', { id })).joinedOn).toBe(today());
  expect(await members.names({ filters: { branchId } })).toEqual(['甲公司']);
  expect((await server.rows('auditLog')).map(({ summary }) => summary)).toEqual(
    expect.arrayContaining(['除名会员“甲公司”：理事会决议', '会员“甲公司”：批准入会：理事会决议']),
  );
});

test('dues are exact to the fen, one for each member and year, and import by name or number', async () => {
  const { id: memberId } = await members.add({ name: '甲公司', number: 'H1' });
  expect(await dues.add({ memberId, year: 2024, amount: '￥1,999.9' })).toMatchObject({ amount: '1999.90' });
  expect(await server.rows('dues')).toMatchObject([{ amount: 199_990 }]);
  expect((await dues.post('add', { memberId, year: 2024, amount: '1' })).status).toBe(409);
  const { counts } = await dues.import(
    csv('会员,年度,金额,缴费日期', '甲公司,2024,1999.90,2024/3/1', 'H1,2025,30000000.07,'),
  );
  expect(counts).toMatchObject({ created: 1, updated: 1 });
  expect(await dues.list({ filters: { amount: { from: '1999.91' }, year: { to: '2025' } } })).toMatchObject([
    { year: 2025, amount: '30000000.07' },
  ]);
});

test("last year's export, rolled forward, does not overwrite last year's dues", async () => {
  const { id } = await dues.add({ memberId: (await members.add('甲公司')).id, year: 2024, amount: '1' });
  const { rejected } = await dues.import(csv('会员,年度,金额,系统编号', `甲公司,2025,1,${id}`));
  expect([rejected[0].message, await dues.list()]).toMatchObject([
    expect.stringContaining('请清空系统编号'),
    [{ year: 2024 }],
  ]);
});

test('amounts in 万元 are refused, wherever the sheet says so', async () => {
  await members.add('甲公司');
  for (const lines of [['会员,年度,金额（万元）'], ['单位：万元,,', '会员,年度,金额']])
    expect((await dues.preview(csv(...lines, '甲公司,2024,1.5'))).problem).toContain('请换算成元');
  const { counts } = await dues.preview(csv('会员,年度,金额（元）', '甲公司,2024年,15000', '合计,,1.5万元'));
  expect(counts.created).toBe(1);
});
