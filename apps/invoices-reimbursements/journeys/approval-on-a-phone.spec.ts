import { button, choose, dialogNamed, expect, expectAccessible, freePort, go, signIn, test } from '@qmc/e2e';
import { OfficeService } from '@qmc/shell/testing';

const FORMS = '/api/financeManage/reimbursement';
const APPS = { wecom: 'wxwork/4.1.30', dingtalk: 'AliApp(DingTalk/7.6.0)' };

let office;
test.beforeEach(async () => {
  office = await new OfficeService().start();
});
test.afterEach(() => office.stop());

const idOf = (qmc, login) => qmc.sql('select id from account where login = ?', login)[0].id;

for (const [provider, app] of Object.entries(APPS)) {
  test.describe(provider, () => {
    test.use({
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      userAgent: `Mozilla/5.0 (Linux; Android 14) Mobile ${app}`,
    });

    test('two taps lead from a message, through sign-in, to an approved form', async ({
      page,
      ownDemo: qmc,
    }) => {
      qmc.port = await freePort();
      await qmc.start(['--demo'], { ...office.settings, QMC_PUBLIC_URL: qmc.url });
      await qmc.api('/api/systemManage/account/setIdentity', {
        id: idOf(qmc, 'finance'),
        provider,
        subject: 'ZhangSan',
      });
      const [form] = qmc.sql(`select * from reimbursement where status = 'submitted'`);
      const headers = {
        'Authentication-Token': await qmc.token('approver'),
        'content-type': 'application/json',
      };
      await fetch(`${qmc.loopback}${FORMS}/endorse`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ ids: [form.id] }),
      });
      await expect
        .poll(() => office.messages.map(({ content }) => content).join())
        .toContain(`报销单“${form.number}”等待财务审批`);

      await page.goto(`${office.url}/chat`);
      await page.getByRole('link', { name: form.id }).tap();
      const sheet = dialogNamed(page, new RegExp(form.number));
      const approve = button(sheet, /^批准 [\d,.]+ 元$/);
      for (const part of [sheet.getByText(form.purpose), sheet.getByText('示例职员').first(), approve])
        await expect(part).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await approve.tap();
      await expect(sheet).toContainText('等待出纳付款');
      expect(qmc.sql('select status from reimbursement where id = ?', form.id)).toEqual([
        { status: 'approved' },
      ]);
      expect(qmc.sql(`select login, event from login_log where event like 'signed-in-by%'`)).toEqual([
        { login: 'finance', event: `signed-in-by-${provider}` },
      ]);
    });
  });
}

test("a deputy finds the approver's form on the to-do page, and the trail names both", async ({
  page,
  colleague,
  qmc,
}) => {
  await qmc.api('/api/systemManage/account/update', {
    id: idOf(qmc, 'director'),
    version: 1,
    roleIds: 'department-approver',
  });
  await signIn(colleague, qmc, '/todo', 'director');
  await expect(colleague.getByText('没有等您审批或办理的事项')).toBeVisible();

  await signIn(page, qmc, '/invoice/reimburseManage', 'approver');
  await button(page, '委托审批').click();
  await choose(page, page.getByLabel('代理人'), '示例主管（认证部）');
  await page.getByLabel('结束日期').fill(await page.getByLabel('开始日期').inputValue());
  await page.keyboard.press('Tab');
  await button(page, '保存').click();
  await expect(page.getByText('您已委托示例主管')).toBeVisible();

  await colleague.getByRole('link', { name: '去处理' }).click();
  await button(colleague, '同意').click();
  await button(dialogNamed(colleague, /^同意/), '同意').click();
  await expect(colleague.getByRole('region', { name: '审批记录' })).toContainText(
    '示例主管 同意：代示例主任审批',
  );
  await go(colleague, '/todo');
  await expect(colleague.getByText('没有等您审批或办理的事项')).toBeVisible();
});
