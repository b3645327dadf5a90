import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const [enterprises, experts, members, dues, gradings] = [
  'enterprise',
  'expert',
  'member',
  'dues',
  'quality',
].map((resource) => new Records(resource, () => server.admin));
const PEOPLE = { zgq: '曾国强', sw: '单伟', xf: '解芳', qm: '仇明' };
const COMPANY = '重庆长安（北京）机械有限公司';

async function expectFound() {
  for (const [keyword, name] of Object.entries(PEOPLE))
    expect(await experts.names({ keyword })).toEqual([name]);
  expect(await experts.names({ sort: [{ field: 'name', order: 'desc' }] })).toEqual([
    '仇明',
    '单伟',
    '解芳',
    '曾国强',
  ]);
  for (const keyword of ['cqcabj', 'changanbeijing'])
    expect(await enterprises.names({ keyword })).toEqual([COMPANY]);
}

test('surnames read as surnames and brackets break no initials, in older stores too', async () => {
  for (const name of Object.values(PEOPLE)) await experts.add(name);
  await enterprises.add(COMPANY);
  await expectFound();

  await server.setAll('expert', { searchText: 'cgq', nameSort: 'ceng2' });
  await server.setAll('enterprise', { searchText: 'cqca(bj)' });
  await server.deleteAll('installedDefault', { name: 'search-keys:2' });
  await server.restart();
  await expectFound();
  expect((await experts.list()).map(({ version }) => version)).toEqual([1, 1, 1, 1]);
});

test("dues and gradings are found by their owner's initials", async () => {
  for (const name of ['单伟', '单晶公司'])
    await dues.add({ memberId: (await members.add(name)).id, year: 2026, amount: '1.00' });
  for (const name of [COMPANY, '北辰公司'])
    await gradings.add({ enterpriseId: (await enterprises.add(name)).id, product: '阀门' });
  expect(await dues.list({ keyword: 'sw' })).toMatchObject([{ labels: { memberId: '单伟' } }]);
  expect(await dues.list({ keyword: 'djgs' })).toMatchObject([{ labels: { memberId: '单晶公司' } }]);
  expect(await gradings.list({ keyword: 'cqcabj' })).toMatchObject([{ labels: { enterpriseId: COMPANY } }]);
});
