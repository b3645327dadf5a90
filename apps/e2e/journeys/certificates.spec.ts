import { addDays, today } from '@qmc/contract';
import { button, choose, dialogNamed, fill, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

const timeline = (page) => page.getByRole('region', { name: '时间线' }).getByRole('listitem');

async function pick(page, form, label, keyword) {
  await form.getByRole('combobox', { name: label }).fill(keyword);
  await page
    .locator('.ant-select-dropdown:visible .ant-select-item-option')
    .filter({ hasText: keyword })
    .first()
    .click();
}

test('a clerk adds a scheme, issues under it, and takes the certificate through its life', async ({
  page,
  qmc,
}) => {
  const number = (serial) => `XC-${today().slice(0, 4)}-00${serial}`;
  await signIn(page, qmc, '/scheme', 'clerk');
  await button(page, '新增认证方案').click();
  const rules = dialogNamed(page, '新增认证方案');
  await fill(rules, {
    方案名称: '现场管理评价',
    等级: '五星、四星',
    '有效期（月）': '24',
    监督审核月份: '1~12',
    编号规则: 'XC-{year}',
  });
  await button(rules, '保存').click();
  await expect(rules.getByText('不能用“{year}”')).toBeVisible();
  await fill(rules, { 编号规则: 'XC-{年}-{序号3}' });
  await button(rules, '保存').click();
  await expect(rows(page).first()).toContainText('现场管理评价');

  await page.getByRole('link', { name: '证书查询' }).click();
  await button(page, '发证').click();
  const form = dialogNamed(page, '发证');
  await pick(page, form, '获证企业', '青岚示例精密机械');
  await pick(page, form, '认证方案', '现场管理');
  await choose(page, form.getByRole('combobox', { name: '等级' }), '四星');
  await pick(page, form, '评价机构', '衡准');
  const expiry = form.getByRole('textbox', { name: '有效期至' });
  await expect(expiry).not.toHaveValue('');
  const usual = await expiry.inputValue();
  await expiry.fill(addDays(usual, 1));
  await button(form, '发证').click();
  await expect(form.getByText(`最晚到 ${usual}`)).toBeVisible();
  await expiry.fill(usual);
  await button(form, '发证').dblclick();

  const detail = dialogNamed(page, new RegExp(`^${number(1)}`));
  await button(detail, '登记监督审核').click();
  const audit = dialogNamed(page, '登记监督审核');
  await choose(page, audit.getByRole('combobox', { name: '审核结论' }), '通过');
  await button(audit, '登记').click();
  await expect(detail.getByText('已完成')).toBeVisible();
  for (const [verb, reason] of [
    ['暂停', '抽查<b>不合格</b>'],
    ['恢复', '整改验证通过'],
  ]) {
    await button(detail, verb).click();
    const step = dialogNamed(page, `${verb}证书`);
    await step.getByRole('combobox', { name: '原因' }).fill(reason);
    await button(step, verb).click();
  }
  await expect(timeline(page)).toHaveText([
    /发证.*初次认证通过/,
    /监督审核通过.*衡准/,
    /暂停.*抽查<b>不合格<\/b>/,
    /恢复/,
  ]);

  await button(detail, '更名换证').click();
  await dialogNamed(page, '更名换证').getByRole('button', { name: /青岚/ }).click();
  await button(dialogNamed(page, /^青岚/), '编辑').click();
  await fill(dialogNamed(page, '编辑企业'), { 企业名称: '青岚示例智造有限公司' });
  await button(page, '保存').click();
  await expect(dialogNamed(page, /^青岚示例智造/)).toBeVisible();
  await page.getByRole('navigation', { name: '页签' }).getByRole('link', { name: '证书查询' }).click();
  await button(detail, '更名换证').click();
  await expect(dialogNamed(page, '更名换证')).toContainText('已更名为“青岚示例智造有限公司”');
  await button(page, '换证').click();

  const reissued = dialogNamed(page, new RegExp(`^${number(2)}`));
  await expect(reissued).toContainText(usual);
  await button(reissued, '复评换证').click();
  // Its expiry fills itself in, which is no edit to ask about.
  await expect(dialogNamed(page, '复评换证').getByLabel('有效期至')).not.toHaveValue('');
  await button(dialogNamed(page, '复评换证'), '取消').click();
  await expect(dialogNamed(page, '复评换证')).toBeHidden();
  await button(reissued, '复评换证').click();
  await choose(page, dialogNamed(page, '复评换证').getByRole('combobox', { name: '等级' }), '五星');
  await button(page, '换证').click();
  await expect(dialogNamed(page, new RegExp(`^${number(3)}`))).toContainText('五星');
  await button(timeline(page), number(2)).click();
  await expect(timeline(page)).toHaveText([/更名换证.*原证书/, /已复评换证.*新证书/]);
});
