import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole({ isEmpty: true });
const PASSWORD = 'river stone 41';

async function openCentre() {
  await server.addAccount('li', { password: PASSWORD });
  const browser = server.browser();
  await browser.signIn('li', 'wrong');
  await browser.signIn('li', PASSWORD);
  return server.visit('/user/center', browser);
}

test('the profile is edited, and recent logins show failures too', async () => {
  const page = await openCentre();
  await page.rows.are(['登录成功192.0.2.1', '密码错误']);
  await page.click('编辑资料');
  await page.dialog().fill({ 姓名: '李四', 办公电话: '010 1234 5678' });
  await page.click('保存');
  await page.role('region', '个人资料').shows('010-1234-5678');
  await page.role('banner').button('李四').is();
});

test('the password is changed, once it is not a common one and the present one is right', async () => {
  const page = await openCentre();
  const change = async (当前密码, 新密码) => {
    await page.fill({ 当前密码, 新密码, 再输入一次: 新密码 });
    await page.click('修改密码');
  };
  await change('wrong', 'Sunshine2026!');
  await page.shows('这个密码太常见');
  await change('wrong', 'correct horse');
  await page.shows('当前密码不正确');
  await change(PASSWORD, 'correct horse');
  await page.shows('密码已修改');
  expect((await server.browser().signIn('li', 'correct horse')).code).toBe(0);
});
