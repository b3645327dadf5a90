import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();
const dues = async () => (await server.rows('notice')).find(({ title }) => title.includes('会费'));

test('a published notice fills a mail, which can go to the agencies', async () => {
  const { id, title } = await dues();
  const page = await server.visit(`/notice/detail?id=${id}`, 'clerk');
  await page.click('发邮件');
  await page.shows(/示例回执\.txt/);
  await page.click('选择评价机构');
  await page.dialog().click(/^添加符合条件的 \d+ 个/);
  await page.shows(/评价机构：正常/);
  await page.click('核对并发送');
  await page
    .dialog('核对邮件')
    .is((dialog) =>
      expect(dialog).toHaveTextContent(new RegExp(`agency\\d+@example.com.*${title}.*会员单位每年`)),
    );
});

test("a published notice fills an SMS template's variables, and what is left out is named", async () => {
  const { id, title, number } = await dues();
  const [{ id: signatureId }] = await server.rows('smsSignature');
  const text = '请查阅${title}，文号${no}。';
  await (
    await server.clientOf('clerk')
  ).data('/api/outreachManage/smsTemplate/add', { name: '0 通知', code: 'SMS_9', signatureId, text });
  const page = await server.visit(`/message?notice=${id}`, 'clerk');
  await page.shows(/这条短信里没有：通知文号/);
  await page.role('combobox', 'no 的来源').choose('通知文号');
  await page.shows(`【示例协会】请查阅${title}，文号${number}。`);
  await page.click('改写别的短信');
  await page.shows(/短信只能用阿里云审核通过的模板发送/);
});
