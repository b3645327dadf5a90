import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, fill, fromUserMenu, openFromMenu, rows, signIn, submitLogin, tab } from '../support/actions';
import { Checkout, ENTERPRISE_SCREEN } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES, ROOT } from '../support/qmc';
import { demoVersions, expectRunning, releaseApi, releaseLine, releasesOf } from '../support/releases';

/** Both pages and every file of the shell, as the server sends them now. */
async function shellFiles(page, qmc) {
  const names = (await readdir(join(ROOT, 'dist/shell/assets'))).filter((name) => !/\.(br|gz)$/.test(name));
  const files = { console: await page.evaluate(async () => (await fetch('/')).text()) };
  for (const path of ['/login', ...names.map((name) => `/assets/${name}`)]) {
    const response = await fetch(qmc.loopback + path);
    expect(response.status).toBe(200);
    files[path] = await response.text();
  }
  return files;
}

test('a record survives a restart, a rollback survives an upgrade, and so does an open page', async ({
  page,
  install,
  scratch,
}) => {
  test.slow();
  const qmc = await install().start();
  const running = page.locator(`[data-remote="${ENTERPRISES}"]`);
  const reopenTab = async () => {
    await tab(page, '首页').click();
    await tab(page, '认证企业管理').click();
  };
  const expectRelease = async (version, hint) => {
    await expect(running).toHaveAttribute('data-release', version);
    await expect(page.getByRole('searchbox')).toHaveAttribute('placeholder', hint);
    await expect(rows(page)).toHaveText([/示例机械有限公司/]);
  };

  await test.step('sign in for the first time and add an enterprise', async () => {
    await page.goto(`${qmc.url}/enterprise/list`);
    await submitLogin(page, qmc, 'admin', /initial password: (\S+)/.exec(qmc.server.output)[1]);
    await page.getByLabel('新密码', { exact: true }).fill('correct horse');
    await page.getByLabel('再输入一次').fill('correct horse');
    await button(page, '保存并进入').click();
    await expect(page.getByText('还没有企业，点击右上角的“新增企业”')).toBeVisible();
    await button(page, '新增企业').click();
    await fill(page.getByRole('dialog'), { 企业名称: '示例机械有限公司' });
    await button(page, '保存').click();
    await expect(rows(page)).toHaveCount(1);
  });

  await qmc.start();
  expect(qmc.server.output).not.toContain('password');
  await page.reload();
  const [{ version: first }] = JSON.parse(await qmc.release('list', ENTERPRISES, '--json'));
  await expectRelease(first, /^搜索名称/);
  const shell = await shellFiles(page, qmc);
  const server = qmc.server;
  await page.evaluate(() => (window.neverReloaded = true));

  const checkout = await Checkout.within(scratch);
  await test.step('publish a second build, which is not live until promoted', async () => {
    await checkout.edit(ENTERPRISE_SCREEN, 'searchHint="', 'searchHint="第二版');
    const bundled = () =>
      readFile(join(checkout.folder, 'dist/remotes', ENTERPRISES, 'manifest.json'), 'utf8');
    const before = await bundled();
    const archive = join(scratch, 'second.tgz');
    await qmc.succeed(
      ['release', 'pack', ENTERPRISES, '--version', '2.0.0', '--out', archive],
      {},
      checkout.folder,
    );
    expect(await bundled()).toBe(before);
    await qmc.release('publish', archive);
    expect(await qmc.release('list', ENTERPRISES)).toMatch(new RegExp(`2.0.0 +- [^]+${first} +live`));
    await qmc.release('promote', ENTERPRISES, '2.0.0');
    await expectRelease('2.0.0', /^搜索第二版/);
    expect(await shellFiles(page, qmc)).toEqual(shell);
  });

  await test.step('roll back: an edit in progress is left alone, and then the first build returns', async () => {
    await button(page, /^编辑/).click();
    await fill(page.getByRole('dialog'), { 地址: '回滚时正在填写' });
    expect(await qmc.release('rollback', ENTERPRISES)).toContain(`is now on ${first}`);
    await reopenTab();
    await button(page, '保存').click();
    await expect(page.getByText('已保存企业')).toBeVisible();
    await expectRelease('2.0.0', /^搜索第二版/);
    await reopenTab();
    await expectRelease(first, /^搜索名称/);
    expect(await shellFiles(page, qmc)).toEqual(shell);
    expect([qmc.server, server.running, await page.evaluate(() => window.neverReloaded)]).toEqual([
      server,
      true,
      true,
    ]);
  });

  await test.step('a restart and an upgrade keep the rollback', async () => {
    await qmc.start();
    await page.reload();
    await expectRelease(first, /^搜索名称/);

    await checkout.edit('apps/shell/web/user-center/avatar-editor.tsx', '更换头像', '升级后的按钮');
    const { stdout } = await checkout.run('build');
    expect(stdout.match(/(?<=Building ).+(?=…)/g)).toEqual([
      'the shell',
      ENTERPRISES,
      "the demo's earlier release",
    ]);
    await qmc.start([], { QMC_BUILD_DIR: join(checkout.folder, 'dist') });
    expect(qmc.server.output).toContain(`${ENTERPRISES} stays on ${first}`);
  });

  await test.step('the page from before the upgrade still opens screens that it had not loaded', async () => {
    await openFromMenu(page, '系统管理', '用户管理');
    await expect(rows(page)).toHaveText([/admin/]);
    await fromUserMenu(page, '个人中心');
    await expect(button(page, '更换头像')).toBeVisible();
    await page.reload();
    await expect(button(page, '升级后的按钮')).toBeVisible();
    await tab(page, '认证企业管理').click();
    await expectRelease(first, /^搜索名称/);
  });
});

test('a release that crashes for two users is rolled back with nobody touching it', async ({
  page,
  colleague,
  qmc,
  scratch,
}) => {
  const [, good] = await demoVersions(qmc);
  const checkout = await Checkout.within(scratch);
  await checkout.edit(
    ENTERPRISE_SCREEN,
    '  return (',
    "  if (location.host) throw new Error('broken');\n  return (",
  );
  await checkout.ship(qmc, '3.0.0');
  const newest = async () => (await releasesOf(qmc))[0];

  await signIn(page, qmc, '/enterprise/list');
  await expectRunning(page, good);
  await expect(rows(page)).toHaveCount(20);
  await expect(releaseLine(page)).toContainText(`3.0.0 版出错了，已为您改用 ${good} 版`);
  await expect.poll(newest).toMatchObject({ version: '3.0.0', live: true, failedUsers: 1 });

  await signIn(colleague, qmc, '/enterprise/list', 'clerk');
  await expect(rows(colleague)).toHaveCount(20);
  await expect.poll(newest).toMatchObject({ live: false, rolledBack: true, failedUsers: 2 });
  await expect(button(colleague, '再试一次')).toHaveCount(0);
  await button(releaseLine(colleague), '知道了').click();
  await expect(releaseLine(colleague)).toHaveCount(0);
  await button(page, /^通知/).click();
  await expect(page.getByText('模块“企业、机构与评审员”已自动回滚')).toBeVisible();
  expect(
    qmc.sql(
      `select login from error_log where message = 'Error: broken' and release = '3.0.0' order by login`,
    ),
  ).toEqual([{ login: 'admin' }, { login: 'clerk' }]);
});

test('a crash in the middle of work rolls nothing back, and the user may choose the earlier release', async ({
  page,
  qmc,
}) => {
  const [earlier, live] = await demoVersions(qmc);
  await signIn(page, qmc, '/enterprise/list');
  await expect(rows(page)).toHaveCount(20);
  await page.route('**/enterprise/selectList', (route) =>
    route.fulfill({ json: { code: 0, data: { content: [null], totalElements: 1 } } }),
  );
  await page.getByRole('columnheader', { name: '企业名称' }).click();
  await expect(page.getByRole('alert')).toContainText(`版本 ${live}`);
  await page.unrouteAll();
  await button(page, '改用上一个可用版本').click();
  await expectRunning(page, earlier);
  await expect(rows(page)).toHaveCount(20);
  expect(await releaseApi(qmc, 'selectFailures', { version: live })).toMatchObject([{ recoveredOn: null }]);
});

test('a remote from an older contract leaves newer fields alone, and one from a newer is refused by name', async ({
  page,
  qmc,
  scratch,
}) => {
  const checkout = await Checkout.within(scratch);
  const contract = `apps/${ENTERPRISES}/contract/enterprise.ts`;
  await checkout.edit(contract, /legalRepresentative: \{[^]+?\n {4}\},/, '/* gap */');
  await checkout.edit(ENTERPRISE_SCREEN, "'legalRepresentative',", '');
  await checkout.ship(qmc, 'older');

  const ENTERPRISE = '/api/qualityManage/enterprise';
  await qmc.api(`${ENTERPRISE}/add`, { name: '新字段示例有限公司', legalRepresentative: '示例法人' });
  await signIn(page, qmc, '/enterprise/list?keyword=新字段');
  await expectRunning(page, 'older');
  await button(page, /^编辑/).click();
  await fill(page.getByRole('dialog'), { 地址: '旧版本写的地址' });
  await expect(page.getByRole('dialog').getByLabel('法定代表人')).toHaveCount(0);
  await button(page, '保存').click();
  await expect(page.getByText('已保存企业')).toBeVisible();
  expect((await qmc.api(`${ENTERPRISE}/selectList`, { keyword: '新字段' })).content).toMatchObject([
    { address: '旧版本写的地址', legalRepresentative: '示例法人' },
  ]);

  await checkout.edit(contract, '/* gap */', "fax: { type: 'text', label: '传真', max: 20 },");
  await checkout.edit(
    ENTERPRISE_SCREEN,
    'import ',
    "import { useFuture, useSession } from '@qmc/shared/host';\nimport ",
  );
  await checkout.edit(
    ENTERPRISE_SCREEN,
    '  return (',
    "  useFuture(useSession().can('enterprise:fly'));\n  return (",
  );
  await expect(checkout.ship(qmc, 'newer')).rejects.toThrow(
    /host interface does not export useFuture; the server has no permission enterprise:fly; POST \S+enterprise\/add does not take fax/,
  );
});

test('a remote that would bundle its own antd does not pack, and the error names the file', async ({
  install,
  scratch,
}) => {
  const checkout = await Checkout.within(scratch);
  await checkout.edit(
    ENTERPRISE_SCREEN,
    'import ',
    "import { responsiveArray } from 'antd/es/_util/responsiveObserver';\nconsole.log(responsiveArray);\nimport ",
  );
  const { code, stderr } = await install().run(
    ['release', 'pack', ENTERPRISES, '--version', '1', '--out', 'x.tgz'],
    {},
    checkout.folder,
  );
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/enterprise-list\.screen\.tsx would bundle its own copy of antd/),
  ]);
});
