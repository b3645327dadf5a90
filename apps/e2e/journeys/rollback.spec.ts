import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { federationNameOf, readReleaseFolder } from '@qmc/federation/release';
import { archiveOf, releaseOf, writeBuild } from '../../server/testing/releases';
import {
  button,
  demoVersions,
  ENTERPRISES,
  expect,
  expectRunning,
  fill,
  fromUserMenu,
  openFromMenu,
  releaseApi,
  releaseLine,
  releasesOf,
  ROOT,
  rows,
  signIn,
  submitLogin,
  tab,
  test,
} from '../support';

async function publish(qmc, scratch, release) {
  const archive = join(scratch, 'release.tgz');
  await writeFile(archive, await archiveOf(release));
  await qmc.release('publish', archive);
}

/** Both pages and every file of the shell, as the server sends them now. */
async function shellFiles(page, qmc) {
  const names = (await readdir(join(ROOT, 'dist/shell/assets'))).filter((name) => !/\.(br|gz)$/.test(name));
  const html = await page.evaluate(async () => (await fetch('/')).text());
  // Those replies name the releases.
  const files = { console: html.replace(/id="first-replies">.*?</, '') };
  for (const path of ['/login', ...names.map((name) => `/assets/${name}`)]) {
    const response = await fetch(qmc.loopback + path);
    expect(response.status).toBe(200);
    files[path] = await response.text();
  }
  return files;
}

test(
  'a record survives a restart, a rollback survives an upgrade, and so does an open page',
  { tag: '@servers' },
  async ({ page, install, scratch }) => {
    const qmc = await install().start();
    // A real build of the same sources, with a note above each screen.
    const marked = await readReleaseFolder(join(ROOT, 'dist/demo', ENTERPRISES));
    const second = marked.manifest.version;
    const reopenTab = async () => {
      await tab(page, '首页').click();
      await tab(page, '认证企业管理').click();
    };
    const expectRelease = async (version) => {
      await expectRunning(page, version);
      await expect(page.getByRole('note')).toHaveCount(version === second ? 1 : 0);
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
    await expectRelease(first);
    const shell = await shellFiles(page, qmc);
    const server = qmc.server;
    await page.evaluate(() => (window.neverReloaded = true));

    await test.step('publish a second build, which is not live until promoted', async () => {
      await publish(qmc, scratch, marked);
      expect(await qmc.release('list', ENTERPRISES)).toMatch(new RegExp(`${second} +- [^]+${first} +live`));
      await qmc.release('promote', ENTERPRISES, second);
      await expectRelease(second);
      expect(await shellFiles(page, qmc)).toEqual(shell);
    });

    await test.step('roll back: an edit in progress is left alone, and then the first build returns', async () => {
      await button(page, /^编辑/).click();
      await fill(page.getByRole('dialog'), { 地址: '回滚时正在填写' });
      expect(await qmc.release('rollback', ENTERPRISES)).toContain(`is now on ${first}`);
      await reopenTab();
      await button(page, '保存').click();
      await expect(page.getByText('已保存企业')).toBeVisible();
      await expectRelease(second);
      await reopenTab();
      await expectRelease(first);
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
      await expectRelease(first);

      // It has none of the present shell's files, and another build of the remote.
      const upgrade = join(scratch, 'upgrade');
      await writeBuild(
        upgrade,
        [releaseOf(ENTERPRISES, 'next')],
        JSON.parse(await readFile(join(ROOT, 'dist/shell/provided.json'), 'utf8')),
      );
      await qmc.start([], { QMC_BUILD_DIR: upgrade });
      expect(qmc.server.output).toContain(`${ENTERPRISES} stays on ${first}`);
    });

    await test.step('the page from before the upgrade still opens screens that it had not loaded', async () => {
      await openFromMenu(page, '系统管理', '用户管理');
      await expect(rows(page)).toHaveText([/admin/]);
      await fromUserMenu(page, '个人中心');
      await expect(button(page, '更换头像')).toBeVisible();
      await tab(page, '认证企业管理').click();
      await expectRelease(first);
      await page.reload();
      await expect(page.getByText('Shell next')).toBeVisible();
    });
  },
);

test('a release that crashes for two users is rolled back with nobody touching it', async ({
  page,
  colleague,
  qmc,
  scratch,
}) => {
  const [, good] = await demoVersions(qmc);
  const { screens } = (await readReleaseFolder(join(ROOT, 'dist/remotes', ENTERPRISES))).manifest;
  const entry = `window.${federationNameOf(ENTERPRISES, '3.0.0')} = {
    init() {},
    get: async () => () => ({ default() { throw new Error('broken'); } }),
  };`;
  await publish(qmc, scratch, releaseOf(ENTERPRISES, '3.0.0', { 'remoteEntry.js': entry }, { screens }));
  await releaseApi(qmc, 'promote', { version: '3.0.0' });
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

test('a crash in the middle of work offers the earlier release, and a second user’s rolls back', async ({
  page,
  colleague,
  qmc,
}) => {
  const [earlier, live] = await demoVersions(qmc);
  await releaseApi(qmc, 'rollback');
  await releaseApi(qmc, 'promote', { version: live });
  const crash = async (each, login) => {
    await signIn(each, qmc, '/enterprise/list', login);
    await expect(rows(each)).toHaveCount(20);
    const broken = { json: { code: 0, data: { content: [null], totalElements: 1 } } };
    await each.route('**/enterprise/selectList', (route) => route.fulfill(broken), { times: 1 });
    await each.getByRole('columnheader', { name: '企业名称' }).click();
  };
  await crash(page, 'admin');
  await expect(page.getByRole('alert')).toContainText(`版本 ${live}`);
  await button(page, '改用上一个可用版本').click();
  await expectRunning(page, earlier);
  await expect(rows(page)).toHaveCount(20);
  const newest = async () => (await releasesOf(qmc))[0];
  await expect.poll(newest).toMatchObject({ version: live, live: true, failedUsers: 1 });

  await crash(colleague, 'clerk');
  await expect.poll(newest).toMatchObject({ live: false, rolledBack: true, failedUsers: 2 });
});
