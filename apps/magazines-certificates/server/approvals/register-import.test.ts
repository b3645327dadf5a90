import { expect, test } from '@jest/globals';
import { csv, useServer } from '@qmc/testing';
import { useCommand } from '@qmc/testing/command';
import { approvalsOf, CODES, day } from '../../testing/approvals';

const server = useServer();
const qmc = useCommand(server);
const { desk, enterprises, agencies, evaluators, schemes, certificates, preview, load, step } =
  approvalsOf(server);
const [A, B, C] = CODES;
const TERM = `${day(-100)},${day(900)}`;
const CREATE = { schemeId: '服务评价', createMissing: 'true' };
/** Each row gives number, holder and code, and then the `more` columns. */
const register = (rows, more = '') =>
  csv(
    `等级,发证日期,有效期至,证书编号,获证企业,信用代码${more}`,
    ...rows.map((row) => `一级,${TERM},${row}`),
  );
const holders = async () => (await certificates.list()).map(({ enterpriseId }) => enterpriseId);
const reasons = ({ rejected }) => rejected.map(({ row, column, message }) => `${row} ${column} ${message}`);
const SECOND = '企业将同时持有该方案的多张证书；已被换发的，请把状态填为“已换证”';
const undo = async ({ id }) => (await certificates.step('undoImport', { id })).undo;

test('an enterprise is found by its code, then its name, then a former name, and never guessed', async () => {
  const coded = await enterprises.add({ name: '甲（北京）公司', creditCode: A });
  const renamed = await enterprises.add({ name: '新乙公司', formerNames: '老乙厂、乙公司' });
  await enterprises.add({ name: '丙公司', creditCode: B });
  await enterprises.add({ name: '丙公司' });
  const binned = await enterprises.add({ name: '丁公司' });
  await enterprises.data('delete', { ids: [binned.id] });
  const file = register([
    `1,别名,${A}`,
    '2,甲(北京)公司,',
    '3,乙公司,',
    '4,丙公司,',
    '5,丁公司,',
    `6,,${A}`,
    `7,,${C}`,
  ]);
  const done = await load(certificates, file, CREATE);

  expect(await holders()).toEqual([coded.id, coded.id, renamed.id, coded.id]);
  expect((await certificates.list()).map(({ holderName, creditCode }) => [holderName, creditCode])).toEqual([
    ['别名', A],
    ['甲(北京)公司', A],
    ['乙公司', null],
    ['甲（北京）公司', A],
  ]);
  expect(reasons(done)).toEqual([
    '5 获证企业 有 2 个名为“丙公司”的企业，无法确定是哪一个，请补上它的统一社会信用代码',
    '6 获证企业 企业“丁公司”在回收站中，请先恢复它',
    `8 信用代码 没有代码为 ${C} 的企业，请核对，或补上企业名称`,
  ]);
  expect(done.warnings).toEqual([
    '第 2 行：名称与企业档案中的不同，已按统一社会信用代码对应到“甲（北京）公司”',
    `第 3、7 行：${SECOND}`,
    '第 4 行：已按曾用名对应到企业档案',
  ]);
  expect(done.missing).toEqual([]);
});

test('missing records are offered, created once with history, and a second import changes nothing', async () => {
  await enterprises.add({ name: '甲公司', creditCode: A });
  const rows = [
    `1,甲公司,${B},新机构`,
    '2,乙公司,,新机构',
    `3,乙公司,${C},`,
    `4,甲公司,${B},`,
    '5,坏行公司,123,别家',
  ];
  const file = register(rows, ',评价机构');
  const offered = await preview(certificates, file, { schemeId: desk.scheme.id });
  expect(offered).toMatchObject({
    problem: null,
    counts: { created: 0, rejected: 5 },
    missing: [
      { label: '企业', count: 2, titles: ['甲公司', '乙公司'], allowed: true },
      { label: '评价机构', count: 1, titles: ['新机构'] },
    ],
  });
  expect(offered.rejected[2].message).toBe(
    '企业“乙公司”不在系统中：请核对企业名称，或选择“同时新增缺少的记录”',
  );

  const ticked = await certificates.step('checkImport', { id: offered.id, createMissing: true });
  expect(ticked.samples[1].changes).toContainEqual(expect.objectContaining({ after: '乙公司（将新增）' }));
  expect(await enterprises.names()).toEqual(['甲公司']);
  const done = await certificates.step('commitImport', { id: offered.id });
  expect([done.counts.created, ...done.missing.map(({ created }) => created)]).toEqual([4, 2, 1]);
  const [, first, second] = await enterprises.list();
  expect([first.creditCode, second.creditCode, await agencies.names()]).toEqual([B, C, ['新机构']]);
  expect(await holders()).toEqual([first.id, second.id, second.id, first.id]);
  expect((await enterprises.data('history', { id: second.id })).content).toMatchObject([
    { action: 'import-add', note: '名单.csv', actorName: '示例clerk' },
  ]);
  expect(await enterprises.names({ keyword: 'yigongsi' })).toEqual(['乙公司']);
  expect(await load(certificates, file, CREATE)).toMatchObject({
    counts: { unchanged: 4, updated: 0 },
    missing: [],
  });
});

test('a user who may not add enterprises cannot have them created', async () => {
  await server.addRole('narrow', {
    permissions: ['view', 'add', 'import'].map((verb) => `certificate:${verb}`),
  });
  const narrow = certificates.as(await server.addAccount('narrow', { roles: ['narrow'] }));
  const done = await load(narrow, register(['1,甲公司,']), CREATE);
  expect([done.missing[0].allowed, done.rejected[0].message]).toEqual([
    false,
    expect.stringContaining('没有新增企业的权限'),
  ]);
  expect(await server.rows('enterprise')).toEqual([]);
});

test('undo bins what was created unless it is in use, and importing again revives it', async () => {
  const file = register([`1,甲公司,${A},新机构`, '2,乙公司,,新机构'], ',评价机构');
  const done = await load(certificates, file, CREATE);
  const [first, second] = await enterprises.list();
  await server.admin.data('/api/qualityManage/member/add', { name: '某会员', enterpriseId: second.id });
  expect(await undo(done)).toMatchObject({ removed: 4, keptRows: [{ row: 3, title: '企业“乙公司”' }] });
  expect([await enterprises.names(), await agencies.names()]).toEqual([['乙公司'], []]);

  expect((await preview(certificates, file, { schemeId: '服务评价' })).counts.rejected).toBe(2);
  const again = await load(certificates, file, CREATE);
  expect(await holders()).toEqual([first.id, second.id]);
  expect([(await enterprises.list()).length, (await server.rows('agency')).length]).toEqual([2, 1]);
  expect((await undo(again)).removed).toBe(4);
});

test('an import that fails between two batches goes on without a second copy of any record', async () => {
  // The code of the first enterprise comes only in the second batch.
  const rows = Array.from(
    { length: 450 },
    (_, index) => `${index},企业${index % 420}号,${index === 420 ? A : ''}`,
  );
  const { id } = await preview(certificates, register(rows), CREATE);
  const blocker = { importId: id, position: 400, written: '[]' };
  await server.write(({ db }) => db.insertInto('importBatch').values(blocker).execute());
  expect(await certificates.step('commitImport', { id })).toMatchObject({ halted: 'failed', rowsDone: 400 });
  expect(await server.rows('enterprise')).toHaveLength(400);

  await server.write(({ db }) => db.deleteFrom('importBatch').where('position', '=', 400).execute());
  const done = await certificates.step('commitImport', { id });
  expect([done.counts.created, done.missing[0].count, done.missing[0].created]).toEqual([450, 420, 420]);
  expect(await enterprises.names({ keyword: A })).toEqual(['企业0号']);
  expect(await undo(done)).toMatchObject({ removed: 870, kept: 0 });
});

test('history may name assessors who are out of standing, and an unknown evaluator costs only that cell', async () => {
  const agency = await agencies.add('旧机构');
  await agencies.data('suspend', { ids: [agency.id], reason: '整改' });
  const lapsed = await evaluators.add({ name: '张三', validTo: day(-1) });
  for (const registrationNumber of ['P1', 'P2']) await evaluators.add({ name: '李四', registrationNumber });
  const file = register(['1,甲,,旧机构,张三', '2,甲,,,李四', '3,甲,,,王五', '4,甲,,,P2'], ',评价机构,组长');
  const done = await load(certificates, file, CREATE);
  expect(await certificates.list()).toMatchObject([
    { agencyId: agency.id, evaluatorId: lapsed.id, origin: 'imported' },
    { evaluatorId: null },
    { evaluatorId: null },
    { labels: { evaluatorId: '李四' } },
  ]);
  expect(done.warnings).toEqual([
    expect.stringMatching(/^第 3 行.*请改填它的注册编号/),
    `第 3、4、5 行：${SECOND}`,
    expect.stringMatching(/^第 4 行.*即可补上/),
  ]);
  await evaluators.add('王五');
  expect((await load(certificates, file, CREATE)).counts).toMatchObject({ updated: 1, unchanged: 3 });
});

test('levels and statuses are read as registers word them', async () => {
  const rows = [
    ['3级', '正常', 9],
    ['2', '暂停中', 9],
    ['Ⅲ级', '已撤消', 9],
    ['壹级', '失效', -9],
    ['一级', '有效', -9],
    ['一级', '失效', 9],
    ['4级', '有效', 9],
  ].map(([level, status, left], index) => `${index},甲,${level},${status},${day(-99)},${day(left)}`);
  const done = await load(
    certificates,
    csv('编号,企业名称,级别,证书状态,发证时间,到期日期', ...rows),
    CREATE,
  );
  expect((await certificates.list()).map(({ level, status }) => level + status)).toEqual([
    '三级valid',
    '二级suspended',
    '三级revoked',
    '一级expired',
    '一级expired',
  ]);
  expect(reasons(done)).toEqual([
    expect.stringMatching(/^7 证书状态 .*还没有过/),
    expect.stringMatching(/^8 级别 .*没有“4级”/),
  ]);
});

test('a file without a scheme asks for one, which applies to the rows that name none', async () => {
  await enterprises.add('甲');
  await schemes.add({ name: '另一方案', levels: '一级', termMonths: 12, numberPattern: 'L' });
  const asked = await preview(certificates, register(['1,甲,']));
  expect(asked.problem).toBe('没有找到“认证方案”列，请指定它对应哪一列，或为整个文件选择认证方案');
  const check = (preset) => certificates.post('checkImport', { id: asked.id, preset });
  expect([(await check({ schemeId: '没有' })).status, (await check({ level: '一级' })).status]).toEqual([
    422, 422,
  ]);
  await load(certificates, register(['1,甲,,', '2,甲,,另一方案'], ',认证方案'), CREATE);
  expect((await certificates.list()).map(({ labels }) => labels.schemeId)).toEqual(['服务评价', '另一方案']);
});

test('an export imports as it is, and no edit of it changes what was issued here, a status or an origin', async () => {
  const { id: enterpriseId } = await enterprises.add({ name: '甲', creditCode: A });
  await enterprises.add({ name: '甲', creditCode: B });
  await certificates.add({ enterpriseId, schemeId: desk.scheme.id, level: '一级', reason: '通过' });
  const file = register(['旧1,乙,', `旧2,甲,${B}`]);
  await load(certificates, file, CREATE);
  const [, old] = await certificates.list();
  await step(certificates, 'suspend', old, { reason: '整改' });
  await enterprises.data('update', { id: old.enterpriseId, version: 1, name: '改了名' });
  const before = await certificates.list();
  const unchanged = { counts: { created: 0, updated: 0, rejected: 0 }, missing: [] };
  expect(await load(certificates, file, CREATE)).toMatchObject(unchanged);
  expect(await certificates.import(await certificates.download('export', {}))).toMatchObject(unchanged);

  for (const [header, row, reason] of [
    ['等级', 'FW-001,二级', '已发出，等级不能修改'],
    ['有效期至', `FW-001,${day(5)}`, '已发出，有效期至不能修改'],
    ['状态', 'FW-001,撤销', '状态与系统中的不同'],
    ['状态', '旧1,有效', '状态与系统中的不同'],
    ['获证企业', '旧1,丙', '本行的企业与系统中这条记录的不同（系统中是“乙”）'],
  ])
    expect((await load(certificates, csv(`证书编号,${header}`, row), CREATE)).rejected).toMatchObject([
      { message: expect.stringContaining(reason) },
    ]);
  const forged = await preview(certificates, csv('证书编号,来源', 'FW-001,历史导入', '旧2,发证'));
  expect(forged.warnings).toEqual(['“来源”由系统填写，已跳过']);
  await certificates.step('checkImport', { id: forged.id, fields: ['number', 'origin'] });
  expect(await certificates.step('commitImport', { id: forged.id })).toMatchObject(unchanged);
  expect(await certificates.list()).toEqual(before);
});

test('an old copy of the register undoes no audit, and rewrites nothing whose status was changed here', async () => {
  const file = register([`1,甲公司,,${day(-50)}`], ',上次监督日期');
  await load(certificates, file, CREATE);
  const [{ id, version }] = await certificates.list();
  await certificates.data('audit', { id, version, result: 'passed' });
  expect(reasons(await load(certificates, file, CREATE))).toEqual([
    expect.stringMatching(new RegExp(`^2 上次监督日期 .*已记有 ${day(0)} 的监督审核`)),
  ]);

  await step(certificates, 'revoke', { id }, { reason: '违规' });
  const rescoped = (scope) => load(certificates, register([`1,甲公司,,${scope}`], ',认证范围'), CREATE);
  expect((await rescoped('设计')).counts).toMatchObject({ updated: 1 });
  expect(reasons(await rescoped('生产'))).toEqual([expect.stringContaining('认证范围不能再修改')]);
  expect(await certificates.list()).toMatchObject([{ lastAuditOn: day(0), scope: '设计' }]);
});

test('a number is one number in any case, width or dash', async () => {
  const typed = ['ls-2024-1', 'ＬＳ－２０２４－２', 'LS — 2024–3'];
  await load(certificates, register(typed.map((number, at) => `${number},企业${at},`)), CREATE);
  const plain = ['LS-2024-1', 'LS-2024-2', 'LS-2024-3'];
  expect((await certificates.list()).map(({ number }) => number)).toEqual(plain);
  const again = await load(certificates, register(plain.map((number, at) => `${number},企业${at},`)), CREATE);
  expect(again.counts).toMatchObject({ created: 0, unchanged: 3 });
});

test("one enterprise's name with another's code is refused", async () => {
  await enterprises.add({ name: '甲公司', creditCode: A });
  await enterprises.add({ name: '乙公司' });
  expect(reasons(await load(certificates, register([`1,乙公司,${A}`]), CREATE))).toEqual([
    '2 获证企业 “乙公司”是另一个已有的企业，而统一社会信用代码是“甲公司”的，请核对',
  ]);
});

test('the preview warns of a second certificate, an unlikely term and the number of a rejected row', async () => {
  await load(certificates, register(['1,甲公司,']), CREATE);
  const file = csv(
    '证书编号,获证企业,等级,发证日期,有效期,状态',
    `2,甲公司,一级,${TERM},有效`,
    `3,甲公司,一级,${TERM},已换证`,
    `4,甲公司,一级,${day(-900)},${day(-1)},过期`,
    `5,乙公司,一级,${day(-100)},${day(9000)},有效`,
    `6,丙公司,一级,${day(-100)},三年,有效`,
    `6,丁公司,一级,${TERM},有效`,
  );
  expect((await preview(certificates, file, CREATE)).warnings).toEqual([
    `第 2 行：${SECOND}`,
    '第 5 行：有效期比方案的 36 个月长出一年以上，请核对日期',
    '第 7 行：证书编号与有错误的第 6 行相同，请先核对它属于哪一行',
  ]);
});

test.each([
  ['2024.5.6-2027.5.5', '2027-05-05'],
  ['2024-05-06-2027-05-05', '2027-05-05'],
  ['自2024年5月6日至2027年5月5日止', '2027-05-05'],
  ['20240506 ～ 20270505', '2027-05-05'],
  ['2027.5.5-2024.5.6', undefined],
  ['2024.5-2027.5', undefined],
])('an expiry written as the period %s is %s', async (period, expiresOn) => {
  const file = csv('证书编号,获证企业,等级,发证日期,有效期', `1,甲公司,一级,2024-05-06,${period}`);
  const done = await load(certificates, file, CREATE);
  expect([(await certificates.list())[0]?.expiresOn, done.rejected.length]).toEqual([
    expiresOn,
    expiresOn ? 0 : 1,
  ]);
});

test('the command takes one scheme for the whole file, and creates what is missing only if asked', async () => {
  const file = await qmc.write('台账.csv', register(['旧-001,老牌示例有限公司,']));
  const command = ['import', 'certificate', file, '--set', '认证方案=服务评价'];
  expect(await qmc.succeed([...command, '--dry-run'])).toContain('Create them with --create-missing');
  const create = async () => JSON.parse(await qmc.succeed([...command, '--create-missing', '--json']));
  expect(await create()).toMatchObject({ created: 1, missing: [{ resource: 'enterprise', created: 1 }] });
  await qmc.write('台账.csv', register(['旧-001,老牌示例有限公司,', '旧-002,另一示例有限公司,']));
  expect(await create()).toMatchObject({ created: 1, unchanged: 1 });
});
