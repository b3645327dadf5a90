import { button, download, expect, rows, signIn, test } from '@qmc/e2e';

const ADD = '/api/qualityManage/enterprise/add';

test(
  'an administrator makes and downloads a backup, and moves to a new server with it',
  { tag: '@servers' },
  async ({ page, qmc, install }) => {
    await qmc.api(ADD, { name: '搬家之前的企业' });
    await signIn(page, qmc, '/backup');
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
    expect(await next.succeed(command)).toContain('Issuing certificates is held');

    await next.start();
    await signIn(page, next, '/enterprise/list');
    await expect(rows(page).first()).toContainText('搬家之前的企业');
  },
);
