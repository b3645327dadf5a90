import { existsSync, realpathSync } from 'node:fs';
import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { freePort } from '../../../scripts/free-port';
import { expect, ROOT, test } from '../support';
import { runNode } from '../support/program';

/** The program as npm 12 installs it unless told otherwise: with SQLite's driver, but not its binding. */
async function installUnbuilt(folder: string) {
  const driver = realpathSync(join(ROOT, 'node_modules/better-sqlite3'));
  for (const part of ['bin', 'dist/server', 'package.json'])
    await cp(join(ROOT, part), join(folder, part), { recursive: true });
  for (const part of ['lib', 'package.json'])
    await cp(join(driver, part), join(folder, 'node_modules/better-sqlite3', part), { recursive: true });
  await symlink(join(driver, '../bindings'), join(folder, 'node_modules/bindings'));
  const { dependencies } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies).filter((each) => each !== 'better-sqlite3')) {
    await mkdir(dirname(join(folder, 'node_modules', name)), { recursive: true });
    await symlink(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  }
}

test("without SQLite's binding, qmc says in one line how to build it, on either database", async ({
  scratch,
  settings,
}) => {
  await installUnbuilt(scratch);
  async function expectRefusal(problem: string, env = {}) {
    const { code, stderr } = await runNode(['bin/qmc.js', 'token', 'create', 'admin'], {
      cwd: scratch,
      env: { ...settings, ...env },
    });
    expect(code).toBe(1);
    expect(stderr).toMatch(
      new RegExp(
        `^qmc: SQLite's binding ${problem}\\. .* run: npm pkg set allowScripts.* npm rebuild better-sqlite3.*\n$`,
      ),
    );
  }
  await expectRefusal('is not built');
  await expectRefusal('is not built', { QMC_DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/qmc` });

  await mkdir(join(scratch, 'node_modules/better-sqlite3/build'));
  await writeFile(join(scratch, 'node_modules/better-sqlite3/build/better_sqlite3.node'), 'no binary');
  await expectRefusal('does not load in Node [\\d.]+ \\(.*better_sqlite3\\.node.*\\)');
  expect(existsSync(join(scratch, 'qmc-data'))).toBe(false);
});
