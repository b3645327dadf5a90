import { mkdir, readdir, readFile, rm, statfs, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { Records, useClock, useServer, useSpareServers } from '@qmc/testing';
import { oneLine, useCommand } from '@qmc/testing/command';
import { beginDueBackup } from './upkeep';

const server = useServer();
const spare = useSpareServers();
const qmc = useCommand(server);
const setClock = useClock(server);
const backups = new Records('backup', () => server.admin, 'system');
const experts = new Records('expert', () => server.admin);
const PASSPHRASE = '山高水长 river 41';

async function settled() {
  while ((await server.rows('job')).some(({ state }) => state === 'pending')) await sleep(20);
  return backups.data('selectList');
}

async function at(time) {
  await setClock(time);
  await beginDueBackup(server.store.system);
  return settled();
}

async function freeBytes() {
  const { bavail, bsize } = await statfs(server.location.dataDir);
  return bavail * bsize;
}

test('a store in which nobody chose is backed up nightly, and goes on after its clock was ahead', async () => {
  await server.deleteAll('storeSetting', { name: 'backup.schedule' });
  expect(await at('2031-01-05T12:00:00')).toMatchObject({
    content: [],
    schedule: { every: 'day', hour: 2, keep: 7 },
  });
  expect(await server.admin.alerts()).toContainEqual(expect.stringContaining('还没有完整的备份'));
  expect((await at('2031-01-06T02:00:00')).alert).toContain('磁盘一坏就全部丢失');

  await backups.data('updateSchedule', { every: 'day', weekday: 0, hour: 2, keep: 2 });
  await at('2032-02-10T09:00:00');
  expect(await at('2031-01-09T09:00:00')).toMatchObject({
    nextAt: '2031-01-09T18:00:00.000Z',
    alert: expect.stringContaining('2031-01-06 02:00'),
  });
  const { content } = await at('2031-01-10T02:00:00');
  expect(content.map(({ name }) => name.slice(4, 12))).toEqual(['20310110', '20310106']);
});

test('backups leave half the disk free: the oldest go first, and then the files are left out', async () => {
  await setClock('2031-01-05T12:00:00');
  await backups.data('updateSchedule', { every: 'day', weekday: 0, hour: 2, keep: 7 });
  const days = ({ content }) => content.map(({ name, files }) => [name.slice(10, 12), files]);
  for (const day of ['06', '07']) await at(`2031-01-${day}T02:00:00`);
  await server.setAll('backup', { bytes: Math.round((await freeBytes()) * 0.7) });
  expect(days(await at('2031-01-08T02:00:00'))).toEqual([
    ['08', 0],
    ['07', 0],
  ]);

  // A sparse file takes no room until it is copied.
  const video = join(server.location.dataDir, 'assets', 'video.mp4');
  await mkdir(join(video, '..'), { recursive: true });
  await writeFile(video, '');
  await truncate(video, await freeBytes());
  await at('2031-01-09T02:00:00');
  const list = await at('2031-01-11T02:00:00');
  // Checking one of those does not make it whole.
  await backups.data('verify', { id: list.content[0].id });
  await settled();
  await backups.data('updateSchedule', { every: 'day', weekday: 0, hour: 2, keep: 1 });
  const last = await at('2031-01-12T02:00:00');
  await rm(video);
  expect(days(last)).toEqual([
    ['12', null],
    ['08', 0],
  ]);
  expect(days(list)).toEqual([
    ['11', null],
    ['09', null],
    ['08', 0],
    ['07', 0],
  ]);
  expect([list.content[0].problem, list.alert]).toEqual([
    expect.stringContaining('只备份了数据库'),
    expect.stringContaining('最近一次完整的备份是 2031-01-08'),
  ]);
});

test('only an administrator names the second place, and a useless one is refused with its cause', async () => {
  const operator = backups.as(await server.addAccount('ops', { roles: ['operations'] }));
  const good = { folder: qmc.path(''), passphrase: PASSPHRASE };
  expect((await operator.post('updateSecondPlace', good)).status).toBe(403);
  for (const [change, cause] of [
    [{ folder: 'backup' }, '完整路径'],
    [{ folder: qmc.path('unmounted') }, '没有这个目录'],
    [{ folder: await qmc.write('file', '') }, '不是一个目录'],
    [{ folder: server.location.dataDir }, '在数据目录里面'],
    [{ passphrase: 'short' }, '至少 12'],
  ])
    expect((await backups.post('updateSecondPlace', { ...good, ...change })).msg).toContain(cause);
  expect((await settled()).secondPlace).toBeNull();
});

test('a lost data folder comes back from the second place and the passphrase alone', async () => {
  const folder = qmc.path('disk');
  await mkdir(folder);
  await backups.data('updateSchedule', { every: 'day', weekday: 0, hour: 2, keep: 1 });
  await backups.data('updateSecondPlace', { folder, passphrase: PASSPHRASE });
  await settled();
  const { id } = await experts.add('张三');
  const { data: file } = await experts.upload('attach', '聘书.pdf', Buffer.from('%PDF-1.7 聘书'), { id });
  await backups.data('add');
  const list = await settled();
  expect(list.secondPlace).toEqual({
    folder,
    latestAt: expect.any(String),
    isCopying: false,
    problem: expect.stringContaining('同一块磁盘'),
  });
  expect(list.alert).toContain('磁盘一坏就全部丢失');
  const names = await readdir(join(folder, 'qmc-backups'));
  expect(names).toEqual([expect.stringMatching(/^000002-qmc-.*\.tar\.age$/), `${names[0]}.whole`]);
  const content = await readFile(join(folder, 'qmc-backups', names[0]));
  expect([content.toString('latin1', 0, 21), content.includes('%PDF')]).toEqual([
    'age-encryption.org/v1',
    false,
  ]);
  expect(JSON.stringify([await server.rows('storeSetting'), await server.rows('auditLog')])).not.toContain(
    PASSPHRASE,
  );

  const target = await spare('SQLite');
  const restore = (QMC_BACKUP_PASSPHRASE) =>
    qmc.run(['backup', 'restore', folder], {
      QMC_DATA_DIR: target.location.dataDir,
      QMC_DATABASE_URL: '',
      QMC_BACKUP_PASSPHRASE,
    });
  expect(await restore('')).toEqual(oneLine('give its passphrase in QMC_BACKUP_PASSPHRASE'));
  expect(await restore('another passphrase')).toEqual(oneLine('The passphrase is wrong'));
  expect((await restore(PASSPHRASE)).stdout).toContain('Type its passphrase again');
  await target.start();
  expect(await target.admin.alerts()).toContainEqual(expect.stringContaining('重新填写它的口令'));
  expect((await target.admin.get(experts.url(`file/${file.id}`))).response.body).toBe('%PDF-1.7 聘书');

  // One that lacks a file pushes no whole one out, and is not taken for granted.
  await server.store.system.files.remove(`uploads/${file.id}`);
  await backups.data('add');
  await settled();
  expect(await restore(PASSPHRASE)).toEqual(
    oneLine(`Name one .* 000003.*not known to be whole.*${names[0]}`),
  );

  await rm(folder, { recursive: true });
  await backups.data('add');
  expect(await settled()).toMatchObject({
    content: [{ state: 'ready' }, {}, {}],
    secondPlace: { problem: expect.stringContaining('没有这个目录') },
  });
  expect((await server.rows('notification')).map(({ title }) => title)).toContain('异地备份失败');
});
