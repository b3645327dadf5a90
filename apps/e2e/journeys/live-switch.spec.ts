import {
  beginEnterprise,
  button,
  demoVersions,
  ENTERPRISES,
  expect,
  expectRunning,
  fill,
  openFromMenu,
  releaseApi,
  releaseLine,
  releasesOf,
  rows,
  signIn,
  tab,
  test,
} from '../support';

test('v1, v2 and v1 again reach an open tab by themselves, while a form in another remote stays intact', async ({
  page,
  qmc,
}) => {
  const [v1, v2] = await demoVersions(qmc);
  await releaseApi(qmc, 'rollback');
  await signIn(page, qmc, '/dict');
  await page.evaluate(() => (window.neverReloaded = true));
  await button(page, '新增字典').click();
  await fill(page.getByRole('dialog'), { 字典名称: '填了一半' });
  await openFromMenu(page, '业务管理', '认证企业管理');
  await page.getByRole('searchbox').fill('北辰');
  await expect(page).toHaveURL(/keyword/);
  await expectRunning(page, v1);
  await expect(page.getByRole('note')).toContainText('演示用的上一个版本');

  await releaseApi(qmc, 'promote', { version: v2 });
  await expectRunning(page, v2);
  await expect(page.getByRole('note')).toHaveCount(0);
  await expect.poll(async () => (await releasesOf(qmc)).map(({ users }) => users)).toEqual([1, 0]);
  await releaseApi(qmc, 'rollback', { to: v1 });
  await expectRunning(page, v1);
  await expect(rows(page).first()).toContainText('北辰');

  await tab(page, '字典管理').click();
  await expect(page.getByRole('dialog').getByLabel('字典名称')).toHaveValue('填了一半');
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});

test('a tab at work stays on its release beside a tab on the new one, each with its own chunks, and offers to switch', async ({
  page,
  qmc,
}) => {
  const [v1, v2] = await demoVersions(qmc);
  const chunks = [];
  page.on('request', (request) =>
    chunks.push(/\/remotes\/[^/]+\/([^/]+\/(form|detail))\./.exec(request.url())?.[1] ?? []),
  );
  await signIn(page, qmc, '/enterprise/list');
  const form = await beginEnterprise(page, '回滚时正在填写');
  await releaseApi(qmc, 'rollback');
  await expect(releaseLine(page)).toContainText(`模块已换成 ${v1} 版`);
  await expect(button(form, '保存')).toBeInViewport({ ratio: 1 });

  await openFromMenu(page, '业务管理', '评价机构管理');
  await expectRunning(page, v1);
  await button(page, /^新增/).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await tab(page, '认证企业管理').click();
  await expectRunning(page, v2);
  await button(page, '切换版本').click();
  await button(page.getByRole('dialog', { name: /仍要切换吗/ }), '取消').click();
  await button(form, '保存').click();
  await rows(page).filter({ hasText: '回滚时正在填写' }).getByText('回滚时正在填写').click();
  await expect(page.getByRole('dialog')).toContainText('回滚时正在填写');
  expect(chunks.flat()).toEqual([`${v2}/form`, `${v1}/form`, `${v2}/detail`]);

  await button(page, '切换版本').click();
  await expectRunning(page, v1);
  await expect(releaseLine(page)).toHaveCount(0);
});

test('a preview runs under a banner in one browser, and a canary reaches only its role', async ({
  page,
  colleague,
  qmc,
}) => {
  const [other, live] = await demoVersions(qmc);
  await signIn(colleague, qmc, '/enterprise/list', 'clerk');
  await signIn(page, qmc, `/deploy?remote=${ENTERPRISES}&preview=${other}`);
  await button(page.getByRole('dialog'), /预览/).click();
  const banner = page.getByRole('banner').getByRole('status').filter({ hasText: '正在预览' });
  await expect(banner).toContainText(`企业、机构与评审员 ${other}`);
  await page.goto(`${qmc.url}/enterprise/list`);
  await expectRunning(page, other);
  await expectRunning(colleague, live);
  await button(banner, '结束预览').click();
  await expectRunning(page, live);
  await expect(banner).toHaveCount(0);

  await releaseApi(qmc, 'startCanary', { version: other, roleIds: ['certification-clerk'] });
  await expectRunning(colleague, other);
  await expectRunning(page, live);
  // Ticked rows are work too.
  await rows(colleague).first().getByRole('checkbox').check();
  await releaseApi(qmc, 'endCanary');
  await button(colleague, '切换版本').click();
  await expectRunning(colleague, live);
});
