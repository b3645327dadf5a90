import { chownSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beginEnterprise, button, rows, signIn } from '../support/actions';
import { expect, test as base } from './support/fixtures';
import { beginImport, enterpriseFile } from './support/imports';
import { ENTERPRISE_API, query } from './support/site';
import { mountSmallDisk } from './support/small-disk';
import { formOf } from '../support/upload-form';

const MB = 2 ** 20;
const MANY = 5000;
const FULL = {
  code: 503,
  msg: expect.stringContaining('磁盘已满'),
  msgEn: expect.stringContaining('disk is full'),
};
const FAILS_IN_ENGLISH = { code: 1, stderr: expect.stringMatching(/^qmc: [ -~]*disk is full[ -~]*\n$/) };

for (const engine of ['SQLite', 'PostgreSQL']) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async disk({}, use) {
      const disk = mountSmallDisk();
      if (typeof disk === 'string') console.log(disk);
      test.skip(typeof disk === 'string', String(disk));
      await use(disk);
      disk.unmount();
    },
    /** Its files and its tables are on the small disk. PostgreSQL's own log is not: without that, it stops. */
    async site({ disk, postgres, siteOn }, use) {
      const env = {};
      if (engine === 'PostgreSQL') {
        const [{ data_directory: data }] = await query(postgres.url, 'show data_directory');
        // It would free space, and rewrite catalog files, at times of its own.
        await query(postgres.url, 'alter system set autovacuum = off');
        await query(postgres.url, 'select pg_reload_conf()');
        const tables = join(disk.folder, 'tables');
        mkdirSync(tables);
        chownSync(tables, statSync(data).uid, statSync(data).gid);
        await query(postgres.url, `create tablespace small location '${tables}'`);
        env.QMC_DATABASE_URL = await postgres.newDatabase('tablespace small');
      }
      const site = siteOn(env, disk.folder);
      await use(site);
      await site.stop();
      if (engine === 'SQLite')
        expect(await site.sql('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
      else {
        await query(
          postgres.url,
          `drop database ${new URL(env.QMC_DATABASE_URL).pathname.slice(1)} with (force)`,
        );
        await query(postgres.url, 'drop tablespace small');
      }
    },
  });

  test(`on a full disk, records and uploads are refused clearly, reading goes on, and writing resumes, on ${engine}`, async ({
    disk,
    page,
    site,
  }) => {
    const qmc = await site.instance().start();
    const { id } = await qmc.api(`${ENTERPRISE_API}/add`, { name: '原有示例公司' });
    const attach = () => qmc.post(`${ENTERPRISE_API}/attach`, formOf('说明.txt', 'x'.repeat(4 * MB), { id }));
    await signIn(page, qmc, '/enterprise/list');
    await expect(rows(page)).toHaveCount(1);

    // The disk fills as the file is stored, and then while it is still arriving.
    for (const room of [6 * MB, 2 * MB]) {
      disk.fill(room);
      expect(await (await attach()).json()).toMatchObject(FULL);
      expect(readdirSync(join(qmc.dataDir, 'uploads'))).toEqual([]);
    }

    disk.fill();
    let saved = 1;
    // A database first uses up the room in the files that it has.
    for (;;) {
      const reply = await (await qmc.post(`${ENTERPRISE_API}/add`, { name: `示例企业 ${saved}` })).json();
      if (reply.code !== 0) {
        expect(reply).toMatchObject(FULL);
        break;
      }
      saved += 1;
    }
    expect(await qmc.run(['token', 'create', 'admin'])).toMatchObject(FAILS_IN_ENGLISH);

    await page.reload();
    await expect(page.getByText(`共 ${saved} 条`)).toBeVisible();
    let form;
    // One record may still fit where another did not.
    for (; ; saved += 1) {
      form = await beginEnterprise(page, `示例企业 ${saved}`);
      const [reply] = await Promise.all([
        page.waitForResponse('**/enterprise/add'),
        button(form, '保存').click(),
      ]);
      if (!reply.ok()) break;
      await expect(form).toBeHidden();
    }
    await expect(page.getByText('服务器的磁盘已满').first()).toBeVisible();

    disk.makeRoom();
    await button(form, '保存').click();
    await expect(page.getByText(`共 ${saved + 1} 条`)).toBeVisible();
    expect((await attach()).status).toBe(200);
    expect(await site.count("record_history where resource = 'enterprise' and action = 'add'")).toBe(
      saved + 1,
    );
  });

  test(`an import that fills the disk says so, and is finished without duplicates once there is room, on ${engine}`, async ({
    disk,
    scratch,
    site,
  }) => {
    const qmc = site.instance();
    await qmc.token();
    const file = join(scratch, '名单.csv');
    writeFileSync(file, enterpriseFile(0, MANY));
    // Enough for the file and its parsed rows, and for only some of its records.
    disk.fill(6 * MB);
    expect(await qmc.run(['import', 'enterprise', file])).toMatchObject(FAILS_IN_ENGLISH);
    disk.makeRoom();
    const kept = await site.count('enterprise');
    expect(kept).toBeGreaterThan(0);
    expect(JSON.parse(await qmc.succeed(['import', 'enterprise', file, '--json']))).toMatchObject({
      created: MANY - kept,
      unchanged: kept,
    });

    await qmc.start();
    disk.fill(6 * MB);
    const { id, detail } = await beginImport(qmc, enterpriseFile(MANY, MANY));
    await expect
      .poll(() => detail(qmc), { timeout: 60_000 })
      .toMatchObject({ state: 'writing', problem: FULL.msg });
    disk.makeRoom();
    await qmc.api(`${ENTERPRISE_API}/commitImport`, { id });
    await expect
      .poll(() => detail(qmc), { timeout: 60_000 })
      .toMatchObject({ state: 'done', counts: { created: MANY, unchanged: 0 } });
    expect(await site.count('enterprise')).toBe(2 * MANY);
  });
}
