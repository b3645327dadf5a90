import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { button, openFromMenu, rows, signIn, tab } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES } from '../support/qmc';

const FAULTS = {
  missing: (route) => route.fulfill({ status: 404 }),
  hanging: () => undefined,
  'answering HTML': (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>Gateway' }),
  altered: (route) => route.fulfill({ contentType: 'text/javascript', body: 'window.altered = true' }),
};
const FILES = {
  'entry script': `**/remotes/${ENTERPRISES}/*/remoteEntry.js*`,
  "screen's chunk": `**/remotes/${ENTERPRISES}/*/EnterpriseList.*`,
};

async function expectFailureThenRecovery(page, mend) {
  await page.evaluate(() => (window.neverReloaded = true));
  await expect(page.getByRole('alert')).toContainText(
    new RegExp(`“认证企业管理”加载失败.*模块 ${ENTERPRISES}`),
  );
  await mend();
  await button(page, '重试').click();
  await expect(rows(page)).toHaveCount(20);
  expect(await page.evaluate(() => [window.neverReloaded, window.altered])).toEqual([true, undefined]);
}

for (const [file, pattern] of Object.entries(FILES)) {
  for (const [fault, answer] of Object.entries(FAULTS)) {
    test(`with a remote's ${file} ${fault}, the rest carries on and 重试 works`, async ({ page, qmc }) => {
      let broken = true;
      await page.route(pattern, (route) => (broken ? answer(route) : route.continue()));
      await signIn(page, qmc, '/enterprise/list');
      await openFromMenu(page, '系统管理', '字典管理');
      await expect(page.getByRole('cell', { name: 'large', exact: true })).toBeVisible();
      await tab(page, '认证企业管理').click();
      await expectFailureThenRecovery(page, () => (broken = false));
    });
  }
}

test("files that are gone from the server's disk are named, and found again when they are back", async ({
  page,
  qmc,
}) => {
  const folder = join(qmc.dataDir, 'releases', ENTERPRISES);
  await rename(folder, `${folder}.away`);
  await signIn(page, qmc, '/enterprise/list');
  await expectFailureThenRecovery(page, () => rename(`${folder}.away`, folder));
});

test('a component that the shell lends can fail and be retried too', async ({ page, qmc }) => {
  await page.route('**/assets/antd-list*', FAULTS.missing);
  await signIn(page, qmc, '/enterprise/list');
  await expectFailureThenRecovery(page, () => page.unrouteAll());
});

for (const pattern of ['**/dialogs.*', '**/assets/antd-form*']) {
  test(`without ${pattern}, the list stays and the form opens at the next try`, async ({ page, qmc }) => {
    await page.route(pattern, FAULTS.missing);
    await signIn(page, qmc, '/enterprise/list');
    await button(page, '新增企业').click();
    await expect(page.getByRole('alert')).toContainText('表单加载失败');
    await page.unrouteAll();
    await button(page, '新增企业').click();
    await expect(page.getByRole('dialog').getByLabel('成立日期')).toBeVisible();
  });
}

test('a release that needs a newer shell is not run, and a reload is offered', async ({ page, qmc }) => {
  qmc.sql(
    `update release set manifest = json_set(manifest, '$.hostInterface', '^1.99.0') where remote = ?`,
    ENTERPRISES,
  );
  await signIn(page, qmc, '/enterprise/list');
  await expect(page.getByRole('alert')).toContainText('需要更新的控制台');
  await expect(button(page, '刷新页面')).toBeVisible();
});
