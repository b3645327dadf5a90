import {
  button,
  demoVersions,
  ENTERPRISES,
  expect,
  fill,
  releaseApi,
  rows,
  sidebar,
  signIn,
  test,
} from '../support';

const sectionOf = (page, remote) => page.locator(`section[data-deploy="${remote}"]`);
const historyOf = (page) => page.getByRole('region', { name: '发布历史' });

test('the demo previews and rolls back its real releases, and an auditor only watches', async ({
  page,
  colleague,
  qmc,
}) => {
  const { content } = await releaseApi(qmc, 'selectList');
  const [live, earlier] = ['live', 'lastGood'].map((role) => content.find((each) => each[role]).version);
  const section = sectionOf(page, ENTERPRISES);
  const dialog = page.getByRole('dialog');
  const link = `/deploy?remote=${ENTERPRISES}&preview=${earlier}`;

  await signIn(colleague, qmc, link, 'auditor');
  await expect(colleague.getByRole('dialog')).toContainText('您没有“预览未上线的模块版本”的权限');
  await colleague.keyboard.press('Escape');
  await expect(rows(sectionOf(colleague, ENTERPRISES))).toHaveCount(2);
  await expect(colleague.locator('.deploy > :first-child').getByRole('button')).toHaveText(
    Array(await colleague.locator('[data-deploy]').count()).fill('详情'),
  );

  await signIn(page, qmc, link);
  await expect(dialog).toContainText('通过检查：');
  expect(qmc.sql('select * from release_preview')).toEqual([]);
  await button(dialog, '开始预览').click();
  await dialog.getByRole('link').first().click();
  await expect(page.locator(`[data-remote="${ENTERPRISES}"]`)).toHaveAttribute('data-release', earlier);
  await page.goto(`${qmc.url}/deploy`);
  await button(section, `结束预览 ${earlier}`).click();
  await expect(section).not.toContainText('本浏览器在预览');

  await expect(section.locator('[data-live]')).toHaveText(live);
  await button(section, '回滚').press('Enter');
  await expect(dialog).toContainText(`从 ${live} 回滚到 ${earlier}`);
  await expect(button(dialog, '确认回滚')).toBeEnabled();
  await page.keyboard.type('<b>演练</b>');
  await page.keyboard.press('Enter');
  await expect(section.locator('[data-live]')).toHaveText(earlier);
  await expect(button(section, '回滚')).toBeFocused();
  await expect(sectionOf(colleague, ENTERPRISES).locator('[data-live]')).toHaveText(earlier);
  await expect(rows(historyOf(colleague)).first()).toContainText(`回滚${live} → ${earlier}admin<b>演练</b>`);

  // The menu editor offers the shell's screen, though no release has it.
  await page.goto(`${qmc.url}/menu`);
  const entry = page.getByRole('treeitem').filter({ hasText: '模块发布' });
  await expect(entry).not.toContainText('没有这个界面');
  await button(page, '更多操作 模块发布').click();
  await page.getByRole('menuitem', { name: '删除' }).click();
  await button(dialog, '删除').click();
  await button(page, '新增下级 系统运维').click();
  await fill(dialog, { 地址: '/deploy' });
  await dialog.getByRole('combobox', { name: '界面' }).fill('模块发布');
  await page.keyboard.press('Enter');
  await button(dialog, '保存').click();
  await expect(entry).toContainText('查看模块版本');
});

test('with every remote broken and the menu row deleted, /deploy still rolls back', async ({
  page,
  colleague,
  qmc,
}) => {
  qmc.sql("delete from menu where url = '/deploy'");
  await page.route('**/remotes/**', (route) => route.abort());
  await page.route('**/release/selectRemotes', (route) => route.abort());
  await signIn(page, qmc, '/deploy', 'ops');
  await expect(page.getByRole('main')).toContainText('模块版本加载失败');
  await page.unroute('**/release/selectRemotes');
  await button(page, '重试').click();
  const section = sectionOf(page, ENTERPRISES);
  await button(section, '回滚').click();
  await button(page.getByRole('dialog'), '确认回滚').click();
  await expect(section.locator('[data-live]')).toHaveText(/-demo\./);
  await expect(sidebar(page).getByRole('link', { name: '模块发布' })).toHaveCount(0);

  await signIn(colleague, qmc, '/deploy', 'clerk');
  await expect(colleague).toHaveURL(/\/401$/);
});

test('every bundled release passes the gate of the server that it was built with', async ({ qmc }) => {
  const list = await qmc.release('list');
  expect(list).toMatch(/^magazines-certificates .* live /m);
  expect(list.split('\n').filter((line) => line.startsWith('Problem with'))).toEqual([]);
});

test("a release's manifest lists its domain's own calls too, with their input", async ({ qmc }) => {
  const [, live] = await demoVersions(qmc);
  const { operations } = await (
    await fetch(`${qmc.loopback}/remotes/${ENTERPRISES}/${live}/manifest.json`)
  ).json();
  expect(operations).toContainEqual({
    method: 'POST',
    path: '/api/qualityManage/agency/suspend',
    input: ['records', 'records.id', 'records.version', 'ids', 'reason'],
  });
});
