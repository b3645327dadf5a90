import { expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { MINUTE, runningServers, timestamp } from '@qmc/database';
import { Records, useClock, useServer } from '@qmc/testing';
import { demoPicture } from '../files/demo-picture';
import { filesAreHeld } from '../files/file-holds';

const server = useServer();
const setClock = useClock(server);
const experts = new Records('expert', () => server.admin);
const PDF = Buffer.from('%PDF-1.7');
const TODAY = today();
const inDays = (days, time = '12:00:00') => setClock(`${addDays(TODAY, days)}T${time}`, { isJump: true });

async function removedAttachment() {
  const { id } = await experts.add('张三');
  const { data: file } = await experts.upload('attach', '聘书.pdf', PDF, { id });
  await experts.data('detach', { fileId: file.id });
  return { id, fileId: file.id };
}

test('a removed attachment is out of reach, and can be brought back for 30 days', async () => {
  const { id, fileId } = await removedAttachment();
  const fetched = () => server.admin.get(experts.url(`file/${fileId}`));
  const reader = experts.as(await server.addAccount('li', { roles: ['read-only-auditor'] }));
  expect([(await fetched()).status, await experts.data('selectFiles', { id })]).toEqual([404, []]);
  expect([
    await reader.data('selectFiles', { id, removed: true }),
    (await reader.post('reattach', { fileId })).status,
  ]).toEqual([[], 403]);

  await server.setAll('upload', { removedAt: timestamp(-(30 * 24 * 60 - 5) * MINUTE) });
  await server.runHourly();
  expect(await experts.data('selectFiles', { id, removed: true })).toMatchObject([{ fileName: '聘书.pdf' }]);
  await experts.data('reattach', { fileId });
  expect((await fetched()).response.rawPayload).toEqual(PDF);

  await experts.data('detach', { fileId });
  await server.setAll('upload', { removedAt: timestamp(-(30 * 24 * 60 + 5) * MINUTE) });
  await server.runHourly();
  expect((await experts.post('reattach', { fileId })).msg).toContain('超过 30 天');
});

test('nothing is purged on the word of a clock that has jumped, until it has run on for 30 days', async () => {
  await removedAttachment();
  await experts.preview(Buffer.from('姓名\n李四'));
  await server.admin.upload('/api/financeManage/invoice/read', '照片.png', demoPicture(9, 9, [0, 0, 0]));
  const kept = async () => ({
    log:
      (await server.rows('auditLog')).filter(
        ({ resource, at }) => resource === 'expert' && at < addDays(TODAY, 2),
      ).length > 0,
    files: (await server.rows('upload')).length,
    imports: (await server.rows('recordImport')).filter(({ expiresAt }) => expiresAt).length,
  });
  const all = { log: true, files: 2, imports: 1 };
  const hourlyIn = async (days) => (await inDays(days), await server.runHourly(), kept());
  expect(await kept()).toEqual(all);

  expect([await hourlyIn(400), await hourlyIn(399)]).toEqual([all, all]);
  expect(await server.admin.alerts()).toContainEqual(expect.stringContaining('请校正时间'));
  expect(await hourlyIn(1)).toEqual(all);
  expect(await server.admin.alerts()).not.toContainEqual(expect.stringContaining('请校正时间'));
  expect([await hourlyIn(500), await hourlyIn(529)]).toEqual([all, all]);
  expect(await hourlyIn(531)).toEqual({ log: false, files: 0, imports: 0 });
});

test('setting the clock back locks nobody out, and leaves no lease or link for the future', async () => {
  await server.admin.data('/api/publishManage/outlet/update', { enabled: true, callsPerMinute: 10 });
  await inDays(3, '20:00:00');
  const link = await server.loginLink('admin');
  const browser = await server.browser().follow(await server.loginLink('admin'));
  const stranger = server.browser();
  const visits = async () => [
    (await stranger.post('/api/code/getVerify')).status,
    (await stranger.get('/outlet/certificates/x')).status,
  ];
  for (let count = 0; count < 10; count += 1) await visits();
  await server.setAll('throttle', { hits: 1000 });
  expect(await visits()).toEqual([429, 429]);
  await server.insert('fileHold', { id: 'killed', keptUntil: timestamp(MINUTE) });
  await server.insert('serverInstance', { id: 'killed', seenAt: timestamp() });

  await inDays(3, '12:00:00');
  expect(await visits()).toEqual([200, 404]);
  expect([await filesAreHeld(server.store.system), await runningServers(server.db)]).toEqual([false, 0]);
  await inDays(0);
  expect([
    (await browser.get('/api/user/console')).status,
    (await server.browser().follow(link)).token,
  ]).toEqual([401, undefined]);
});
