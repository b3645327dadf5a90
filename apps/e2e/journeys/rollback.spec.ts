import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, fill, rows, signIn, submitLogin, tab } from '../support/actions';
import { Checkout, ENTERPRISE_SCREEN } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES, ROOT } from '../support/qmc';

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

test('a record survives a restart, and a rollback survives a restart and an upgrade', async ({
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
    await reopenTab();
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

    const { stdout } = await checkout.run('build');
    expect(stdout.match(/Building .+…/g)).toEqual([`Building ${ENTERPRISES}…`]);
    await qmc.start([], { QMC_BUILD_DIR: join(checkout.folder, 'dist') });
    expect(qmc.server.output).toContain(`${ENTERPRISES} stays on ${first}`);
    await page.reload();
    await expectRelease(first, /^搜索名称/);
  });
});

test('a release that crashes is blamed in its own tab, and 重试 picks up the rollback', async ({
  page,
  qmc,
  scratch,
}) => {
  const checkout = await Checkout.within(scratch);
  await checkout.edit(
    ENTERPRISE_SCREEN,
    '  return (',
    "  if (location.host) throw new Error('broken');\n  return (",
  );
  await checkout.ship(qmc, '3.0.0');

  await signIn(page, qmc, '/enterprise/list');
  await expect(page.getByRole('alert')).toContainText(`模块 ${ENTERPRISES}，版本 3.0.0`);
  await qmc.release('rollback', ENTERPRISES);
  await button(page, '重试').click();
  await expect(rows(page)).toHaveCount(20);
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
