import { createHash } from 'node:crypto';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { purgeRemovedAttachments } from '@qmc/records/server';
import { joined, openParts, openStore, sweepLooseFiles } from '@qmc/server-kit';
import { backupOf, ENGINES, modules, Records, registryOf, useServer, useSpareServers } from '@qmc/testing';
import { sql } from 'kysely';
import { readBackup } from './read-backup';
import { transientTables } from './transient-tables';
import { writeBackup } from './write-backup';

const server = useServer();
const spare = useSpareServers();
const PDF = Buffer.from('%PDF-1.7 示例');
const PASSWORD = 'river stone 41';

/** Every row as text, by table, and every file's hash. Read without the backup's own code. */
async function contentOf(location) {
  const { database, system } = await openParts(location, modules);
  const content = {};
  for (const { name } of await system.db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(system.db);
    content[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  content.files = [];
  for (const folder of ['uploads', 'releases', 'assets', 'imports'])
    for await (const { key } of system.files.list(folder))
      content.files.push(
        `${key} ${createHash('sha256')
          .update(await system.files.read(key))
          .digest('hex')}`,
      );
  content.files.sort();
  await database.close();
  return content;
}

test.each(ENGINES)(
  'the demo on %s, backed up while people work, restores whole into either database',
  async (engine) => {
    const source = await spare(engine);
    await source.start();
    await source.write(async (context) => {
      for (const module of modules) await module.fillDemo?.(joined(source.store.system, context));
    });
    await registryOf(source).startWith('1');
    const experts = new Records('expert', () => source.admin);
    const expert = await experts.add('张𠮷"\\\'); --');
    const { data: file } = await experts.upload('attach', '聘书.pdf', PDF, { id: expert.id });
    await source.stop();
    const before = await contentOf(source.location);

    const store = await openStore(source.location, modules);
    const chunks = [];
    await writeBackup(store.system, async (stream) => {
      for await (const chunk of stream) {
        // The snapshot has begun by the first bytes, so none of this belongs in it.
        if (chunks.push(chunk) === 1) {
          await source.start();
          await experts.data('detach', { fileId: file.id });
          await source.setAll('upload', { removedAt: '2000' }, { name: file.id });
          await source.write(purgeRemovedAttachments);
          await sweepLooseFiles(store.system);
          await experts.upload('attach', '后来.pdf', PDF, { id: expert.id });
        }
        if (chunks.length < 40)
          await Promise.all([1, 2].map((each) => experts.add(`后来${chunks.length}之${each}`)));
      }
    }).finally(() => store.close());
    expect((await experts.list({ keyword: '后来' })).length).toBe(78);
    await sweepLooseFiles(source.store.system);
    expect(await source.store.system.files.has(`uploads/${file.id}`)).toBe(false);

    const passing = transientTables(store.catalog);
    for (const targetEngine of ENGINES) {
      const target = await spare(targetEngine);
      await target.restore(Buffer.concat(chunks));
      const after = await contentOf(target.location);
      expect(Object.keys(after).sort()).toEqual(Object.keys(before).sort());
      const isOfRestore = {
        audit_log: /的备份恢复/,
        notification: /的备份恢复/,
        topic: /"notification"/,
        store_setting: /"name":"(id|backup.latestOutside|restoreGap|reimbursement.skippedTo)"/,
      };
      for (const [name, rows] of Object.entries(before)) {
        const lasting = (all) => all.filter((row) => !isOfRestore[name]?.test(row));
        expect([name, lasting(after[name])]).toEqual([name, passing.includes(name) ? [] : lasting(rows)]);
      }
      expect(before.files.length).toBeGreaterThan(20);

      await target.start();
      const added = await new Records('enterprise', () => target.admin).add('恢复之后的企业');
      expect(JSON.stringify(before)).not.toContain(added.id);
      expect((await target.admin.get(experts.url(`file/${file.id}`))).response.rawPayload).toEqual(PDF);
      expect(target.store.id).not.toBe(source.store.id);
      // References are enforced again.
      await expect(
        target.write(({ db }) => db.updateTable('expert').set({ unitId: 'none' }).execute()),
      ).rejects.toMatchObject({ message: expect.stringMatching(/foreign key/i) });
    }
  },
);

test('a restore ends sessions and keeps tokens, and names the second factors that it cannot open', async () => {
  const script = await server.addAccount('li', { roles: ['administrator'], password: PASSWORD });
  const browser = server.browser();
  await browser.signIn('li', PASSWORD);
  await browser.enrol(PASSWORD);
  const content = await backupOf(server);

  const target = await spare();
  const { warnings } = await target.restore(content);
  const said = warnings.map(({ en }) => en).join('\n');
  expect(said).toContain('second factor of li is lost');
  expect(said).toContain('Issuing certificates is held');
  expect(await readdir(target.location.dataDir)).not.toContain('secret.key');
  await target.start();
  expect(await target.rows('session')).toEqual([]);
  const ask = ({ token, cookies }) =>
    Object.assign(target.browser(), { token, cookies }).get('/api/user/console');
  expect([(await ask(browser)).status, (await ask(script)).status]).toEqual([401, 200]);
  const bell = await target.admin.data('/api/systemManage/notification/selectList');
  expect(
    bell.content
      .filter(({ title }) => title.includes('备份'))
      .map(({ body }) => body)
      .sort(),
  ).toEqual(warnings.map(({ zh }) => zh).sort());

  const withKey = await spare();
  const key = await server.store.system.files.read('secret.key');
  await writeFile(join(withKey.location.dataDir, 'secret.key'), key);
  expect(JSON.stringify((await withKey.restore(content)).warnings)).not.toContain('second factor');
});

test('a store is replaced only if it has no records and no running server', async () => {
  await new Records('enterprise', () => server.admin).add('备份里的企业');
  const content = await backupOf(server);
  const target = await spare();
  const enterprises = new Records('enterprise', () => target.admin);
  await target.start();
  await expect(target.restore(content)).rejects.toThrow('A server is running');
  await target.write(({ db }) => db.schema.createTable('foreignTable').addColumn('a', 'text').execute());
  await target.stop();
  await target.restore(content);
  await expect(target.restore(content)).rejects.toThrow('holds records (in enterprise)');
  await target.start();
  expect(await enterprises.names()).toEqual(['备份里的企业']);
  // Another program's table is neither erased nor backed up.
  expect(await target.rows('foreignTable')).toEqual([]);
  await (await spare()).restore(await backupOf(target));
});

test('a restore that fails halfway leaves the store as it was', async () => {
  const content = await backupOf(server);
  const target = await spare();
  await (await openStore(target.location, modules)).close();
  const before = await contentOf(target.location);
  const failing = {
    name: 'failing',
    migrations: [],
    routes: [],
    permissions: [],
    afterRestore: () => Promise.reject(new Error('halfway')),
  };
  await expect(target.restore(content, [...modules, failing])).rejects.toThrow('halfway');
  expect(await contentOf(target.location)).toEqual(before);
});

const withMigrations = (...migrations) => [
  ...modules,
  { name: 'domain', migrations, routes: [], permissions: [] },
];
const first = {
  name: 'first',
  async up({ db }) {
    await db.schema.createTable('note').addColumn('oldText', 'text').execute();
    await db.insertInto('note').values({ oldText: '旧' }).execute();
  },
};
const second = {
  name: 'second',
  up: ({ db }) => db.schema.alterTable('note').renameColumn('oldText', 'newText').execute(),
};

test('an older backup is migrated, and a newer one refused', async () => {
  const [older, newer] = [await spare(), await spare()];
  await older.start(withMigrations(first));
  await newer.restore(await backupOf(older), withMigrations(first, second));
  await newer.start(withMigrations(first, second));
  expect(await newer.rows('note')).toEqual([{ newText: '旧' }]);
  await expect((await spare()).restore(await backupOf(newer), withMigrations(first))).rejects.toMatchObject({
    english: expect.stringContaining('newer qmc (migration domain/second)'),
  });
});

test('an upgrade is preceded by a backup that the older program restores, and does not happen without one', async () => {
  const site = await spare();
  await site.start(withMigrations(first));
  expect(site.store.upgradeBackup).toBeUndefined();
  await new Records('enterprise', () => site.admin).add('升级前的企业');
  await site.stop();

  const folder = join(site.location.dataDir, 'backups');
  await writeFile(folder, 'a file in the way');
  await expect(site.start(withMigrations(first, second))).rejects.toThrow('so it was not upgraded');
  await rm(folder);
  const broken = { name: 'second', up: () => Promise.reject(new Error('halfway')) };
  await expect(site.start(withMigrations(first, broken))).rejects.toThrow('halfway');
  expect(await readdir(folder)).toEqual([]);

  await site.start(withMigrations(first, second));
  const earlier = await spare();
  await earlier.restore(await site.store.system.files.read(site.store.upgradeBackup), withMigrations(first));
  await earlier.start(withMigrations(first));
  expect(await earlier.rows('note')).toEqual([{ oldText: '旧' }]);
  expect(await new Records('enterprise', () => earlier.admin).names()).toEqual(['升级前的企业']);
});

test('a backup names the uploads that the store had lost or altered', async () => {
  const experts = new Records('expert', () => server.admin);
  const { id } = await experts.add('张三');
  const keys = [];
  for (const name of ['丢', '改', '好'])
    keys.push(`uploads/${(await experts.upload('attach', `${name}.pdf`, PDF, { id })).data.id}`);
  const { files } = server.store.system;
  await files.remove(keys[0]);
  await files.write(keys[1], Buffer.from('other'));
  const read = await readBackup({ modules }, Readable.from([await backupOf(server)]));
  expect([read.files, read.damaged.sort()]).toEqual([2, keys.slice(0, 2)]);
});

test('a backup names the files that a release has lost, unless it was pruned', async () => {
  const { goLive, call } = registryOf(server);
  await goLive('1', '2', '3', '4', '5');
  await server.setAll('release', { usedAt: '2020-01-01T00:00:00.000Z' });
  expect((await call('prune')).data).toHaveLength(1);
  const damaged = async () =>
    (await readBackup({ modules }, Readable.from([await backupOf(server)]))).damaged;
  expect(await damaged()).toEqual([]);
  const { files } = server.store.system;
  const key = (await Readable.from(files.list('releases')).find((file) => file.key.endsWith('.js'))).key;
  await files.remove(key);
  expect(await damaged()).toEqual([key]);
});

test('releases are not pruned beneath a backup, and a backup that fails lets go of the files', async () => {
  const { goLive, call } = registryOf(server);
  await goLive('1', '2', '3', '4', '5');
  await server.setAll('release', { usedAt: '2020-01-01T00:00:00.000Z' });
  let during;
  const failing = writeBackup(server.store.system, async (chunks) => {
    during = await call('prune');
    await buffer(Readable.from(chunks).take(3));
    throw new Error('no room');
  });
  await expect(failing).rejects.toThrow('no room');
  expect([during.status, (await call('prune')).data.length]).toEqual([409, 1]);
});
