import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, download, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

const ADD = '/api/qualityManage/enterprise/add';

test('an administrator schedules, makes and downloads a backup, and moves to a new server with it', async ({
  page,
  qmc,
  install,
}) => {
  await qmc.api(ADD, { name: '搬家之前的企业' });
  await signIn(page, qmc, '/backup');
  await button(page, '现在设置').click();
  await page.getByLabel('保留份数').fill('0');
  await button(page.getByRole('dialog'), '保存').click();
  await expect(page.getByRole('dialog')).toContainText('保留份数应为 1 到 90 之间的整数');
  await page.getByLabel('保留份数').fill('３');
  await button(page.getByRole('dialog'), '保存').click();
  await expect(page.getByText('每天 2:00，保留 3 份', { exact: true })).toBeVisible();

  await button(page, '立即备份').click();
  await expect(rows(page).first()).toContainText('校验通过', { timeout: 60_000 });
  const file = await download(page, button(page, /^下载 /));
  expect(file.name).toMatch(/^qmc-\d{8}-\d{6}-manual-\w{4}\.tar$/);
  await qmc.stop();

  const next = await install().start();
  next.sql('update account set must_change_password = 0');
  await signIn(page, next, '/backup');
  await button(page, '上传备份').click();
  const choose = (buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: '备份.tar', mimeType: 'application/x-tar', buffer });
  await choose(file.content.subarray(0, 100_000));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('备份不完整或已损坏');
  await choose(file.content);
  await button(page, /^恢复 /).click();
  const [, ...command] = (await page.getByText(/^qmc backup restore/).innerText()).split(' ');
  expect((await next.run(command)).stderr).toContain('A server is running');
  await next.stop();
  expect(await next.succeed(command)).toContain('Number counters went back');

  await next.start();
  await signIn(page, next, '/enterprise/list');
  await expect(rows(page).first()).toContainText('搬家之前的企业');
});

test('the command backs up a server under load, and refuses a truncated file before writing anything', async ({
  qmc,
  install,
  scratch,
}) => {
  const out = join(scratch, '备份.tar');
  const acknowledged = [(await qmc.api(ADD, { name: '负载之前' })).id];
  let working = true;
  const writers = ['甲', '乙'].map(async (name) => {
    for (let count = 0; working; count += 1) await qmc.api(ADD, { name: `负载${name}${count}` });
  });
  const made = JSON.parse(
    await qmc.succeed(['backup', 'create', '--out', out, '--json']).finally(() => (working = false)),
  );
  await Promise.all(writers);
  expect(JSON.parse(await qmc.succeed(['backup', 'verify', out, '--json']))).toEqual(made);

  const target = install();
  const cut = join(scratch, 'cut.tar');
  await writeFile(cut, (await readFile(out)).subarray(0, -5000));
  expect(await target.run(['backup', 'restore', cut])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^qmc: The backup is cut short.*\n$/),
  });
  expect(existsSync(target.dataDir)).toBe(false);

  await target.succeed(['backup', 'restore', out]);
  const loaded = "select id from enterprise where name like '负载%' order by id";
  const restored = target.sql(loaded).map(({ id }) => id);
  expect(restored).toEqual(expect.arrayContaining(acknowledged));
  expect(restored.length).toBeLessThan(qmc.sql(loaded).length);
  // One moment: no record without its history, and no history without its record.
  const histories = target.sql(
    "select distinct record_id id from record_history where resource = 'enterprise' order by 1",
  );
  expect(histories).toEqual(target.sql('select id from enterprise order by id'));
});

test("the command replaces its store's earlier backup, and no other file", async ({ install, scratch }) => {
  const [qmc, other] = [install(), install()];
  const out = join(scratch, 'nightly.tar');
  await writeFile(out, '');
  for (let night = 0; night < 2; night += 1) await qmc.succeed(['backup', 'create', '--out', out]);
  for (const file of [out, join(qmc.dataDir, 'qmc.sqlite')]) {
    const before = await readFile(file);
    expect(await other.run(['backup', 'create', '--out', file])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`is not a backup of the store in ${other.dataDir}`),
    });
    expect((await readFile(file)).equals(before)).toBe(true);
  }
});
