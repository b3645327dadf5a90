import { afterEach, expect, test } from '@jest/globals';
import { MailService, Outreach } from '@qmc/notices-banners/testing';
import { useConsole } from '@qmc/testing/console';

let smtp;
afterEach(() => smtp.stop());
const server = useConsole();

test('the schedule is off at first, and is switched on once mail can be sent', async () => {
  smtp = await new MailService().start();
  const page = await server.visit('/certificate', 'clerk');
  await page.click('提醒');
  await page.click('定时提醒');
  const form = page.dialog('定时提醒');
  await form.withText('证书到期提醒').click();
  await form.click('保存');
  await form.shows('发信服务器');
  await new Outreach('mail', () => server.admin).data('saveSettings', smtp.settings);
  await form.click('保存');
  await page.shows('已开启定时提醒');
  expect(await server.admin.data('/api/qualityManage/reminder/selectSchedule')).toMatchObject({
    kinds: ['expiry'],
    days: [180, 90, 30],
  });
});
