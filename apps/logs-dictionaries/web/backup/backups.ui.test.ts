import { test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole({ isEmpty: true });

test('a nightly backup is scheduled, with a count typed in full-width digits', async () => {
  const page = await server.visit('/backup');
  const dialog = page.dialog();
  await page.click('现在设置');
  await dialog.fill({ 保留份数: '0' });
  await dialog.click('保存');
  await dialog.shows('保留份数应为 1 到 90 之间的整数');
  await dialog.fill({ 保留份数: '３' });
  await dialog.click('保存');
  await page.withText('每天 2:00，保留 3 份').is();
});
