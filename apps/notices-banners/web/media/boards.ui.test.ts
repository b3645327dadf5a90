import { test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

test('a banner that is added from the recycle bin asks for its picture, and joins the list', async () => {
  const page = await server.visit('/notice/banner?bin=1', 'editor');
  await page.shows('回收站是空的');
  await page.click('新增轮播图');
  await page.dialog().fill({ 标题: '新年贺词' });
  await page.dialog().click('保存');
  await page.click('以后再传');
  await page.button('上传 新年贺词').is();
});
