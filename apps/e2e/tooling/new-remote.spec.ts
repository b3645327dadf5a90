import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, expect, fill, openFromMenu, rows } from '../support';
import { Program, runNode } from '../support/program';
import { test } from './checkout';

const NAME = 'trial-2-courses';
const LABEL = "培训'课程";
const WIRING = [
  'apps/server/src/modules.ts',
  'apps/server/package.json',
  'pnpm-lock.yaml',
  '.github/CODEOWNERS',
];

test('qmc new remote adds a domain that passes its checks, ships and keeps a record', async ({
  page,
  checkout,
  settings,
}) => {
  const { folder } = checkout;
  const env = { ...(await checkout.separateInstallation()), ...settings };
  const qmc = (args, more = {}) =>
    runNode(['bin/qmc.js', ...args], { cwd: folder, env: { ...env, ...more } });
  const wiring = () => Promise.all(WIRING.map((file) => readFile(join(folder, file), 'utf8')));
  const succeed = async (running) => {
    const { code, stdout, stderr } = await running;
    expect(code, stdout + stderr).toBe(0);
    return stdout.trim();
  };

  await test.step('a failure half-way leaves nothing behind', async () => {
    const before = await wiring();
    const template = 'scripts/new-remote/template/package.json.txt';
    const whole = await readFile(join(folder, template), 'utf8');
    await checkout.write(
      template,
      '{ "name": "@qmc/__name__", "dependencies": { "@qmc/missing": "workspace:*" } }',
    );
    const { code, stderr } = await qmc(['new', 'remote', NAME]);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^qmc: Nothing was added\. .*@qmc\/missing.*\n$/),
    ]);
    expect([existsSync(join(folder, 'apps', NAME)), await wiring()]).toEqual([false, before]);
    await checkout.write(template, whole);
  });

  await succeed(qmc(['new', 'remote', NAME, '--label', LABEL]));
  expect((await wiring()).filter((text) => !text.includes(NAME))).toEqual([]);
  const browser = { QMC_BROWSER: process.env.QMC_BROWSER };
  const tested = await succeed(runNode(checkout.script('test', NAME), { cwd: folder, env: browser }));
  expect(tested).toMatch(/2 passed[^]*ok +Jest/);
  await succeed(checkout.run('api', '--check'));

  await succeed(qmc(['release', 'pack', NAME, '--version', '1.0.0', '--out', 'first.tgz']));
  const server = new Program(['bin/qmc.js', 'serve', '--port', '0'], { cwd: folder, env });
  try {
    const [, url] = await server.printed(/serving (\S+)\n/);
    const operator = { QMC_SERVER: url, QMC_TOKEN: await succeed(qmc(['token', 'create', 'admin'])) };
    await succeed(qmc(['release', 'publish', 'first.tgz'], operator));
    await succeed(qmc(['release', 'promote', NAME, '1.0.0'], operator));

    await page.goto(await succeed(qmc(['login-link', 'admin'], operator)));
    await openFromMenu(page, '业务管理', LABEL, LABEL);
    await expect(page.locator(`[data-remote="${NAME}"]`)).toHaveAttribute('data-release', '1.0.0');
    await button(page, `新增${LABEL}`).first().click();
    await fill(page.getByRole('dialog'), { 名称: '示例课程' });
    await button(page.getByRole('dialog'), '保存').click();
    await expect(rows(page)).toHaveText([/示例课程/]);
  } finally {
    await server.stop();
  }
});
