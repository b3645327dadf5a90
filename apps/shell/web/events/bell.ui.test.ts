import { test } from '@jest/globals';
import { findAccount, timestamp } from '@qmc/server-kit';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

test('older notifications are loaded on request', async () => {
  await server.deleteAll('notification');
  const { id: accountId } = await findAccount(server.db, { login: 'admin' });
  for (let i = 10; i < 35; i += 1)
    await server.insert('notification', {
      id: `n${i}`,
      accountId,
      level: 'info',
      title: `第 ${i} 条`,
      at: timestamp(),
    });
  const page = await server.visit('/404');
  await page.click('通知，25 条未读');
  await page.click('更早的通知');
  await page.dialog().role('listitem').at(-1).shows('第 10 条');
});
