import { blockSockets, button, expect, signIn, test } from '@qmc/e2e';

const ring = (qmc, name, login = 'clerk') => qmc.succeed(['token', 'create', login, '--name', name]);

// The demo's own work has rung some bells.
test.beforeEach(({ qmc }) => {
  qmc.sql('delete from notification');
});

test(
  'the bell rings over the WebSocket, for its own user only, and again after a restart',
  { tag: '@servers' },
  async ({ page, qmc }) => {
    await page.route('**/api/events', (route) => route.abort());
    await signIn(page, qmc, undefined, 'clerk');
    await button(page, '通知').click();
    const list = page.getByRole('dialog', { name: '通知' });
    await expect(list).toContainText('没有通知');
    await list.press('Tab');
    await expect(button(page, '通知')).toBeFocused();
    await expect(list).toBeHidden();
    await page.keyboard.press('Enter');
    await ring(qmc, '别人的', 'ops');
    await ring(qmc, '第一个');
    await expect(list.getByRole('listitem')).toHaveText([/API 令牌“第一个”/]);

    await qmc.start(['--demo']);
    await ring(qmc, '第二个');
    await expect(button(page, '通知，2 条未读')).toBeVisible();
    await button(list, /第二个/).click();
    await expect(page).toHaveURL(/tab=tokens$/);
    await button(page, '通知，1 条未读').click();
    await button(list, '全部已读').click();
    await expect(button(page, '通知')).toBeVisible();
  },
);

test('where a proxy blocks WebSockets, it rings by polling, and leads to what it is about', async ({
  page,
  qmc,
}) => {
  await blockSockets(page);
  await signIn(page, qmc, undefined, 'clerk');
  await ring(qmc, '轮询');
  qmc.sql(`update notification set address = '/enterprise/list?keyword=ql'`);
  await button(page, '通知，1 条未读').click();
  await button(page, /轮询/).click();
  await expect(page).toHaveURL(/\/enterprise\/list\?keyword=ql$/);
  await expect(button(page, '通知')).toBeVisible();
});
