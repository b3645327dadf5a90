import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { backupOf, Records, useClock, useServer, useSpareServers } from '@qmc/testing';
import { nextBackupTime } from '../../contract';
import { beginDueBackup, findBackupFiles } from './upkeep';

const server = useServer();
const spare = useSpareServers();
const setClock = useClock(server);
const backups = new Records('backup', () => server.admin, 'system');
const folder = () => join(server.location.dataDir, 'backups');
const kept = () => readdir(folder()).catch(() => []);
const upload = (content) =>
  server.admin.send('PUT', backups.url('upload/tar'), content, {
    'content-type': 'application/octet-stream',
  });
const bell = async (client) =>
  (await client.data('/api/systemManage/notification/selectList')).content
    .map(({ title }) => title)
    .filter((title) => title.includes('备份'));

async function settled() {
  while ((await server.rows('job')).some(({ state }) => state === 'pending')) await sleep(20);
  for (; ; await sleep(20)) {
    const { content } = await backups.data('selectList');
    if (!content.some(({ state }) => ['making', 'verifying'].includes(state))) return content;
  }
}

test('operations make a backup, and only an administrator downloads it, which is logged', async () => {
  await new Records('enterprise', () => server.admin).add('示例企业');
  const operator = await server.addAccount('wu', { roles: ['operations'] });
  const begun = await Promise.all([1, 2].map(() => backups.as(operator).data('add')));
  expect(begun[0].id).toBe(begun[1].id);
  const [backup] = await settled();
  expect(backup).toMatchObject({ state: 'ready', origin: 'manual', createdByName: '示例wu', problem: null });
  expect(await kept()).toEqual([backup.name]);
  expect(await bell(operator)).toEqual(['备份已完成']);
  expect(await backups.as(operator).data('selectList')).toMatchObject({
    mayDownload: false,
    latestAt: backup.takenAt,
    totalBytes: backup.bytes,
  });

  const address = backups.url(`file/${backup.id}`);
  expect(await operator.get(address)).toMatchObject({
    status: 403,
    msg: expect.stringContaining('系统管理员'),
  });
  const { rawPayload } = (await server.admin.get(address)).response;
  expect(rawPayload.length).toBe(backup.bytes);
  expect((await server.rows('auditLog')).filter(({ action }) => action === 'download')).toMatchObject([
    { actorLogin: 'admin', recordId: backup.id },
  ]);

  const target = await spare();
  await target.restore(rawPayload);
  await target.start();
  expect(await new Records('enterprise', () => target.admin).names()).toEqual(['示例企业']);
  expect([await target.rows('backup'), await target.rows('job')]).toEqual([[], []]);
});

test('verifying finds a backup that has rotted or gone, and clears one that was put back', async () => {
  await backups.data('add');
  const [{ id, name }] = await settled();
  const path = join(folder(), name);
  const content = await server.store.system.files.read(`backups/${name}`);
  const verdict = async () => (await backups.data('verify', { id }), (await settled())[0]);
  await writeFile(path, content.subarray(0, -2000));
  expect(await verdict()).toMatchObject({ state: 'damaged', problem: expect.stringContaining('不完整') });
  expect((await backups.data('selectList')).latestAt).toBeNull();
  await rm(path);
  expect((await verdict()).problem).toContain('已不在服务器上');
  await writeFile(path, content);
  expect(await verdict()).toMatchObject({ state: 'ready', problem: null });
  expect(await bell(server.admin)).toEqual(['有一份备份不可用', '有一份备份不可用', '备份已完成']);
});

test('an upload is checked, and nothing is kept of a bad one', async () => {
  const content = await backupOf(server);
  for (const [bad, cause] of [
    [Buffer.alloc(3_000_000, 'PK'), '不是本系统的备份'],
    [Buffer.from('%PDF'), '不是本系统的备份'],
    [content.subarray(0, -600), '不完整'],
  ])
    expect(await upload(bad)).toMatchObject({ status: 422, msg: expect.stringContaining(cause) });
  expect([await kept(), await settled()]).toEqual([[], []]);
  const { data } = await upload(content);
  expect(data).toMatchObject({ origin: 'uploaded', state: 'ready', bytes: content.length });
  expect((await server.admin.get(backups.url(`file/${data.id}`))).response.rawPayload.equals(content)).toBe(
    true,
  );
});

test('a backup that cannot be written says so', async () => {
  await writeFile(folder(), 'a file in the way');
  await backups.data('add');
  expect(await settled()).toMatchObject([{ state: 'failed', problem: expect.any(String) }]);
  expect(await bell(server.admin)).toEqual(['备份失败']);
  expect((await upload(await backupOf(server))).status).toBe(500);
});

test('the next time is in Shanghai, and never the present one', () => {
  const next = (schedule, after) =>
    nextBackupTime({ weekday: 0, hour: 2, keep: 1, ...schedule }, new Date(`${after}+08:00`).toISOString());
  expect(next({ every: 'day' }, '2027-01-05T01:59:59')).toBe('2027-01-04T18:00:00.000Z');
  expect(next({ every: 'day' }, '2027-01-05T02:00:00')).toBe('2027-01-05T18:00:00.000Z');
  expect(next({ every: 'week' }, '2027-01-03T02:00:00')).toBe('2027-01-09T18:00:00.000Z');
  expect(next({ every: 'week', weekday: 1, hour: 23 }, '2027-01-03T23:30:00')).toBe(
    '2027-01-04T15:00:00.000Z',
  );
  expect(next({ every: 'never' }, '2027-01-03T02:00:00')).toBeNull();
});

test('a schedule makes one backup a time, makes up for a missed one, and keeps the latest and all by hand', async () => {
  const at = async (time) => {
    await setClock(time);
    await Promise.all([1, 2, 3].map(() => beginDueBackup(server.store.system)));
    return (await settled()).map(({ name }) => name.slice(8, -9));
  };
  await setClock('2027-01-05T12:00:00');
  await backups.data('updateSchedule', { every: 'day', weekday: 0, hour: 2, keep: 2 });
  await backups.data('add');
  await settled();
  const manual = '0105-120000-manual';
  expect(await at('2027-01-06T01:59:59')).toEqual([manual]);
  expect(await at('2027-01-06T02:00:00')).toEqual(['0106-020000-scheduled', manual]);
  expect(await at('2027-01-09T09:00:00')).toEqual(['0109-090000-scheduled', '0106-020000-scheduled', manual]);
  expect(await at('2027-01-10T02:00:01')).toEqual(['0110-020001-scheduled', '0109-090000-scheduled', manual]);
  await findBackupFiles(server.store.system);
  expect((await settled()).length).toBe(3);
  while ((await kept()).length > 3) await sleep(100);
  for (const keep of [0, 91])
    expect((await backups.post('updateSchedule', { every: 'day', weekday: 0, hour: 2, keep })).status).toBe(
      422,
    );
});

test('files in the folder are listed and checked once, and can be deleted', async () => {
  const { files } = server.store.system;
  await files.write('backups/qmc-20270105-020000-before-upgrade-0000.tar', await backupOf(server));
  await files.write('backups/别的.tar', Buffer.from('other'));
  await files.write('backups/notes.txt', Buffer.from('other'));
  await Promise.all([1, 2].map(() => findBackupFiles(server.store.system)));
  const found = await settled();
  expect(found.map(({ origin, state }) => `${origin} ${state}`).sort()).toEqual([
    'found damaged',
    'upgrade ready',
  ]);
  for (const { id } of found) await backups.data('delete', { id });
  await findBackupFiles(server.store.system);
  expect(await settled()).toEqual([]);
});

test('retention spares the last backup that has a file which was lost since', async () => {
  const experts = new Records('expert', () => server.admin);
  await setClock('2027-01-05T12:00:00');
  await experts.upload('attach', '聘书.pdf', Buffer.from('%PDF-1.7'), { id: (await experts.add('张三')).id });
  await backups.data('updateSchedule', { every: 'day', weekday: 0, hour: 2, keep: 1 });
  for (const day of ['06', '07', '08']) {
    await setClock(`2027-01-${day}T02:00:00`);
    await beginDueBackup(server.store.system);
    await settled();
    await rm(join(server.location.dataDir, 'uploads'), { recursive: true, force: true });
  }
  expect((await settled()).map(({ name, files }) => [name.slice(8, 12), files])).toEqual([
    ['0108', 0],
    ['0106', 1],
  ]);
});

test('a backup that is cancelled halfway leaves no file and no hold, and the next one is made', async () => {
  const { files } = server.store.system;
  const { writeStream } = files;
  files.writeStream = async (key, chunks) => {
    files.writeStream = writeStream;
    const [{ id }] = await server.rows('job');
    await server.admin.data('/api/systemManage/job/cancel', { id });
    // Until the worker's next beat has seen it.
    const [{ leaseUntil }] = await server.rows('job');
    while ((await server.rows('job'))[0].leaseUntil === leaseUntil) await sleep(50);
    return writeStream(key, chunks);
  };
  await backups.data('add');
  expect(await settled()).toMatchObject([{ state: 'failed', problem: '任务已被 admin 取消' }]);
  expect([await kept(), await server.rows('fileHold')]).toEqual([[], []]);
  await backups.data('add');
  expect((await settled()).map(({ state }) => state)).toEqual(['ready', 'failed']);
});

test('cancelling a job whose backup is whole already leaves that backup usable', async () => {
  const { id } = await backups.data('add');
  await settled();
  await server.setAll('job', { state: 'pending', byCommand: 1 });
  await server.admin.data('/api/systemManage/job/cancel', { id });
  expect(await settled()).toMatchObject([{ state: 'ready', problem: null }]);
});
