import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';

const server = useServer();
const evaluators = new Records('evaluator', () => server.admin);
const ID = '11010519491231002X';
const MOBILE = '13800138000';
const person = { name: '张三', documentNumber: ID.toLowerCase(), mobile: '+86 138 0013 8000' };

const logged = async (action) =>
  (await server.rows('auditLog'))
    .filter((row) => row.action === action && row.outcome === 'done')
    .map(({ summary }) => summary);

test('no reply, log or keyword index holds a true value', async () => {
  const added = await evaluators.add(person);
  const { id } = added;
  expect(added).toMatchObject({ documentNumber: '110***********002X', mobile: '138****8000' });
  const everything = JSON.stringify([
    await evaluators.data('update', { id, version: 1, mobile: '13900139000' }),
    (await evaluators.post('update', { id, version: 1, remark: '过期的' })).json,
    (await evaluators.post('add', person)).json,
    await evaluators.list(),
    await evaluators.data('history', { id }),
    await evaluators.sheet('export'),
    (await server.admin.post('/api/user/search', { keyword: ID })).json,
    await server.rows('auditLog'),
    (await server.rows('evaluator')).map(({ searchText }) => searchText),
  ]);
  expect(everything).not.toMatch(/19491231|13800138000|13900139000/);
  expect(everything).toContain('"before":"138****8000","after":"139****9000"');
  expect(everything).toContain(`/evaluator/list?open=${id}`);
});

test('only a whole value finds a record, and a masked one is never saved', async () => {
  const { id } = await evaluators.add(person);
  for (const [text, found] of [
    [MOBILE, ['张三']],
    ['138-0013-8000', ['张三']],
    ['1380013', []],
    ['138****8000', []],
  ]) {
    expect([text, await evaluators.names({ keyword: text })]).toEqual([text, found]);
    expect([text, await evaluators.names({ filters: { mobile: text } })]).toEqual([text, found]);
  }
  expect((await evaluators.post('selectList', { sort: [{ field: 'mobile', order: 'asc' }] })).status).toBe(
    422,
  );
  expect(await evaluators.post('update', { id, version: 1, mobile: '138****8000' })).toMatchObject({
    status: 422,
    msg: expect.stringContaining('遮挡'),
  });
});

test('revealing and exporting unmasked are two permissions, each logged', async () => {
  const { id } = await evaluators.add(person);
  const reader = evaluators.as(await server.addAccount('wu', { roles: ['read-only-auditor'] }));
  const clerk = evaluators.as(await server.addAccount('li', { roles: ['certification-clerk'] }));
  expect((await reader.post('reveal', { id, field: 'mobile' })).status).toBe(403);
  expect(await clerk.data('reveal', { id, field: 'documentNumber' })).toEqual({ value: ID });
  expect(await logged('reveal')).toEqual(['查看评审员“张三”的证件号码']);

  expect((await clerk.post('export', { unmasked: true })).msg).toBe('您没有“导出评审员的敏感信息”的权限');
  expect((await evaluators.sheet('export', { unmasked: true }))[1]).toEqual(
    expect.arrayContaining([ID, MOBILE]),
  );
  expect(await logged('export-unmasked')).toEqual(['导出 1 条评审员，含未遮挡的敏感信息']);
});

test('both stop at the data scope, though the records are readable everywhere', async () => {
  const { id } = await evaluators.add(person);
  const permissions = ['view', 'add', 'export', 'reveal', 'exportUnmasked'].map(
    (each) => `evaluator:${each}`,
  );
  await server.addRole('local', { scope: 'own', permissions });
  const local = evaluators.as(await server.addAccount('li', { roles: ['local'] }));
  await local.add({ name: '李四', mobile: '13900139000' });
  expect((await local.post('reveal', { id, field: 'mobile' })).status).toBe(403);
  const rows = await local.sheet('export', { unmasked: true, fields: ['mobile'] });
  expect(rows.map(([mobile]) => mobile)).toEqual(['手机号', '13900139000', '138****8000']);
});
