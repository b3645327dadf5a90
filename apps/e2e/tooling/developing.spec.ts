import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addMenu, ENTERPRISES, expect, rows } from '../support';
import { Qmc } from '../support/qmc';
import { test } from './checkout';

const noteScreen = (label) => ({
  'web/note.screen.tsx': `import { Input } from 'antd';
    export default function Note() { return <Input aria-label="${label}" />; }`,
});

test('npm start -- --demo builds nothing that is up to date, and keeps its data in a folder of its own', async ({
  page,
  checkout,
  npmRun,
}) => {
  const start = npmRun('start', '--demo', '--port', '0');
  const [link] = await start.printed(/http:\S+token=\S+/);
  expect(start.output).toMatch(/^The build is up to date/);
  await page.goto(link);
  await page.getByRole('main').getByRole('link', { name: '认证企业管理' }).click();
  await expect(rows(page)).toHaveCount(20);
  expect(['qmc-demo-data', 'qmc-data'].map((name) => existsSync(join(checkout.folder, name)))).toEqual([
    true,
    false,
  ]);
});

test('npm run build builds only what a change reaches', async ({ checkout }) => {
  for (const app of ['shell', ENTERPRISES]) await checkout.write(`apps/${app}/web/added.ts`, '');
  await checkout.write('apps/users-roles/web/added.test.ts', '');
  const { stdout } = await checkout.run('build');
  expect(stdout.match(/(?<=Building ).+(?=…)/g)).toEqual([
    'the shell',
    ENTERPRISES,
    "the demo's earlier release",
  ]);
});

test('npm run dev reloads a remote hot on demo data, keeping what is typed', async ({
  page,
  checkout,
  npmRun,
}) => {
  await checkout.addTrial(noteScreen('原来的标题'));
  const dev = npmRun('dev', 'trial', '--port', '0');
  const [, origin] = await dev.printed(/reloads hot at (\S+)/);
  addMenu(
    new Qmc(join(checkout.folder, 'node_modules/.cache/qmc/dev-data'), {}),
    '试用',
    '1',
    '/trial',
    'trial/Note',
  );
  await page.goto((await dev.printed(/http:\S+token=\S+/))[0]);
  await page.goto(`${origin}/trial`);
  await expect(page.locator('[data-remote]')).toHaveAttribute('data-release', 'dev');
  await page.getByLabel('原来的标题').fill('还在这里');
  await checkout.writeTrial(noteScreen('改过的标题'));
  await expect(page.getByLabel('改过的标题')).toHaveValue('还在这里');
});

test('npm run dev reloads the shell hot against a given server, whose remotes it shows', async ({
  page,
  qmc,
  checkout,
  npmRun,
}) => {
  const dev = npmRun('dev', 'shell', '--port', '0', '--server', qmc.loopback);
  const [, origin] = await dev.printed(/reloads hot at (\S+)/);
  await page.goto(await qmc.succeed(['login-link', 'admin', '--server', origin]));
  await page.goto(`${origin}/enterprise/list`);
  await expect(rows(page)).toHaveCount(20);
  await page.evaluate(() => (window.neverReloaded = true));
  await appendFile(join(checkout.folder, 'apps/shell/web/console-app.tsx'), 'window.isEdited = true;');
  await page.waitForFunction(() => window.isEdited);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});

test('npm run check -- <app> finds the faults of that app, and no other', async ({ checkout }) => {
  await checkout.addTrial({
    'web/wrong.ts': "import '../../shell/web/page';\nexport const wrong: any =   1 as string;\n",
  });
  await checkout.write('apps/shell/web/elsewhere.ts', 'const elsewhere: number =   "";');
  const { code, stdout, stderr } = await checkout.run('check', 'trial');
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('Failed: ESLint, Types, Format, Import rules\n'),
  ]);
  expect(stdout).toContain('web-is-private');
  expect(stdout + stderr).not.toContain('elsewhere');
});
