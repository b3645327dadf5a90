import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const statistics = new Records('statistics', () => server.admin, 'system');
const logged = async () =>
  (await server.rows('auditLog')).filter(({ action }) => action === 'export').map(({ summary }) => summary);

test('an export holds the total and every part, keeps names as text, and is logged', async () => {
  const { id: memberId } = await new Records('member', () => server.admin).add('=1+1');
  await new Records('dues', () => server.admin).add({
    memberId,
    year: 2024,
    amount: '1200.50',
    paidOn: '2024-02-29',
  });
  const request = { figure: 'dues', from: '2024-01-01', to: '2024-02-29' };
  const of = ['会费收入', '缴纳日期 2024-01-01 至 2024-02-29'];
  expect((await statistics.sheet('export', request)).map((row) => row.map(String))).toEqual([
    ['统计项目', '统计期间', '分类', '类别', '数量', '单位', '金额（元）'],
    [...of, '合计', '全部', '1', '笔', '1200.5'],
    [...of, '按月', '2024年1月', '0', '笔', '0'],
    [...of, '按月', '2024年2月', '1', '笔', '1200.5'],
    [...of, '按会员', '=1+1', '1', '笔', '1200.5'],
  ]);
  const csv = String(await statistics.download('export', { ...request, format: 'csv' }));
  expect(csv).toContain('按月,2024年2月,1,笔,1200.5');
  expect(csv).not.toMatch(/,"?=1\+1/);
  expect(await logged()).toEqual(Array(2).fill(`导出会费收入统计，${of[1]}`));
});

test("the right to export statistics reaches no figure beyond the user's lists", async () => {
  await server.addRole('exporter', { permissions: ['statistics:view', 'statistics:export'] });
  const exporter = statistics.as(await server.addAccount('li', { roles: ['exporter'] }));
  expect((await exporter.post('export', { figure: 'dues' })).status).toBe(404);
  expect(await logged()).toEqual([expect.stringContaining('导出统计分析被拒绝')]);
});

test.each([
  [{ from: '2024-03-01', to: '2024-02-29' }, '结束日期不能早于开始日期'],
  [{ from: '2023-02-29' }, '开始日期'],
])('the period %j is refused with its cause', async (period, cause) => {
  for (const [verb, body] of [
    ['selectFigures'],
    ['selectReport', { figure: 'dues' }],
    ['export', { figure: 'dues' }],
  ])
    expect(await statistics.post(verb, { ...body, ...period })).toMatchObject({
      status: 422,
      msg: expect.stringContaining(cause),
    });
});
