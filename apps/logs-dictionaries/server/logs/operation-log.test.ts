import { expect, test } from '@jest/globals';
import { audit, registered } from '@qmc/server-kit';
import { csv, Records, useServer } from '@qmc/testing';

const server = useServer();
const log = new Records('operationLog', () => server.admin, 'system');
const enterprises = new Records('enterprise', () => server.admin);
const evaluators = new Records('evaluator', () => server.admin);
const latest = async (filters = {}) => (await log.list({ filters })).at(-1);
const refusals = async () =>
  (await log.list({ filters: { outcome: 'refused' } })).map(({ summary }) => summary);

test('an entry tells who did what to which record, from where, with masked values before and after', async () => {
  const { id } = await enterprises.add({ name: '甲', size: 'large', mobile: '13800138000' });
  await enterprises.data('update', {
    id,
    version: 1,
    size: 'small',
    mobile: '13900139000',
    remark: '找 13700137000',
  });
  const entry = await latest({ recordId: id });
  expect(entry).toMatchObject({
    login: 'admin',
    accountName: '管理员',
    unitName: '协会本部',
    summary: '修改企业“甲”',
    labels: { action: '修改', resource: '企业', outcome: '成功' },
    address: '127.0.0.1',
    requestId: expect.stringMatching(/^[\da-f]{12}$/),
    durationMs: expect.any(Number),
  });
  const { content } = await log.data('selectChanges', { id: entry.id });
  expect(content[0].changes.map(({ before, after }) => [before, after])).toEqual([
    ['大型', '小型'],
    ['138****8000', '139****9000'],
    [null, '找 137****7000'],
  ]);
  const sheet = String(await log.sheet('export', { filters: { recordId: id } }));
  expect(sheet).toContain('138****8000 → 139****9000');
  expect(sheet).not.toMatch(/13[789]00\d{6}/);
});

test("an import's one entry pages through its records", async () => {
  await enterprises.import(csv('企业名称', ...Array.from({ length: 25 }, (_each, index) => `示例${index}`)));
  const { id } = await latest({ action: 'import' });
  const pages = [await log.data('selectChanges', { id }), await log.data('selectChanges', { id, page: 1 })];
  expect(pages.map(({ content, totalElements }) => [content.length, totalElements])).toEqual([
    [20, 25],
    [5, 25],
  ]);
  expect(new Set(pages.flatMap(({ content }) => content.map(({ title }) => title))).size).toBe(25);
  expect(pages[0].content[0]).toMatchObject({ actionLabel: '导入新增', isNew: true });
});

test("the right to read the log shows no values of records beyond the reader's own rights", async () => {
  await server.addUnit('east');
  await server.addRole('logs', { permissions: ['operationLog:view', 'operationLog:export'] });
  await server.addRole('near', { scope: 'unit', permissions: ['account:view'] });
  const reader = log.as(await server.addAccount('near', { roles: ['logs', 'near'], unitId: 'east' }));
  await server.addAccount('far');
  await enterprises.add({ name: '甲', address: '保密路' });
  const changes = [{ field: 'x', label: '权限', before: null, after: '保密权' }];
  await server.write((context) =>
    audit(context, { action: 'grant', resource: 'role', summary: '授权乙', changes }),
  );
  const seen = async (keyword, as = reader) => {
    const { totalElements, withheld, content } = await as.data('selectChanges', {
      id: (await log.list({ keyword }))[0].id,
    });
    return [content.length, totalElements, withheld];
  };
  expect(await seen('用户“near”')).toEqual([1, 1, 0]);
  for (const keyword of ['用户“far”', '企业“甲”', '授权乙'])
    expect([await seen(keyword), await seen(keyword, log)]).toEqual([
      [0, 0, 1],
      [1, 1, 0],
    ]);
  expect(String(await reader.sheet('export'))).not.toMatch(/保密|示例far/);
  expect(String(await log.sheet('export')).match(/保密./g)).toEqual(['保密权', '保密路']);
});

test('refused writes and everything forbidden are logged in words; reads that find nothing are not', async () => {
  const { id } = await enterprises.add('甲');
  await server.addRole('own', { scope: 'own', permissions: ['enterprise:view', 'enterprise:update'] });
  const client = await server.addAccount('li', { roles: ['own'] });
  await enterprises.as(client).post('update', { id, version: 1, name: '乙' });
  expect(await latest()).toMatchObject({
    login: 'li',
    recordId: id,
    action: 'update',
    labels: { outcome: '被拒绝' },
  });
  await evaluators.as(client).post('selectList');
  await evaluators.as(client).post('reveal');
  await client.send('DELETE', '/api/dictDetail/x');
  await enterprises.post('update', { id, version: 2, name: '乙' });
  await enterprises.post('delete', { ids: ['gone'] });
  await enterprises.post('add', {});
  await enterprises.post('detail', { id: 'gone' });
  await enterprises.post('selectList', { size: 0 });
  await enterprises.post('importDetail', { id: 'gone' });
  await server.admin.post('/api/systemManage/exceptionLog/report', {});
  await server.admin.post('/api/nothing');
  await server.visitor.post(enterprises.url('add'));
  expect(await refusals()).toEqual([
    '修改企业被拒绝：企业“甲”不在您可修改的数据范围内',
    '查看评审员被拒绝：您没有“查看评审员”的权限',
    '查看敏感信息被拒绝：您没有“查看评审员的敏感信息”的权限',
    '删除字典项被拒绝：您没有“删除字典”的权限',
    '修改企业被拒绝：企业“甲”已被管理员修改，本次保存未生效',
    '删除企业被拒绝：该企业不存在',
    '新增企业被拒绝：请填写企业名称',
  ]);
});

test("every route's refusal has Chinese names for its action and its object", async () => {
  const client = await server.addAccount('li');
  const guarded = registered(server.store.catalog, 'routes').filter(
    ({ operation, options }) => operation.access.permission && !options.passive,
  );
  // One of each verb and one of each resource: the two are named apart.
  const sample = new Map(
    guarded.flatMap(({ operation }) => [
      [operation.path.split('/').at(-1), operation],
      [operation.resource, operation],
    ]),
  );
  for (const { method, path } of new Set(sample.values())) await client.send(method, path);
  const entries = await log.list({ filters: { outcome: 'refused' } });
  expect(entries.length).toBeGreaterThan(30);
  expect(
    entries.filter(({ labels, summary }) => /其他|\/api/.test(labels.action + labels.resource + summary)),
  ).toEqual([]);
});

test('a refusal that repeats in a loop is logged twenty times a minute, and the last entry says so', async () => {
  const client = await server.addAccount('li');
  for (let turn = 0; turn < 23; turn += 1) await enterprises.as(client).post('selectList');
  await enterprises.as(client).post('add');
  const logged = await refusals();
  expect([logged.length, logged[19], logged[20]]).toEqual([
    21,
    expect.stringContaining('不再逐条记录'),
    expect.stringContaining('新增企业'),
  ]);
});

test('neither a typed reason nor a refusal that quotes its input keeps a personal number', async () => {
  const { id } = await evaluators.add('张三');
  await evaluators.data('suspend', { ids: [id], reason: '本人 11010519491231002X 来电 13800138000' });
  await enterprises.post('add', { name: '甲', size: '13800138000' });
  await enterprises.post('add', {
    name: '甲',
    size: 'K1234567',
    mobile: '13800138000',
    'hunter2!': 1,
    password: 'hunter2!',
  });
  await enterprises.post('delete', { ids: ['13800138000'] });
  const kept = JSON.stringify([await server.rows('auditLog'), await evaluators.data('history', { id })]);
  expect(kept).not.toMatch(/19491231|13800138000|hunter2/);
  expect(kept).toContain('本人 110***********002X 来电 138****8000');
  expect(await refusals()).toHaveLength(3);
});

test('codes that this program does not know get a neutral name, and pickers find names by pinyin', async () => {
  await server.write((context) =>
    audit(context, { action: 'frob', resource: 'constructor', summary: '某事' }),
  );
  expect((await latest()).labels).toEqual({ action: '其他操作', resource: '其他', outcome: '成功' });
  expect(await log.data('selectOptions', { field: 'action', keyword: 'qzxx' })).toEqual([
    { value: 'force-out', label: '强制下线', detail: null },
  ]);
});

test('an entry names no record that its reader may not open, in the list, a search or an export', async () => {
  await server.addUnit('east');
  await server.addRole('logs', { permissions: ['operationLog:view', 'operationLog:export'] });
  await server.addRole('local', { scope: 'unit', permissions: ['member:view', 'member:add'] });
  const client = await server.addAccount('li', { roles: ['logs', 'local'], unitId: 'east' });
  const members = new Records('member', () => server.admin);
  await members.as(await server.addAccount('wu', { roles: ['local'], unitId: 'east' })).add('本单位的会员');
  await members.add('机密会员');
  await enterprises.add('机密企业');
  const reader = log.as(client);
  const shown = await reader.list({ filters: { resource: ['member', 'enterprise'] } });
  expect(shown.map(({ summary }) => summary)).toEqual([
    '新增会员“本单位的会员”',
    '会员：新增（无权查看内容）',
    '企业：新增（无权查看内容）',
  ]);
  expect(await reader.list({ keyword: '机密' })).toEqual([]);
  expect(
    await reader.list({ keyword: shown[2].accountName, filters: { resource: 'enterprise' } }),
  ).toHaveLength(1);
  expect(
    JSON.stringify([await reader.data('detail', { id: shown[1].id }), await reader.sheet('export')]),
  ).not.toContain('机密会员');
});
