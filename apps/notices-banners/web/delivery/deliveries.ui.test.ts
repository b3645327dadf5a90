import { test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

test("a platform's list pins a notice, and opens its deliveries", async () => {
  const page = await server.visit('/notice/thisList?keyword=继续教育', 'reviewer');
  await page.click(/^置顶 /);
  await page.button(/^取消置顶 /).is();
  await page.click(/^更多操作 /);
  await page.role('menuitem', '投放').click();
  await page.dialog().shows('按区域选择');
});

test('a search that finds no delivery says to change the search', async () => {
  const page = await server.visit('/notice/delivery?keyword=没有这样的通知', 'reviewer');
  await page.shows('没有符合条件的通知，请换个关键词或清除筛选');
});
