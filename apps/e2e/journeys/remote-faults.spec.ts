import { readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  beginEnterprise,
  button,
  demoVersions,
  ENTERPRISES,
  expect,
  expectRunning,
  keepSignedIn,
  openFromMenu,
  releaseApi,
  releaseLine,
  releasesOf,
  rows,
  signIn,
  tab,
  tabs,
  test,
} from '../support';

const ALTERATION = ';window.altered = true';
const FAULTS = {
  missing: (route) => route.fulfill({ status: 404 }),
  hanging: () => undefined,
  'answering HTML': (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>Gateway' }),
  async altered(route) {
    const real = await fetch(route.request().url().replace('qmc.test', '127.0.0.1'));
    await route.fulfill({ contentType: 'text/javascript', body: (await real.text()) + ALTERATION });
  },
};
const FILES = {
  'entry script': [/\/remoteEntry\.js/, '/enterprise/list'],
  "screen's chunk": [/\/EnterpriseList\./, '/enterprise/list'],
  'chunk that some screens share': [/\/\d+\.\w+\.js/, '/evaluator/list'],
};

/** Spares the wait for a script's time limit, once that script is all that the page is waiting for. */
async function outwait(page, pattern, milliseconds) {
  const waiting = () =>
    page.locator('script[src]:not([defer])').evaluateAll((all) => all.map(({ src }) => src));
  await expect
    .poll(async () => new Set((await waiting()).map((src) => pattern.test(src))))
    .toEqual(new Set([true]));
  await page.clock.fastForward(milliseconds);
}

for (const [file, [pattern, address]] of Object.entries(FILES)) {
  test(`with a release's ${file} missing, hanging, HTML or altered, the last good release runs`, async ({
    page,
    qmc,
  }) => {
    const [earlier, live] = await demoVersions(qmc);
    const reports = async () => (await releaseApi(qmc, 'selectFailures', { version: live }))[0];
    await page.clock.install();
    await keepSignedIn(page, qmc);
    for (const [index, [fault, answer]] of Object.entries(FAULTS).entries()) {
      await test.step(fault, async () => {
        await page.route(({ pathname }) => pathname.includes(`/${live}/`) && pattern.test(pathname), answer);
        await page.goto(qmc.url + address, { waitUntil: 'commit' });
        if (fault === 'hanging') await outwait(page, pattern, 10_000);
        await expectRunning(page, earlier);
        await expect(rows(page)).toHaveCount(20);
        await expect(releaseLine(page)).toContainText(`${live} 版加载失败，已为您改用 ${earlier} 版`);
        await expect.poll(reports).toMatchObject({
          count: index + 1,
          kind: fault === 'hanging' ? 'timeout' : 'files',
          recoveredOn: earlier,
        });

        await page.unrouteAll({ behavior: 'ignoreErrors' });
        await button(page, '再试一次').click();
        await expectRunning(page, live);
        await expect(releaseLine(page)).toHaveCount(0);
        expect(await page.evaluate(() => window.altered)).toBeUndefined();
      });
    }
    // All of it was one user's.
    expect((await releasesOf(qmc))[0]).toMatchObject({ version: live, live: true });
  });
}

test('with a chunk that the shell shares missing, hanging, HTML or altered, 重试 works and no release is blamed', async ({
  page,
  qmc,
}) => {
  const [, live] = await demoVersions(qmc);
  await page.clock.install();
  await keepSignedIn(page, qmc);
  for (const [fault, answer] of Object.entries(FAULTS)) {
    await test.step(fault, async () => {
      await page.route('**/assets/antd-list*', answer);
      await page.goto(`${qmc.url}/enterprise/list`, { waitUntil: 'commit' });
      if (fault === 'hanging') await outwait(page, /antd-list/, 30_000);
      await expect(page.getByRole('alert')).toContainText('控制台的公共组件没有加载成功');
      await page.unrouteAll({ behavior: 'ignoreErrors' });
      await button(page, '重试').click();
      await expect(rows(page)).toHaveCount(20);
      await expectRunning(page, live);
      expect(await page.evaluate(() => window.altered)).toBeUndefined();
    });
  }
  expect((await releasesOf(qmc))[0].failedUsers).toBe(0);
});

test('the reload that is offered for a shared chunk keeps the tabs and a draft', async ({ page, qmc }) => {
  await signIn(page, qmc, '/enterprise/list');
  await beginEnterprise(page, '刷新前填写的企业');
  await page.route('**/assets/antd-tag*', FAULTS.missing);
  await openFromMenu(page, '系统管理', '菜单管理');
  await expect(page.getByRole('alert')).toContainText('控制台的公共组件没有加载成功');
  await page.unrouteAll();
  page.on('dialog', (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent('load'), button(page, '刷新页面').click()]);
  await expect(page.locator('[data-remote="users-roles"]')).toBeVisible();
  await expect(tabs(page)).toHaveText(['首页', '认证企业管理', '菜单管理']);
  await tab(page, '认证企业管理').click();
  await button(page, '继续填写').click();
  await expect(page.getByRole('dialog').getByLabel('企业名称')).toHaveValue('刷新前填写的企业');
});

test("a file altered on the server's disk never runs, and the browser's cache does not outlive the repair", async ({
  page,
  qmc,
}) => {
  const [earlier, live] = await demoVersions(qmc);
  const folder = join(qmc.dataDir, 'releases', ENTERPRISES);
  const chunk = join(
    folder,
    (await readdir(folder, { recursive: true })).find(
      (path) => path.startsWith(live) && /EnterpriseList.*js$/.test(path),
    ),
  );
  const whole = await readFile(chunk, 'utf8');
  await writeFile(`${chunk}.gz`, gzipSync(whole + ALTERATION));
  await signIn(page, qmc, '/enterprise/list');
  await expectRunning(page, earlier);
  await expect(rows(page)).toHaveCount(20);
  expect(await page.evaluate(() => window.altered)).toBeUndefined();

  await writeFile(`${chunk}.gz`, gzipSync(whole));
  await page.reload();
  await expectRunning(page, live);
});

test('with no release left to fall back to, the module is named, the rest carries on, and 重试 works', async ({
  page,
  qmc,
}) => {
  const [, live] = await demoVersions(qmc);
  const folder = join(qmc.dataDir, 'releases', ENTERPRISES);
  await rename(folder, `${folder}.away`);
  await signIn(page, qmc, '/enterprise/list');
  await openFromMenu(page, '系统管理', '字典管理', '基础数据');
  await expect(page.getByRole('columnheader', { name: '字典值' })).toBeVisible();
  await tab(page, '认证企业管理').click();
  await expect(page.getByRole('alert')).toContainText(
    new RegExp(`加载失败.*模块 ${ENTERPRISES}，版本 ${live}`),
  );
  await expect
    .poll(() => releaseApi(qmc, 'selectFailures', { version: live }))
    .toMatchObject([{ recoveredOn: null }]);
  await rename(`${folder}.away`, folder);
  await button(page, '重试').click();
  await expectRunning(page, live);
});

for (const pattern of ['**/remotes/**/form.*', '**/assets/antd-form*']) {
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

test("a release without its form's chunk is reported, and the user may go on with the last good one", async ({
  page,
  qmc,
}) => {
  const [earlier, live] = await demoVersions(qmc);
  await page.route(`**/${live}/form.*`, FAULTS.missing);
  await signIn(page, qmc, '/enterprise/list');
  await button(page, '新增企业').click();
  await button(releaseLine(page), '改用上一个可用版本').click();
  await expectRunning(page, earlier);
  await beginEnterprise(page, '在上一个版本里填写');
  await openFromMenu(page, '业务管理', '评价机构管理');
  await expectRunning(page, earlier);
  expect(await releaseApi(qmc, 'selectFailures', { version: live })).toMatchObject([
    { kind: 'files', message: expect.stringContaining('/form.'), recoveredOn: null },
  ]);
});

test(
  'a release that needs a newer shell than the page has is not run, and a reload is offered',
  { tag: '@servers' },
  async ({ page, qmc }) => {
    const [earlier, live] = await demoVersions(qmc);
    qmc.sql(
      `update release set manifest = json_set(manifest, '$.hostInterface', '^1.99.0') where version = ?`,
      live,
    );
    await qmc.start(['--demo']);
    expect(qmc.server.output).toContain(
      `users get ${ENTERPRISES} ${earlier}, because ${live} no longer passes`,
    );
    // The server's shell catches up, as by an upgrade since the page was loaded.
    qmc.sql(`update program set provided = json_set(provided, '$."@qmc/shared/host".version', '1.99.0')`);
    await signIn(page, qmc, '/enterprise/list');
    await expectRunning(page, earlier);
    await expect(releaseLine(page)).toContainText('要刷新页面后才能使用');
    await expect(button(page, '刷新页面')).toBeVisible();
  },
);

test('work begun while 再试一次 is still loading stays, and the switch is offered', async ({ page, qmc }) => {
  const [earlier, live] = await demoVersions(qmc);
  await page.route(`**/${live}/**`, FAULTS.missing);
  await signIn(page, qmc, '/enterprise/list');
  await expectRunning(page, earlier);
  await page.unrouteAll();
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route(`**/${live}/**`, (route) => arrived.then(() => route.continue()));
  await button(page, '再试一次').click();
  await beginEnterprise(page, '等待时填写');
  arrive();
  await expect(releaseLine(page)).toContainText('为了不打断您');
  await expect(page.getByRole('dialog').getByLabel('企业名称')).toHaveValue('等待时填写');
});

test('a fallback that only runs from memory does not count against the new release', async ({
  page,
  qmc,
}) => {
  const [earlier, later] = await demoVersions(qmc);
  await releaseApi(qmc, 'rollback');
  await signIn(page, qmc, '/enterprise/list');
  await expect(rows(page)).toHaveCount(20);
  await page.route('**/remotes/**', (route) => route.abort());
  await releaseApi(qmc, 'promote', { version: later });
  await expect(releaseLine(page)).toContainText(`已为您改用 ${earlier} 版`);
  await expect
    .poll(() => releaseApi(qmc, 'selectFailures', { version: later }))
    .toMatchObject([{ kind: 'files', recoveredOn: null }]);
});
