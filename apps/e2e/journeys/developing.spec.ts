import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { button, fill, rows } from '../support/actions';
import { Checkout, ENTERPRISE_SCREEN } from '../support/checkout';
import { expect, test as base } from '../support/fixtures';
import { Program } from '../support/program';
import { ENTERPRISES } from '../support/qmc';

const test = base.extend({
  checkout: async ({ scratch }, use) => use(await Checkout.within(scratch)),
  async npmRun({ checkout }, use) {
    const started = [];
    await use((...args) => {
      started.push(new Program(checkout.script(...args), { cwd: checkout.folder }));
      return started.at(-1);
    });
    for (const program of started) await program.stop();
  },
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

test('npm run dev reloads a remote hot on demo data, keeping what is typed', async ({
  page,
  checkout,
  npmRun,
}) => {
  test.slow();
  const dev = npmRun('dev', ENTERPRISES, '--port', '0');
  const [, origin] = await dev.printed(/reloads hot at (\S+)/);
  await page.goto((await dev.printed(/http:\S+token=\S+/))[0]);
  await page.goto(`${origin}/enterprise/list`);
  await expect(page.locator('[data-remote]')).toHaveAttribute('data-release', 'dev');
  await button(page, '新增企业').click();
  await fill(page.getByRole('dialog'), { 企业名称: '还在这里' });
  await checkout.edit(ENTERPRISE_SCREEN, '工商登记', '改过的标题');
  await expect(page.getByRole('group', { name: '改过的标题' }).getByLabel('企业名称')).toHaveValue(
    '还在这里',
  );
});

test('npm run dev reloads the shell hot against a given server, whose remotes it shows', async ({
  page,
  qmc,
  checkout,
  npmRun,
}) => {
  test.slow();
  const dev = npmRun('dev', 'shell', '--port', '0', '--server', qmc.loopback);
  const [, origin] = await dev.printed(/reloads hot at (\S+)/);
  await page.goto(await qmc.succeed(['login-link', 'admin', '--server', origin]));
  await page.goto(`${origin}/enterprise/list`);
  await expect(rows(page)).toHaveCount(20);
  await page.evaluate(() => (window.neverReloaded = true));
  await checkout.edit('apps/shell/web/layout/navbar.tsx', '收起侧边菜单', '改过的按钮');
  await expect(button(page, '改过的按钮')).toBeVisible();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});

test('npm run check -- <app> finds the faults of that app, and no other', async ({ checkout }) => {
  test.slow();
  await checkout.edit(
    ENTERPRISE_SCREEN,
    'import ',
    "import '../../../shell/web/page';\nexport const wrong: any =   1 as string;\nimport ",
  );
  await checkout.edit(
    'apps/logs-dictionaries/web/dictionary/use-dictionary-page.ts',
    'export ',
    'const elsewhere: number = ""; export ',
  );
  const { code, stdout, stderr } = await checkout.run('check', ENTERPRISES);
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('Failed: Format, ESLint, Types, Import rules\n'),
  ]);
  expect(stdout).toContain('web-is-private');
  expect(stdout + stderr).not.toContain('use-dictionary-page');
});
