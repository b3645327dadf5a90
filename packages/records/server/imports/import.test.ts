import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { isFoundThrough } from '@qmc/contract';
import { timestamp } from '@qmc/server-kit';
import { sheetRows, workbook } from '@qmc/spreadsheet/testing';
import { csv, Records, useServer } from '@qmc/testing';
import { recordTypes } from '../storage/record-types';
import { expireImports } from './import-store';

const server = useServer();
const enterprises = new Records('enterprise', () => server.admin);
const A = '91350100M000100Y43';

test("a clerk's own workbook gives clean records, and all that was skipped is said", async () => {
  const rows = [
    ['2026 年获证企业名单'],
    [],
    ['序号', '* 公司全称（必填）', '省份', '信用 代码', '成立时间', '行业', '电话'],
    ['一、制造业'],
    [1, ' 青岚（北京）ＡＢＣ公司 ', '内蒙古', A.toLowerCase(), '2024年1月5日', '制造业', 13800138000],
    [2, '北辰公司', null, '110108012345678', 45296, '/', '010-12345678'],
    ['合计', '2 家', '经办 138 0013 8000'],
  ];
  const file = workbook({ 空表: [], 名单: rows });
  const preview = await enterprises.preview(file);
  expect(await enterprises.names()).toEqual([]);
  expect(preview.warnings).toEqual([
    'A 列“序号”没有对应的字段，已跳过',
    expect.stringMatching(/^第 5 行.*已存入“手机号”/),
    expect.stringMatching(/^第 6 行.*已存入“注册号”/),
    expect.stringMatching(/^第 1 行.*获证企业名单/),
    expect.stringMatching(/^第 4 行.*一、制造业/),
    expect.stringMatching(/^第 7 行.*合计.*138\*{4}8000/),
  ]);

  // Without the upload, only the preview's parse can serve the import.
  await rm(join(server.location.dataDir, 'imports', preview.id, 'upload'));
  expect((await enterprises.step('commitImport', { id: preview.id })).counts).toEqual(preview.counts);
  const records = await enterprises.list();
  expect(records).toMatchObject([
    {
      name: '青岚（北京）ABC公司',
      creditCode: A,
      region: '150000',
      foundedOn: '2024-01-05',
      industry: 'C',
      mobile: '138****8000',
    },
    {
      name: '北辰公司',
      creditCode: null,
      registrationNumber: '110108012345678',
      foundedOn: '2024-01-05',
      industry: null,
      landline: '010-12345678',
    },
  ]);
  expect(await enterprises.names({ keyword: 'beichen' })).toEqual(['北辰公司']);
  expect((await enterprises.data('history', { id: records[0].id })).content).toMatchObject([
    { actionLabel: '导入新增', note: '名单.xlsx' },
  ]);
  expect(await server.rows('notification')).toContainEqual(
    expect.objectContaining({ title: '企业导入完成', address: `/enterprise/list?import=${preview.id}` }),
  );
  expect((await enterprises.import(file)).counts).toEqual({
    created: 0,
    updated: 0,
    unchanged: 2,
    rejected: 0,
  });
});

test('bad cells are rejected with row, column and cause, and come back ready to fix', async () => {
  const { id, rejected, counts } = await enterprises.import(
    workbook({
      表: [
        ['名称', '信用代码', '成立日期', '注册号'],
        ['甲', 121200004013590000],
        ['乙', null, { t: 'e', v: 0x07 }],
        ['丙', null, '01/02/2024'],
        ['丁', null, null, '123'],
        [null, A],
        ['戊', null, '2024.1.5'],
      ],
    }),
  );
  expect(counts).toMatchObject({ created: 1, rejected: 5 });
  expect(rejected).toMatchObject([
    { row: 2, title: '甲', column: '信用代码', message: expect.stringContaining('15 位') },
    { row: 3, column: '成立日期', message: expect.stringContaining('#DIV/0!') },
    { row: 4, column: '成立日期', message: expect.stringContaining('歧义') },
    { row: 5, column: '注册号', message: expect.stringContaining('13 位或 15 位') },
    { row: 6, column: '名称', message: '缺少企业名称' },
  ]);

  const file = await enterprises.download('rejectedRows', { id });
  const [header, ...rows] = sheetRows(file);
  expect(rows.map(([message, row]) => ({ message, row }))).toEqual(
    rejected.map(({ message, row }) => ({ message, row })),
  );
  expect(await enterprises.preview(file)).toMatchObject({
    counts: { created: 0, rejected: 5 },
    warnings: [],
  });
  rows[2][header.indexOf('成立日期')] = '2024-02-01';
  expect((await enterprises.import(workbook({ 表: [header, rows[2]] }))).counts.created).toBe(1);
});

test('usual short forms are read with a warning, and doubtful rows are flagged or rejected', async () => {
  const { warnings, rejected } = await enterprises.import(
    csv(
      '名称,规模,地址',
      '制造业,,',
      '甲公司,小,一号',
      '重点推荐,,',
      '乙公司,大型企业,二号',
      '丙公司,大型,三号,3 楼',
      '丁公司,中型,四号',
      '第 1 页，共 2 页,,',
    ),
  );
  expect((await enterprises.list()).map(({ name, size }) => [name, size])).toEqual([
    ['甲公司', 'small'],
    ['重点推荐', null],
    ['乙公司', 'large'],
    ['丁公司', 'medium'],
  ]);
  expect(rejected).toMatchObject([{ row: 6, message: expect.stringContaining('错位') }]);
  expect(warnings.join()).toMatch(/“小”按“小型”.*第 4 行：只填了企业名称.*第 2 行：已跳过.*第 8 行：已跳过/);
});

test('an import belongs to its uploader, and what is left of the file expires', async () => {
  const { id } = await enterprises.import(csv('名称,信用代码', '甲,123', '乙,'));
  const other = enterprises.as(await server.addAccount('li', { roles: ['certification-clerk'] }));
  for (const verb of ['importDetail', 'rejectedRows', 'checkImport', 'commitImport', 'undoImport'])
    expect([verb, (await other.post(verb, { id })).status]).toEqual([verb, 404]);
  expect(await other.data('selectImports')).toEqual([]);

  await server.setAll('recordImport', { expiresAt: timestamp(-1) });
  expect((await enterprises.post('rejectedRows', { id })).msg).toContain('已过期');
  await expireImports(server.store.system);
  expect([
    await readdir(join(server.location.dataDir, 'imports')),
    await server.rows('importRejection'),
  ]).toEqual([[], []]);
  expect((await enterprises.step('undoImport', { id })).undo.removed).toBe(1);
});

test('the user can correct the columns and choose another sheet', async () => {
  const { id, problem, sheet } = await enterprises.preview(
    workbook({
      一月: [
        ['客户', '地址'],
        ['甲', '一号'],
      ],
      二月: [
        ['客户', '位置'],
        ['乙', '二号'],
      ],
    }),
  );
  expect([sheet, problem]).toEqual(['一月', '没有找到“企业名称”列，请指定它对应哪一列']);
  expect((await enterprises.post('commitImport', { id })).status).toBe(409);
  await enterprises.step('checkImport', { id, sheet: '二月' });
  expect((await enterprises.step('checkImport', { id, fields: ['name', 'name'] })).problem).toContain('两列');
  await enterprises.step('checkImport', { id, fields: ['name', 'address'] });
  await Promise.all([1, 2].map(() => enterprises.step('commitImport', { id })));
  expect(await enterprises.list()).toMatchObject([{ name: '乙', address: '二号' }]);
});

test('a script can upload and import in one call, and an unreadable file is refused by name', async () => {
  await enterprises.upload('import', 'a.csv', csv('名称', '甲'), { commit: 'true' });
  const [{ id }] = await enterprises.data('selectImports');
  expect((await enterprises.step('importDetail', { id })).state).toBe('done');
  expect(await enterprises.preview(workbook({ 表: [['名称'], ['甲']] }).subarray(0, 900))).toMatchObject({
    state: 'refused',
    problem: expect.stringContaining('损坏'),
  });
  expect((await enterprises.upload('import', 'a.csv', Buffer.alloc(51 * 2 ** 20))).msg).toContain('50 MB');
});

test("each list's template imports as it is filled in, and so does the customer's template call", async () => {
  const TEMPLATE = '/api/qualityManage/template/downTemplate';
  const reader = await server.addAccount('wu', { roles: ['read-only-auditor'] });
  expect((await reader.post(TEMPLATE)).status).toBe(403);
  for (const { name, area, match, fields } of recordTypes(server.store.catalog)) {
    if (!match || area !== 'quality') continue;
    const records = new Records(name, () => server.admin);
    const typed = Object.keys(fields).filter(
      (each) => (!fields[each].derived || fields[each].historic) && !isFoundThrough(fields[each]),
    );
    const template = ['enterprise', 'evaluator'].includes(name)
      ? (await server.admin.post(TEMPLATE, { resource: name })).response.rawPayload
      : await records.download('template');
    const { columns, problem } = await records.preview(template);
    expect([name, problem, columns.map(({ field }) => field)]).toEqual([name, null, typed]);
  }
});
