import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { today } from '@qmc/contract';
import { sheetRows, workbook } from '@qmc/spreadsheet/testing';
import { button, choose, download, rows, signIn } from '../support/actions';
import { enterpriseRow, HEADERS } from '../support/enterprise-table';
import { expect, test } from '../support/fixtures';
import { formOf } from '../support/upload-form';

const API = '/api/qualityManage/enterprise';
const MANY = 12_000;
const manyRows = () =>
  [HEADERS, ...Array.from({ length: MANY }, (_, index) => enterpriseRow(index))].join('\n');
const count = (qmc) => qmc.sql('select count(*) as n from enterprise')[0].n;

async function killInMidImport(qmc, program) {
  await expect.poll(() => count(qmc), { intervals: [10], timeout: 60_000 }).toBeGreaterThan(0);
  await program.stop('SIGKILL');
  expect(count(qmc)).toBeLessThan(MANY);
}

test('from template to undo: match, preview, import, fix the rejected rows, take it back', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list', 'clerk');
  await button(page, '导入').click();
  const dialog = page.getByRole('dialog', { name: '导入企业' });
  const upload = (name, table) =>
    dialog
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: workbook({ 表: table }) });
  const template = await download(page, button(dialog, '下载模板'));
  expect([template.name, sheetRows(template.content)[0][0]]).toEqual([
    `${today()}-企业导入模板.xlsx`,
    '*企业名称',
  ]);

  await upload('名单.xlsx', [
    ['客户', '成立时间'],
    ['甲公司', '2024.1.5'],
    ['乙公司', '01/02/2024'],
  ]);
  await expect(dialog.getByRole('alert')).toContainText('没有找到“企业名称”列');
  await choose(page, dialog.getByLabel('“客户”导入到'), '企业名称（必填）');
  await button(dialog, '下一步').click();
  await expect(dialog.getByRole('row', { name: /3 乙公司 成立时间 .*歧义/ })).toBeVisible();
  await button(dialog, '导入 1 条').click();
  await expect(dialog.getByRole('alert')).toContainText('新增 1 条，修改 0 条，1 行不能导入');

  const [header, rejected] = sheetRows((await download(page, button(dialog, '下载不能导入的行'))).content);
  await button(dialog, '再导入一个文件').click();
  await upload('改好的.xlsx', [header, rejected.with(header.indexOf('成立日期'), '2024-02-01')]);
  await button(dialog, '下一步').click();
  await button(dialog, '导入 1 条').click();
  await button(dialog, '完成').click();
  await expect(rows(page).first()).toContainText(/乙公司.*2024-02-01/);

  await button(page, '导入').click();
  await button(dialog, '查看或撤销 名单.xlsx').click();
  await button(dialog, '撤销这次导入').click();
  await button(page, '撤销导入').click();
  await expect(dialog.getByRole('alert')).toContainText('1 条移到回收站');
  await button(dialog, '完成').click();
  await expect(page.getByText('共 65 条')).toBeVisible();
});

test('the screen explains an import whose command was killed, and finishes it without duplicates', async ({
  page,
  install,
  scratch,
}) => {
  const qmc = await install().start();
  await writeFile(join(scratch, '大名单.csv'), manyRows());
  await killInMidImport(qmc, qmc.spawn(['import', 'enterprise', join(scratch, '大名单.csv')]));
  const written = count(qmc);

  await signIn(page, qmc, '/enterprise/list?import=new');
  await button(page, '继续 大名单.csv').click();
  await expect(page.getByRole('alert')).toContainText(new RegExp(`导入中断了.*已处理的 ${written} 行`));
  await button(page, '继续导入').click();
  await expect(page.getByRole('alert')).toContainText(`导入完成：新增 ${MANY} 条`, { timeout: 60_000 });
  expect(count(qmc)).toBe(MANY);
});

test('a server that was killed in mid-import finishes it after a restart', async ({ install }) => {
  const qmc = await install().start();
  const form = formOf('many.csv', manyRows(), { commit: true });
  const { id } = await qmc.api(`${API}/import`, form);
  await killInMidImport(qmc, qmc.server);
  // Spares the wait for the lease to run out.
  qmc.sql('update job set lease_until = ?', new Date().toISOString());
  await qmc.start();
  await expect
    .poll(() => qmc.api(`${API}/importDetail`, { id }), { timeout: 60_000 })
    .toMatchObject({ state: 'done', counts: { created: MANY, unchanged: 0 } });
  expect(count(qmc)).toBe(MANY);
});

test('qmc import and qmc export', async ({ install, scratch }) => {
  const qmc = install();
  const [file, out] = ['in.csv', 'out.xlsx'].map((name) => join(scratch, name));
  await writeFile(file, '客户,信用代码,序号\n甲,,1\n乙,123,2\n');
  const imported = async (...args) =>
    JSON.parse(await qmc.succeed(['import', 'enterprise', ...args, '--json']));
  const result = {
    created: 1,
    updated: 0,
    unchanged: 0,
    rejected: [{ row: 3, column: '信用代码', message: expect.stringContaining('18 位') }],
    warnings: [expect.stringContaining('序号')],
  };
  expect(await imported(file, '--map', '客户=name', '--dry-run')).toEqual(result);
  expect([count(qmc), qmc.sql('select * from record_import')]).toEqual([0, []]);
  expect(await imported(file, '--map', '客户=name')).toEqual(result);
  await qmc.succeed(['export', 'enterprise', '--out', out]);
  expect(await imported(out)).toMatchObject({ created: 0, unchanged: 1, warnings: [] });

  await writeFile(out, (await readFile(out)).subarray(0, 500));
  for (const [args, cause] of [
    [['import', 'enterprise', file], "--map 'HEADER=name'"],
    [['import', 'enterprise', file, '--map', '顾客=name'], 'no column 顾客'],
    [['import', 'enterprise', out], 'damaged'],
    [['import', 'enterprise', join(scratch, 'none.csv')], 'no such file'],
    [['export', 'enterprise', '--out', 'list.pdf'], '.xlsx or .csv'],
  ]) {
    const { code, stdout, stderr } = await qmc.run([...args, '--json']);
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
  }
});
