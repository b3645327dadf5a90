import { execFileSync } from 'node:child_process';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { button, ENTERPRISES, expect, expectRunning, fill, ROOT, rows, signIn, test } from '../../support';

const HERE = join(ROOT, 'apps/e2e/journeys/released');

const REWRITTEN = [
  // Derived anew from the names.
  ...['account.name_sort', 'account.search_text', 'dictionary.search_text', 'quality_magazine.search_text'],
  // Its lines move to a column of their own.
  'invoice_original.reading',
  // A counter that tells open pages to refresh.
  'topic.version',
];
// Transient tables, and the store's id, of which a restored store gets its own.
const NOT_RESTORED = ['login_link', 'monitor_sample', 'store_setting.value'];

async function unpack(qmc) {
  await mkdir(qmc.dataDir);
  execFileSync('tar', ['-xzf', join(HERE, 'store.tar.gz'), '-C', qmc.dataDir]);
}

async function restore(qmc, scratch) {
  const file = join(scratch, 'backup.tar');
  await writeFile(file, gunzipSync(await readFile(join(HERE, 'backup.tar.gz'))));
  await qmc.succeed(['backup', 'restore', file]);
}

/** Each column in which a row of `old` is not found again, and each table that has lost a row. */
function losses(old, qmc) {
  return old.sql(`select name from sqlite_schema where type = 'table'`).flatMap(({ name }) => {
    const columns = old.sql(`select name, pk from pragma_table_info(?)`, name);
    const keys = columns.some(({ pk }) => pk) ? columns.filter(({ pk }) => pk) : columns;
    const keyOf = (row) => JSON.stringify(keys.map((key) => row[key.name]));
    const now = new Map(qmc.sql(`select * from "${name}"`).map((row) => [keyOf(row), row]));
    const lost = old.sql(`select * from "${name}"`).flatMap((row) => {
      const kept = now.get(keyOf(row));
      if (!kept) return name;
      return Object.keys(row).flatMap((column) => (kept[column] === row[column] ? [] : `${name}.${column}`));
    });
    return [...new Set(lost)];
  });
}

async function filesOf({ dataDir }) {
  const entries = await readdir(dataDir, { recursive: true, withFileTypes: true });
  const paths = entries.filter((each) => each.isFile()).map((each) => join(each.parentPath, each.name));
  const stored = paths
    .map((path) => path.slice(dataDir.length))
    .filter((key) => /^.(uploads|releases)/.test(key));
  return Object.fromEntries(
    await Promise.all(stored.map(async (key) => [key, await readFile(dataDir + key, 'base64')])),
  );
}

for (const [what, open, leftOut] of [
  ['store', unpack, []],
  ['backup', restore, NOT_RESTORED],
]) {
  test(
    `a released ${what} opens whole, with its live remote and its printed QR codes`,
    { tag: '@servers' },
    async ({ page, install, scratch }) => {
      const [old, qmc] = [install(), install()];
      await unpack(old);
      // No backup holds the entry about itself.
      old.sql(`delete from audit_log where resource = 'backup'`);
      await open(qmc, scratch);
      // This migrates the store, but starts no timed task, which would remove what has grown old.
      await qmc.token();
      expect(losses(old, qmc).sort()).toEqual([...REWRITTEN, ...leftOut].sort());
      const files = await filesOf(old);
      expect(Object.keys(files).length).toBeGreaterThan(100);
      expect(await filesOf(qmc)).toMatchObject(files);

      await qmc.start();
      const [{ id, number }] = old.sql('select id, number from certificate limit 1');
      expect(await (await fetch(`${qmc.loopback}/outlet/certificates/${id}/page`)).text()).toContain(number);

      // That remote names records by `ids`, and knows nothing of `allowed.actions`.
      await signIn(page, qmc, '/evaluationAgency/list');
      await expectRunning(page, '0.0.1');
      expect(await qmc.release('list', ENTERPRISES)).toMatch(/0\.0\.1 +live/);
      const suspended = () => qmc.sql(`select id from agency where status = 'suspended'`).length;
      const before = suspended();
      await button(rows(page).filter({ hasText: '正常' }).first(), /^更多操作/).click();
      await page.getByRole('menuitem', { name: '暂停' }).click();
      await fill(page.getByRole('dialog'), { 原因: '整改' });
      await page.keyboard.press('Enter');
      await expect.poll(suspended).toBe(before + 1);
    },
  );
}

test('a released remote passes the gate, and its buttons still move a form on', async ({ page, qmc }) => {
  await qmc.release('publish', join(HERE, 'remote.tar.gz'));
  // A promotion would need the screens that the menu has gained since.
  await qmc.release('rollback', 'invoices-reimbursements', '--to', '0.0.1');
  await signIn(page, qmc, '/invoice/reimburseManage', 'finance');
  await expectRunning(page, '0.0.1');
  const approved = () => qmc.sql(`select id from reimbursement where status = 'approved'`).length;
  const before = approved();
  await button(rows(page), /^审批 /).click();
  await button(page.getByRole('dialog'), '批准').click();
  await button(page.getByRole('dialog', { name: /^批准/ }), '批准').click();
  await expect.poll(approved).toBe(before + 1);
});
