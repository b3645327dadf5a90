import {
  button,
  choose,
  download,
  expect,
  expectAccessible,
  fill,
  rows,
  signIn,
  test as base,
} from '@qmc/e2e';
import { MailService, SmsService } from '../testing';

const standIn =
  (Service) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const service = await new Service().start();
    await use(service);
    await service.stop();
  };
const test = base.extend({ smtp: standIn(MailService), aliyun: standIn(SmsService) });

const API = '/api/outreachManage';

async function upload(page, control, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, control).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  await expect(button(page, new RegExp(`^移除 ${name}`))).toBeVisible();
}

test('mail is set up, written from a template and followed in the outbox', async ({ page, qmc, smtp }) => {
  await signIn(page, qmc, '/email');
  await expect(page.getByText('还没有设置发信服务器，现在不能发送邮件')).toBeVisible();
  await choose(page, page.getByRole('combobox', { name: '邮件模板' }), '会议通知');
  await page.getByLabel('输入邮箱').fill('张三 <zhang@example.com>；写错了@example');
  for (const [variable, text] of Object.entries({
    会议名称: '<b>年会</b>',
    时间: '3 月 1 日',
    地点: '示例大厦',
  }))
    await page.getByLabel(`${variable} 的内容`).fill(text);
  await upload(page, '添加附件', '议程.pdf', '%PDF-1.4');
  await button(page, '选择评审员').click();
  await page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /^选择 / })
    .first()
    .check();
  await expectAccessible(page);
  await button(page, '添加勾选的 1 个').click();
  await button(page, '核对并发送').click();
  await expect(button(page, '发送给 2 个邮箱')).toBeDisabled();
  await button(page, '取消').click();
  await expectAccessible(page);

  await button(page, '去设置').click();
  const settings = page.getByRole('tabpanel', { name: '发信设置' });
  await fill(settings, {
    服务器地址: '127.0.0.1',
    端口: String(smtp.port),
    登录账号: smtp.user,
    发件邮箱: 'office@example.com',
  });
  await settings.getByLabel('不加密').check();
  await settings.getByLabel('密码或授权码').fill(smtp.password);
  await button(page, '测试').click();
  await expect(settings).toContainText('已连上发信服务器并登录');
  await expectAccessible(page);
  await button(page, '保存').click();
  await expect(page.getByText('还没有设置发信服务器')).toBeHidden();
  await expect(settings.getByLabel('密码或授权码')).toHaveValue('');

  await page.getByRole('tab', { name: '写邮件' }).click();
  await button(page, '核对并发送').click();
  await button(page, '发送给 2 个邮箱').click();
  await expect(page.getByRole('heading', { name: '<b>年会</b>通知' })).toBeVisible();
  await expect(rows(page)).toContainText([/张三.*已受理/, /写错了@example.*无效/, /evaluator.*已受理/]);
  const got = await smtp.mailTo('zhang@example.com');
  expect([got.subject, got.text.slice(0, 3), got.attachments[0].filename]).toEqual([
    '<b>年会</b>通知',
    '张三：',
    '议程.pdf',
  ]);
  expect(String((await download(page, page.getByRole('link', { name: /议程/ }))).content)).toBe('%PDF-1.4');
  await button(page, '返回列表').click();
  await expect(rows(page)).toContainText(['已受理 2，无效 1']);
});

test('bulk SMS is checked first, goes out once though its answer is lost, and can be cancelled', async ({
  page,
  qmc,
  aliyun,
}) => {
  await qmc.api(`${API}/sms/saveSettings`, aliyun.settings);
  await signIn(page, qmc, '/message', 'clerk');
  await choose(page, page.getByRole('combobox', { name: '短信模板' }), '会费提醒');
  await page.getByLabel('year 的内容').fill('2027');
  const people = Array.from({ length: 50 }, (_each, index) => `示例${index},${19900001000 + index}`);
  await upload(page, '上传名单', '名单.csv', ['姓名,手机', ...people].join('\n'));
  await page.getByLabel('输入手机号').fill('+86 199-0000-1000\n19900009999\n1990000');
  await button(page, '核对并发送').click();
  const dialog = page.getByRole('dialog', { name: '核对短信' });
  await expect(dialog).toContainText('名单合计53重复1无效或缺变量1已退订1实际发送50计费条数50');
  await expect(dialog.getByLabel('样例')).toHaveText(/^【示例协会】示例0：贵单位2027年度会费/);
  await expectAccessible(page);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  aliyun.onSend = () => (aliyun.sent.length > 20 ? released : undefined);
  const loseAnswer = async (route) => {
    await route.fetch({ url: `${qmc.loopback}${API}/sms/send`, headers: await route.request().allHeaders() });
    await route.abort();
  };
  await page.route('**/sms/send', loseAnswer, { times: 1 });
  await button(dialog, '发送给 50 个手机号').dblclick();
  await expect(page.getByText('已处理 20 / 50')).toBeVisible();
  await expectAccessible(page);
  await button(page, '取消发送').click();
  await button(page, '停止发送').click();
  await expect(page.getByRole('radio', { name: '已取消 10' })).toBeVisible();
  release();
  await expect(page.getByRole('radio', { name: '已受理 40' })).toBeVisible();
  expect([
    aliyun.sent.length,
    new Set(aliyun.numbers).size,
    qmc.sql(`select id from dispatch where channel = 'sms'`).length,
  ]).toEqual([40, 40, 1]);

  await page.goto(`${qmc.url}/phoneCode`);
  await expect(rows(page)).toContainText([/会费提醒.*已取消/]);
  await expect(page.getByRole('tab')).toHaveText(['发送记录', '模板', '签名', '退订号码']);
  await page.getByRole('tab', { name: '退订号码' }).click();
  await page.getByRole('searchbox').fill('未知');
  await expect(rows(page)).toContainText([/未知.*199\*{4}9999/]);
  await expect(page).toHaveURL(/keyword=.*section=opt-outs/);
  await expectAccessible(page);
});

test(
  'a server killed amid 10,000 messages and 300 mails sends nobody two, and marks those in doubt',
  { tag: '@servers' },
  async ({ qmc, aliyun, smtp }) => {
    await qmc.api(`${API}/sms/saveSettings`, { ...aliyun.settings, timeoutSeconds: 60 });
    await qmc.api(`${API}/mail/saveSettings`, { ...smtp.settings, timeoutSeconds: 60 });
    const numbers = Array.from({ length: 10_000 }, (_each, index) => String(19910000000 + index));
    const boxes = numbers.slice(0, 300).map((number) => `p${number}@example.com`);
    const [template] = qmc.sql("select id from sms_template where name = '会费提醒'");
    const never = new Promise(() => undefined);
    const soon = { timeout: 120_000, intervals: [50] };

    // Each provider takes some messages more than it answers.
    aliyun.onSend = () => (aliyun.sent.length > 5010 ? never : undefined);
    smtp.onMail = () => (smtp.received.length > 100 ? never : undefined);
    const bindings = ['name', 'year'].map((variable) => ({ variable, text: '示例' }));
    const sms = await qmc.api(`${API}/sms/send`, {
      requestKey: 'sms',
      templateId: template.id,
      bindings,
      audience: { typed: numbers.join('\n') },
    });
    await expect.poll(() => aliyun.sent.length, soon).toBeGreaterThan(5010);
    const mail = await qmc.api(`${API}/mail/send`, {
      requestKey: 'mail',
      subject: '通知',
      body: '正文',
      audience: { typed: boxes.join('\n') },
    });
    await expect.poll(() => smtp.received.length, soon).toBeGreaterThan(100);
    await qmc.server.stop('SIGKILL');
    aliyun.onSend = smtp.onMail = () => undefined;
    const unanswered = { sms: aliyun.numbers.slice(5010), mail: smtp.recipients.slice(100) };
    // Spares the wait for the leases to run out.
    qmc.sql('update job set lease_until = ?', new Date().toISOString());
    await qmc.start(['--demo']);

    for (const [channel, { id }, all, arrived, inFlight] of [
      ['sms', sms, numbers, () => aliyun.numbers, 20],
      ['mail', mail, boxes, () => smtp.recipients, 3],
    ]) {
      const detail = () => qmc.api(`${API}/${channel}/detail`, { id });
      await expect.poll(async () => (await detail()).state, { ...soon, intervals: [500] }).toBe('done');
      const unknown = qmc
        .sql("select address from dispatch_recipient where dispatch_id = ? and outcome = 'unknown'", id)
        .map(({ address }) => address);
      const got = new Set(arrived());
      expect(got.size).toBe(arrived().length);
      expect(all.filter((address) => !got.has(address) && !unknown.includes(address))).toEqual([]);
      expect(unknown).toEqual(expect.arrayContaining(unanswered[channel]));
      expect((await detail()).counts).toEqual({ accepted: all.length - inFlight, unknown: inFlight });
    }
  },
);
