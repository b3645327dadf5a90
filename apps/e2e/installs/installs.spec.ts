import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { rows } from '../support/actions';
import { test as base, expect } from '../support/fixtures';
import { ENTERPRISES, ROOT } from '../support/qmc';
import { Installation, run } from './installation';

const { version, dependencies } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));

const SCREENS = {
  [ENTERPRISES]: '/enterprise/list',
  'invoices-reimbursements': '/Company',
  'logs-dictionaries': '/loginLog',
  'magazines-certificates': '/certificate',
  assessments: '/assessment/list',
  'notices-banners': '/notice/list',
  'users-roles': '/platform/user',
};

const test = base.extend<{ folder: (name: string) => Installation }>({
  async folder({ scratch, settings }, use) {
    const all: Installation[] = [];
    await use((name) => all[all.push(new Installation(join(scratch, name), { ...settings })) - 1]);
    for (const each of all) await each.stop();
  },
});

async function pack(folder: string) {
  const tarball = await run(ROOT, ['npm', 'pack', '--silent', '--pack-destination', folder]);
  expect(tarball).toBe(`qmc-${version}.tgz`);
  return join(folder, tarball);
}

/** The checkout's binary stands in for the one that SQLite's driver publishes, and spares a compilation. */
async function withoutCompiler(folder: string) {
  const system = `v${process.versions.modules}-${process.platform}-${process.arch}`;
  const binary = join(folder, `better-sqlite3-v${dependencies['better-sqlite3']}-node-${system}.tar.gz`);
  await run(join(ROOT, 'node_modules/better-sqlite3'), [
    'tar',
    '-czf',
    binary,
    'build/Release/better_sqlite3.node',
  ]);
  return { npm_config_better_sqlite3_local_prebuilds: folder, CC: 'false', CXX: 'false' };
}

async function expectWholeProduct(page: Page, installed: Installation) {
  expect(await installed.qmc(['--version'])).toBe(version);
  // The demo draws its pictures with the native modules.
  await installed.serve('--demo');
  await page.goto(`${installed.url}/login`);
  await expect(page.getByRole('button', { name: '换一张' }).locator('img')).toBeVisible();
  await page.goto(await installed.qmc(['login-link', 'admin', '--demo', '--server', installed.url]));
  await expect(page.getByRole('heading', { name: /您好/ })).toBeVisible();
  for (const [remote, path] of Object.entries(SCREENS)) {
    await page.goto(installed.url + path);
    await expect(page.locator('[data-remote]:visible')).toHaveAttribute('data-remote', remote);
    await expect(rows(page).first()).toBeVisible();
  }

  // Tables are read in a worker, which is a file of its own.
  await writeFile(join(installed.folder, 'new.csv'), `企业名称\n示例企业${Date.now()}\n`);
  const report = await installed.qmc(['import', 'enterprise', 'new.csv', '--demo', '--json']);
  expect(JSON.parse(report)).toMatchObject({ created: 1, rejected: [] });
  await installed.stop();

  expect(existsSync(join(installed.folder, 'qmc-demo-data/qmc.sqlite'))).toBe(true);
  const inside = join(installed.folder, 'node_modules/qmc');
  expect((await readdir(inside)).sort()).toEqual([
    'README.md',
    'bin',
    'dist',
    'docker',
    'docs',
    'package.json',
  ]);
  expect(await readFile(join(inside, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8')).toMatch(/^react \d/m);
}

test('the tarball serves the whole product, keeps data out of itself, and can be carried offline', async ({
  page,
  scratch,
  folder,
}) => {
  const installed = folder('online');
  await installed.install([await pack(scratch)]);
  await expectWholeProduct(page, installed);

  const inside = join(installed.folder, 'node_modules/qmc');
  await symlink(inside, join(scratch, 'link'));
  for (const QMC_DATA_DIR of ['node_modules/qmc/data', 'node_modules/data', join(scratch, 'link/data')]) {
    for (const args of ['serve --port 0', 'token create admin']) {
      await expect(installed.qmc(args.split(' '), { QMC_DATA_DIR })).rejects.toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^qmc: The data folder .* an upgrade would delete it/m),
      });
    }
  }
  expect(existsSync(join(inside, 'data'))).toBe(false);

  // As docs/administrator/installing.md says. On the other machine there is Node, and neither npm nor a compiler.
  const carried = folder('offline');
  await mkdir(carried.folder);
  await run(installed.folder, ['tar', '-cf', '../carried.tar', 'package.json', 'node_modules']);
  await rm(installed.folder, { recursive: true });
  await run(carried.folder, ['tar', '-xf', '../carried.tar']);
  carried.command = [process.execPath, 'node_modules/qmc/bin/qmc.js'];
  carried.env.PATH = carried.folder;
  await expectWholeProduct(page, carried);
});

test('a git URL serves the whole product, and needs no compiler if the SQLite binary is at hand', async ({
  page,
  scratch,
  folder,
}) => {
  // The files as they stand, committed or not.
  const repository = join(scratch, 'qmc.git');
  await run(scratch, ['git', 'init', '--bare', repository]);
  const git = ['git', `--git-dir=${repository}`, `--work-tree=${ROOT}`];
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run(ROOT, [...git, 'add', '--all']);
  await run(ROOT, [...git, ...author, 'commit', '--no-verify', '--message', 'Test']);

  const installed = folder('from-git');
  await installed.install(['--allow-git=root', `git+${pathToFileURL(repository)}`], {
    env: await withoutCompiler(scratch),
  });
  await expectWholeProduct(page, installed);
});

test("an install that skips SQLite's script is put right by the one line that qmc prints", async ({
  scratch,
  folder,
}) => {
  const installed = folder('skipped');
  // npm 12 skips it unasked.
  const flags = parseInt(await run(scratch, ['npm', '--version'])) < 12 ? ['--ignore-scripts'] : [];
  await installed.install([await pack(scratch), ...flags], { allowsScript: false });
  const { code, stderr } = await installed.qmc(['token', 'create', 'admin']).catch((error) => error);
  expect(code).toBe(1);
  const [, remedy] = /^qmc: SQLite's binding is not built\..* run: (.+)\n$/m.exec(stderr);

  await run(installed.folder, ['sh', '-c', remedy], await withoutCompiler(scratch));
  await installed.serve();
  expect((await fetch(`http://127.0.0.1:${new URL(installed.url).port}/readyz`)).status).toBe(200);
});
