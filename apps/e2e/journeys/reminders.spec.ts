import { MailService } from '../../notices-banners/testing';
import { button, choose, rows, signIn } from '../support/actions';
import { expect, test as base } from '../support/fixtures';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async smtp({}, use) {
    const service = await new MailService().start();
    await use(service);
    await service.stop();
  },
});

test('a clerk goes from the home page to the expiring certificates, and reminds their holders once', async ({
  page,
  qmc,
  smtp,
}) => {
  await qmc.api('/api/outreachManage/mail/saveSettings', smtp.settings);
  await signIn(page, qmc, undefined, 'clerk');
  await expect(page.getByRole('group', { name: '即将到期的证书' })).toBeVisible();
  await page.getByRole('link', { name: /^90 天内到期/ }).click();
  await expect(button(page, '90 天内到期')).toHaveAttribute('aria-pressed', 'true');
  await expect(rows(page)).toHaveCount(7);
  const number = await rows(page).first().getByRole('button').first().textContent();
  const holderOf = 'id = (select enterprise_id from certificate where number = ?)';
  qmc.sql(
    `update enterprise set email = null where ${holderOf}`,
    await rows(page).last().getByRole('button').first().textContent(),
  );

  await button(page, '提醒').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('region', { name: '样例' })).toContainText(number);
  await dialog.getByRole('tab', { name: '不发送 1 张' }).click();
  await expect(dialog.getByText('没有邮箱')).toBeVisible();
  await dialog.getByText('短信', { exact: true }).click();
  await expect(dialog.getByRole('region', { name: '样例' })).toContainText(`贵单位的证书${number}将于`);
  await expect(dialog.getByRole('alert')).toContainText('请管理员先完成设置');
  await expect(button(dialog, '发送 7 条短信')).toBeDisabled();
  await dialog.getByText('邮件', { exact: true }).click();
  await expect(button(dialog, '发送 6 封邮件')).toBeEnabled();
  await page.keyboard.press('Enter');
  await button(dialog, '发送 6 封邮件').dblclick();
  await expect(dialog.getByRole('status')).toContainText('已结束已受理 6');
  await expect(dialog.getByRole('row').nth(1)).toContainText('没有邮箱');
  expect(smtp.received).toHaveLength(6);
  await button(dialog, '提醒记录').click();
  await expect(dialog.getByRole('row', { name: /证书到期提醒（邮件）/ })).toHaveCount(1);
  await button(dialog, '关闭').last().click();

  await rows(page).first().getByRole('checkbox').check();
  await button(page.getByRole('group', { name: '批量操作' }), '发送提醒').click();
  await expect(dialog.getByRole('alert')).toContainText('有 1 张证书在 7 天内已提醒过');
  await expect(button(dialog, '发送 0 封邮件')).toBeDisabled();
  await dialog.getByLabel('仍然发送').check();
  await expect(button(dialog, '发送 1 封邮件')).toBeEnabled();
  await button(dialog, '取消').click();
  await button(page, number).click();
  await expect(dialog).toContainText('邮件已受理');
});

test('enterprises are filtered by their certificates, and details show certificates and work', async ({
  page,
  qmc,
}) => {
  const [{ number }] = qmc.sql(`select number from certificate where status = 'suspended'`);
  const [audit] = qmc.sql('select * from surveillance');
  const dialog = page.getByRole('dialog');
  await signIn(page, qmc, '/enterprise/list', 'clerk');
  await button(page, '更多筛选').click();
  await choose(page, dialog.getByRole('combobox', { name: '证书状态' }), '暂停');
  await button(dialog, '筛选').click();
  await expect(page).toHaveURL(/f\.certificateStatus=suspended/);
  await page.reload();
  await expect(button(page, '取消筛选 证书状态：暂停')).toBeVisible();
  await expect(rows(page)).toHaveCount(1);
  await rows(page).getByRole('button').first().click();
  await dialog.getByRole('tab', { name: '证书' }).click();
  await expect(button(dialog, number)).toBeVisible();
  await button(dialog, number).click();
  await expect(page.getByRole('dialog', { name: number })).toBeVisible();

  for (const address of [
    `/evaluationAgency/list?open=${audit.agency_id}`,
    `/evaluator/list?open=${audit.evaluator_id}`,
  ]) {
    await page.goto(qmc.url + address);
    await dialog.getByRole('tab', { name: '经办的证书' }).click();
    await expect(button(dialog, /^SL-/).first()).toBeVisible();
    await dialog.getByRole('tab', { name: '监督审核' }).click();
    await expect(dialog.getByText(audit.findings)).toBeVisible();
  }

  qmc.sql(`delete from role_permission where permission = 'certificate:view'`);
  await page.goto(`${qmc.url}/enterprise/list?f.certificateStatus=suspended`);
  await expect(rows(page)).toHaveCount(20);
  await button(page, '更多筛选').click();
  await expect(dialog.getByRole('combobox', { name: '所属行业' })).toBeVisible();
  await expect(dialog.getByRole('combobox', { name: '证书状态' })).toHaveCount(0);
});
