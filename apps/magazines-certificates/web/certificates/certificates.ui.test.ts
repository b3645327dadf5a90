import { expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { MailService } from '@qmc/notices-banners/testing';
import { holdUntilReconciled } from '@qmc/records/server';
import { timestamp } from '@qmc/server-kit';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

test('a clerk adds a scheme, issues under it, and takes the certificate through its life', async () => {
  const number = (serial) => `XC-${today().slice(0, 4)}-00${serial}`;
  const page = await server.visit('/scheme', 'clerk');
  const timeline = page.role('region', '时间线').role('listitem');
  await page.click('新增认证方案');
  const rules = page.dialog('新增认证方案');
  await rules.fill({
    方案名称: '现场管理评价',
    等级: '五星、四星',
    '有效期（月）': '24',
    监督审核月份: '1~12',
    编号规则: 'XC-{year}',
  });
  await rules.click('保存');
  await rules.shows('不能用“{year}”');
  await rules.fill({ 编号规则: 'XC-{年}-{序号3}' });
  await rules.click('保存');
  await page.rows.at(0).shows('现场管理评价');

  await page.sidebar.link('证书查询').click();
  await page.click('发证');
  const form = page.dialog('发证');
  await form.field('获证企业').choose(/青岚示例精密机械/, '青岚示例精密机械');
  await form.field('认证方案').choose(/现场管理/, '现场管理');
  await form.field('等级').choose('四星');
  await form.field('评价机构').choose(/同舟/, '同舟');
  const expiry = form.field('有效期至');
  const { value: usual } = await expiry.is((input) => expect(input).toHaveValue());
  await expiry.fill(addDays(usual, 1));
  await form.click('发证');
  await form.shows(`最晚到 ${usual}`);
  await expiry.fill(addDays(usual, -9));
  await form.field('发证日期').fill(addDays(today(), -1));
  await page.settle();
  await expiry.hasValue(addDays(usual, -9));
  await form.field('发证日期').fill(today());
  await form.button('发证').doubleClick();

  const detail = page.dialog(new RegExp(`^${number(1)}`));
  await detail.click('登记监督审核');
  const audit = page.dialog(/^登记监督审核/);
  await audit.role('radio', '通过').click();
  await audit.click('登记监督审核');
  await detail.shows('已完成');
  // The audits may arrive before the certificate's new version, without which an action is refused.
  await page.settle();
  for (const [verb, reason] of [
    ['暂停', '抽查<b>不合格</b>'],
    ['恢复', '整改验证通过'],
  ]) {
    await detail.click(verb);
    const step = page.dialog(new RegExp(`^${verb}证书`));
    await step.fill({ 原因: reason });
    await step.click(verb);
  }
  await timeline.are([/发证.*初次认证通过/, /监督审核通过.*同舟/, /暂停.*抽查<b>不合格<\/b>/, '恢复']);

  const renaming = page.dialog(/^更名换证/);
  await detail.click('更名换证');
  await renaming.click(/青岚/);
  await page.dialog(/^青岚/).click('编辑');
  await page.dialog('编辑企业').fill({ 企业名称: '青岚示例智造有限公司' });
  await page.click('保存');
  await page.dialog(/^青岚示例智造/).is();
  await page.tab('证书查询').click();
  await detail.shows('青岚示例智造');
  await detail.click('更名换证');
  await renaming.shows('已更名为“青岚示例智造有限公司”');
  await renaming.click('更名换证');

  const reissued = page.dialog(new RegExp(`^${number(2)}`));
  const renewal = page.dialog(/^复评换证/);
  await reissued.shows(addDays(usual, -9));
  await reissued.click('复评换证');
  // Its expiry fills itself in, which is no edit to ask about.
  await renewal.field('有效期至').is((input) => expect(input).toHaveValue());
  await renewal.click('取消');
  await renewal.isGone();
  await reissued.click('复评换证');
  await renewal.field('等级').choose('五星');
  await renewal.click('复评换证');
  await page.dialog(new RegExp(`^${number(3)}`)).shows('五星');
  await timeline.click(number(2));
  await timeline.are([/更名换证.*原证书/, /已复评换证.*新证书/]);
});

test('a clerk goes from the home page to the expiring certificates, and reminds their holders once', async () => {
  const smtp = await new MailService().start();
  try {
    await server.admin.data('/api/outreachManage/mail/saveSettings', smtp.settings);
    const page = await server.visit('/', 'clerk');
    await page
      .role('group', '即将到期的证书')
      .link(/^90 天内到期/)
      .click();
    await page.role('button', '90 天内到期', { pressed: true }).is();
    await page.rows.are(7);
    const [first, last] = [0, -1].map((row) => page.rows.at(row).button().at(0).text);
    const { enterpriseId } = (await server.rows('certificate')).find(({ number }) => number === last);
    await server.setAll('enterprise', { email: null }, { id: enterpriseId });

    await page.click('提醒');
    const dialog = page.dialog();
    await dialog.role('region', '样例').shows(first);
    await dialog.role('tab', '不发送 1 张').click();
    await dialog.shows('没有邮箱');
    await dialog.withText('短信').click();
    await dialog.role('region', '样例').shows(`贵单位的证书${first}将于`);
    await dialog.role('alert').shows('请管理员先完成设置');
    await dialog.button('发送 7 条短信').isDisabled();
    await dialog.withText('邮件').click();
    await dialog.button('发送 6 封邮件').isEnabled();
    await page.type('{Enter}');
    await dialog.button('发送 6 封邮件').doubleClick();
    await dialog.role('status').shows('已结束已受理 6');
    await dialog.role('row').at(1).shows('没有邮箱');
    expect(smtp.received).toHaveLength(6);
    await dialog.click('提醒记录');
    await dialog.role('row', /证书到期提醒（邮件）/).are(1);
    await dialog.button('关闭').at(-1).click();

    await page.rows.at(0).role('checkbox').click();
    await page.role('group', '批量操作').click('发送提醒');
    await dialog.role('alert').shows('有 1 张证书在 7 天内已提醒过');
    await dialog.button('发送 0 封邮件').isDisabled();
    await dialog.role('checkbox', /仍然发送/).click();
    await dialog.button('发送 1 封邮件').isEnabled();
    await dialog.click('取消');
    await page.click(first);
    await dialog.shows('邮件已受理');
  } finally {
    await smtp.stop();
  }
});

test('enterprises are filtered by their certificates, and details show certificates and work', async () => {
  const { number } = (await server.rows('certificate')).find(({ status }) => status === 'suspended');
  const [audit] = await server.rows('surveillance');
  const page = await server.visit('/enterprise/list', 'clerk');
  const dialog = page.dialog();
  await page.click('更多筛选');
  await dialog.field('证书状态').choose('暂停');
  await dialog.click('筛选');
  await page.isAt(/f\.certificateStatus=suspended/);
  await page.reload();
  await page.button('取消筛选 证书状态：暂停').is();
  await page.rows.are(1);
  await page.rows.button().at(0).click();
  await dialog.role('tab', '证书').click();
  await dialog.click(number);
  await page.dialog(new RegExp(`^${number}`)).is();

  for (const address of [
    `/evaluationAgency/list?open=${audit.agencyId}`,
    `/evaluator/list?open=${audit.evaluatorId}`,
  ]) {
    await page.reload(address);
    await dialog.role('tab', '经办的证书').click();
    await dialog.button(/^SL-/).at(0).is();
    await dialog.role('tab', '监督审核').click();
    await dialog.shows(audit.findings);
  }

  await server.deleteAll('rolePermission', { permission: 'certificate:view' });
  await page.reload('/enterprise/list?f.certificateStatus=suspended');
  await page.rows.are(20);
  await page.click('更多筛选');
  await dialog.field('所属行业').is();
  expect(dialog.field('证书状态').all).toEqual([]);
});

test('one late audit completes one window, and the window before it shows as missed', async () => {
  const [{ id }] = (await server.rows('certificate')).filter(
    ({ status, origin, lastAuditOn, expiresOn }) =>
      status === 'valid' && origin === 'issued' && !lastAuditOn && expiresOn > today(),
  );
  const term = {
    termFrom: addDays(today(), -660),
    auditWindows: '9-12、21-24',
    expiresOn: addDays(today(), 400),
  };
  await server.setAll('certificate', { ...term, lastAuditOn: today() }, { id });
  const page = await server.visit(`/certificate?open=${id}`, 'clerk');
  await page.dialog().shows(/第 1 次监督[^第]*未进行第 2 次监督[^第]*已完成/);
});

test('after a restore, the home page leads a clerk through the reconciliation', async () => {
  await server.write((context) => holdUntilReconciled(context, 'certificate', timestamp()));
  const page = await server.visit('/', 'clerk');
  await page.link('去处理').click();
  await page.click('开始核对');
  const dialog = page.dialog('恢复后核对证书');
  const last = `SL-QM-${today().slice(0, 4)}-0040`;
  const { series } = await server.admin.data('/api/qualityManage/certificate/selectHold');
  await dialog
    .role('textbox')
    .at(series.findIndex(({ first }) => first === last.replace('40', '01')))
    .fill(last);
  await dialog.click('完成核对');
  await dialog.shows('补录完再来勾选');
  for (const index of [0, 1]) await dialog.role('checkbox').at(index).click();
  await dialog.click('完成核对');
  await page.button('开始核对').isGone();
  expect(await server.rows('certificateCounter')).toContainEqual({
    prefix: last.slice(0, -4),
    suffix: '',
    serial: 40,
  });
});

test('an imported certificate is moved to the right enterprise', async () => {
  const { id } = (await server.rows('certificate')).find(({ origin }) => origin === 'imported');
  const right = await server.admin.data('/api/qualityManage/enterprise/add', { name: '对的企业' });
  const page = await server.visit(`/certificate?open=${id}`, 'clerk');

  await page.click('更正企业档案或方案');
  const dialog = page.dialog(/^更正企业档案/);
  await dialog.field('获证企业').choose(/对的企业/, '对的企业');
  await dialog.fill({ 原因: '认错了' });
  await dialog.click('更正企业档案或方案');
  await dialog.isGone();
  expect((await server.rows('certificate')).find((each) => each.id === id).enterpriseId).toBe(right.id);
});
