import { today } from '@qmc/contract';
import { button, choose, download, expect, rows, signIn, test } from '@qmc/e2e';
import { sheetRows, workbook } from '@qmc/spreadsheet/testing';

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
    ['客户', '成立时间', '行业', '官网'],
    ['甲公司', '2024.1.5', '机械制造', 'a.example'],
    ['乙公司', '01/02/2024'],
  ]);
  await expect(dialog.getByRole('alert')).toContainText('没有找到“企业名称”列');
  await choose(page, dialog.getByLabel('“客户”导入到'), '企业名称（必填）');
  await dialog.getByRole('checkbox', { name: '把没有对应字段的 1 列保留在备注中' }).check();
  await button(dialog, '下一步').click();
  await button(dialog, '当作“制造业”').click();
  await button(dialog, '下一步').click();
  await expect(dialog.getByRole('row', { name: /3 乙公司 成立时间 .*歧义/ })).toBeVisible();
  await button(dialog, '导入 1 条').click();
  await expect(dialog.getByRole('alert')).toContainText('新增 1 条，修改 0 条，1 行不能导入');

  expect(qmc.sql("select industry, remark from enterprise where name = '甲公司'")).toEqual([
    { industry: 'C', remark: '官网：a.example' },
  ]);

  const [header, rejected] = sheetRows((await download(page, button(dialog, '下载不能导入的行'))).content);
  await button(dialog, '再导入一个文件').click();
  await upload('改好的.xlsx', [header, rejected.with(header.indexOf('成立日期'), '2024-02-01')]);
  await button(dialog, '下一步').click();
  await button(dialog, '导入 1 条').click();
  await button(dialog, '完成').click();
  await expect(rows(page).first()).toContainText('乙公司');
  expect(qmc.sql("select founded_on from enterprise where name = '乙公司'")).toEqual([
    { founded_on: '2024-02-01' },
  ]);

  await button(page, '导入').click();
  await button(dialog, '查看或撤销 名单.xlsx').click();
  await button(dialog, '撤销这次导入').click();
  await button(page, '撤销导入').click();
  await expect(dialog.getByRole('alert')).toContainText('1 条移到回收站');
  await button(dialog, '完成').click();
  await expect(page.getByText('共 65 条')).toBeVisible();
});
