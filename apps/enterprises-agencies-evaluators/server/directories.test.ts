import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const [agencies, schemes, approvals] = ['agency', 'scheme', 'accreditation'].map(
  (name) => new Records(name, () => server.admin),
);

test('the public sees an agency’s current approved schemes, and its typed text only while it has none', async () => {
  await server.admin.data('/api/publishManage/outlet/update', { enabled: true, directories: ['agencies'] });
  const { id: agencyId } = await agencies.add({ name: '甲中心', schemes: '手填的领域', highestLevel: '1' });
  const shown = async (q = '') =>
    (await server.visitor.get(`/outlet/directories/agencies?q=${encodeURIComponent(q)}`)).data.content.map(
      ({ schemes: text, highestLevel }) => [text, highestLevel],
    );
  expect(await shown()).toEqual([['手填的领域', '一级']]);
  for (const [name, validTo] of [
    ['现行方案', null],
    ['过期方案', '2020-01-01'],
  ]) {
    const { id: schemeId } = await schemes.add({
      name,
      levels: '一级、二级',
      termMonths: 36,
      numberPattern: 'A',
    });
    await approvals.add({ agencyId, schemeId, highestLevel: '二级', validTo });
  }
  expect([await shown('现行'), await shown('手填')]).toEqual([[['现行方案（最高二级）', null]], []]);
});
