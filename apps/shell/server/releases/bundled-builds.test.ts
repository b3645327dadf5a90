import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PROVIDED, registryOf, useServer } from '@qmc/testing';

const server = useServer();
const { must, live, file, goLive, history, startWith, summary } = registryOf(server);

test("an upgrade goes live while no operator has chosen, and the older shell's files stay served", async () => {
  await startWith('b1');
  await startWith('b2');
  expect(await live()).toBe('b2');
  expect((await server.visitor.get('/assets/b1.js')).status).toBe(200);
});

test('no restart or upgrade undoes a rollback', async () => {
  await startWith('b1');
  await startWith('b2');
  await must('rollback');
  await startWith('b2');
  expect(await startWith('b3')).toEqual([expect.stringMatching(/stays on b1.*promote demo b3/)]);
  expect((await server.admin.data('/api/systemManage/release/selectRemotes')).remotes).toMatchObject([
    { offered: 'b3' },
  ]);
  expect(await live()).toBe('b1');
});

test("no upgrade replaces a team's own release", async () => {
  await startWith('b1');
  await goLive('7');
  await startWith('b2');
  expect(await live()).toBe('7');
});

test('instances that start together publish and promote once', async () => {
  await Promise.all([startWith('b1'), startWith('b1'), startWith('b1')]);
  expect((await history()).map(({ kind }) => kind)).toEqual(['promote', 'publish']);
});

test('a machine that builds the same sources into other bytes still starts, on the stored build', async () => {
  await startWith('b1');
  await startWith('b1', { texts: { 'remoteEntry.js': 'other', 'other.js': '' } });
  expect((await file('b1')).body).toBe('/* b1 */');
  await rm(join(server.location.dataDir, 'releases'), { recursive: true });
  await expect(startWith('b1', { texts: { 'remoteEntry.js': 'other' } })).rejects.toThrow(
    'lacks releases/demo/b1',
  );
});

test('a live release that an upgraded shell cannot run is flagged everywhere, and alerts once', async () => {
  await goLive('7');
  expect((await startWith('b1')).join()).not.toContain('Warning');
  const provided = { ...PROVIDED, react: { version: '20.0.0', exports: ['useState'] } };
  await startWith('b2', { provided });
  expect((await startWith('b2', { provided })).at(-1)).toMatch(
    /demo 7.*react \^19.0.0, and the shell has 20.0.0/,
  );
  expect((await summary('7')).problems).toMatchObject([{ kind: 'shared' }]);
  expect((await server.rows('notification')).filter(({ level }) => level === 'error')).toMatchObject([
    { title: '模块“demo”的 7 版与正在运行的服务器不兼容', address: '/deploy?remote=demo' },
  ]);
  expect(JSON.stringify((await server.admin.get('/api/user/dashboard')).data)).toContain(
    '与系统不兼容的线上模块',
  );
});
