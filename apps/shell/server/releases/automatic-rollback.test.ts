import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { registryOf, useServer } from '@qmc/testing';

const server = useServer();
const { call, must, publish, assigned, live, goLive, addPage, summary, signIn, history, startWith } =
  registryOf(server);
const setWatch = (values) => server.admin.post('/api/systemManage/release/updateWatch', values);
const fail = (browser, version, recoveredOn?, more = {}) =>
  browser.data('/api/user/releases/failure', {
    remote: 'demo',
    version,
    screen: 'List',
    kind: 'crashed',
    message: 'TypeError: 13800138000',
    recoveredOn,
    ...more,
  });

let li, wu;
beforeEach(async () => {
  await addPage('List', { permission: 'enterprise:view' });
  [li, wu] = [await signIn('li', ['certification-clerk']), await signIn('wu', ['certification-clerk'])];
});

test('one user never rolls a release back; a second does, with a reason and an alert', async () => {
  await goLive('1', '2');
  await fail(li, '2', '1');
  await fail(await signIn('li'), '2', '1');
  expect(await live()).toBe('2');
  await fail(wu, '2', '1', { kind: 'files' });
  expect(await live()).toBe('1');

  const detail = '2 位用户遇到故障，改用 1 后正常：“示例List”运行时出错、“示例List”文件缺失或被改动';
  expect((await history())[0]).toMatchObject({
    kind: 'auto-rollback',
    previous: '2',
    actorLogin: '(system)',
    detail,
  });
  expect((await server.rows('auditLog')).filter(({ action }) => action === 'auto-rollback')).toMatchObject([
    { actorLogin: '(system)', summary: expect.stringContaining(detail) },
  ]);
  expect((await server.rows('notification')).filter(({ level }) => level === 'error')).toMatchObject([
    { title: '模块“demo”已自动回滚', address: '/deploy?remote=demo' },
  ]);
  expect(await summary('2')).toMatchObject({ failedUsers: 2, rolledBack: true });
  expect(await must('selectFailures', { version: '2' })).toMatchObject([
    { login: 'wu', count: 1, recoveredOn: '1' },
    { login: 'li', count: 2, message: 'TypeError: 138****8000' },
  ]);
  expect((await call('rollback')).msgEn).toContain('(system) has just moved demo to 1');
});

test('faults in the middle of work count too, though no fallback was tried', async () => {
  await goLive('1', '2');
  for (const user of [li, wu]) await fail(user, '2', undefined, { offered: '1' });
  expect([await live(), (await history())[0].detail]).toEqual([
    '1',
    '2 位用户遇到故障：“示例List”运行时出错',
  ]);
});

test('every way back to a release that failed warns of it, and a repeated upload hides nothing', async () => {
  await goLive('1', '2');
  for (const user of [li, wu]) await fail(user, '2', '1');
  expect((await publish('2')).data).toMatchObject({ created: false, restored: false });
  expect((await server.admin.data('/api/systemManage/release/selectRemotes')).remotes).toMatchObject([
    { lastChange: { kind: 'auto-rollback', previous: '2' } },
  ]);
  for (const [verb, input] of [
    ['check', { version: '2' }],
    ['startCanary', { version: '2', percent: 1 }],
    ['rollback', { to: '2' }],
  ]) {
    expect((await must(verb, input)).warnings.map(({ messageEn }) => messageEn)).toEqual([
      expect.stringMatching(/^it was rolled back automatically at \d{4}/),
      'it has failed for 2 users',
    ]);
  }
  await server.setAll('releaseFailure', { at: '2001-01-01' });
  expect(await summary('2')).toMatchObject({ failedUsers: 2, failingUsers: 0 });
});

test('restoring lost files forgets the failures that they caused, and no others', async () => {
  await goLive('1');
  await fail(li, '1', undefined, { kind: 'files' });
  await fail(wu, '1');
  await rm(join(server.location.dataDir, 'releases/demo'), { recursive: true });
  expect((await publish('1')).data).toMatchObject({ created: false, restored: true });
  expect(await must('selectFailures', { version: '1' })).toMatchObject([{ login: 'wu' }]);
  expect((await call('rollback', { to: '1', from: '1.0' })).msgEn).toBe('demo 1.0 has never been live; 1 is');
});

test('it never loops: reports at once roll back once, and the release returned to is not watched', async () => {
  await goLive('1', '2', '3');
  const users = [li, wu, await signIn('he', ['certification-clerk'])];
  await Promise.all(users.map((user) => fail(user, '3', '2')));
  for (const user of users) await fail(user, '2', '1');
  expect(await live()).toBe('2');
  expect((await history()).filter(({ kind }) => kind === 'auto-rollback')).toHaveLength(1);
});

test('a restart does not bring back a bundled build that was rolled back automatically', async () => {
  await startWith('b1');
  await startWith('b2');
  for (const user of [li, wu]) await fail(user, 'b2', 'b1');
  await startWith('b2');
  expect(await live()).toBe('b1');
});

test('a failure does not count without a working fallback, or from someone who could not have seen it', async () => {
  await goLive('1', '2');
  await publish('never-live');
  await goLive('3');
  await fail(li, '3', '2');
  await fail(wu, '3');
  await fail(wu, '3', 'never-live');
  await fail(wu, '3', '2', { screen: 'Other' });
  await fail(await signIn('he', []), '3', '2');
  expect((await server.admin.post('/api/user/releases/failure')).status).toBe(403);
  expect(await live()).toBe('3');
  expect((await summary('3')).failedUsers).toBe(3);
});

test('failures after the watch, or from before the latest promotion, do not count', async () => {
  await goLive('1', '2');
  await fail(li, '2', '1');
  await server.setAll('liveRelease', { watchUntil: new Date(Date.now() - 1000).toISOString() });
  await fail(wu, '2', '1');
  expect(await live()).toBe('2');

  await must('rollback');
  await must('promote', { version: '2' });
  await fail(wu, '2', '1');
  expect(await live()).toBe('2');
  await fail(li, '2', '1');
  expect(await live()).toBe('1');
});

test('the number of users is a setting that cannot be one, and no minutes turn it off', async () => {
  await goLive('1', '2');
  expect((await setWatch({ users: 1 })).status).toBe(422);
  expect((await setWatch({ users: 3 })).data).toEqual({ users: 3, minutes: 60 });
  for (const user of [li, wu]) await fail(user, '2', '1');
  const third = await signIn('he', ['certification-clerk']);
  await setWatch({ minutes: 0 });
  await fail(third, '2', '1');
  expect(await live()).toBe('2');
  await setWatch({ minutes: 5 });
  await fail(third, '2', '1');
  expect(await live()).toBe('1');
});

test('a failing canary is ended, and the live release stays', async () => {
  await goLive('1', '2');
  await publish('3');
  await must('startCanary', { version: '3', roleIds: ['certification-clerk'] });
  for (const user of [li, wu]) await fail(user, '3', '2');
  expect([await live(li), await live()]).toEqual(['2', '2']);
  expect((await history())[0]).toMatchObject({ kind: 'auto-end-canary', version: '3' });
});

test('failures that roll nothing back alert operations, once', async () => {
  await goLive('1');
  const alerts = async () =>
    (await server.rows('notification')).filter(({ title }) => title.includes('出现故障'));
  await fail(li, '1');
  expect(await alerts()).toEqual([]);
  for (const user of [wu, li, wu]) await fail(user, '1');
  expect(await alerts()).toMatchObject([{ body: expect.stringContaining('2 位用户') }]);
});

test('after a failed fix, browsers and the rollback reach past both bad releases', async () => {
  await goLive('0', '1', '2', '3', '4');
  expect((await assigned()).fallbacks.map(({ version }) => version)).toEqual(['3', '2', '1']);
  for (const user of [li, wu]) await fail(user, '4', '2');
  expect(await live()).toBe('2');
});

test('it does not roll back to a release whose files are lost, though open pages still ran it', async () => {
  await goLive('1', '2');
  await rm(join(server.location.dataDir, 'releases/demo'), { recursive: true });
  for (const user of [li, wu]) await fail(user, '2', '1');
  expect(await live()).toBe('2');
  expect((await must('selectRemotes', { remote: undefined })).remotes).toMatchObject([
    { lastGood: '1', fallback: null },
  ]);
});

test('widening a canary keeps its failures', async () => {
  await goLive('1');
  await publish('2');
  await must('startCanary', { version: '2', roleIds: ['certification-clerk'] });
  await fail(li, '2', '1');
  await must('startCanary', { version: '2', percent: 100 });
  await fail(wu, '2', '1');
  expect((await history())[0]).toMatchObject({ kind: 'auto-end-canary' });
});

test('failures in a preview end no canary', async () => {
  await goLive('1');
  await publish('2');
  await must('startCanary', { version: '2', roleIds: ['certification-clerk'] });
  await fail(li, '2', '1');
  const previewer = await signIn('he', ['certification-clerk', 'operations']);
  await call('startPreview', { version: '2' }, previewer);
  await fail(previewer, '2', '1');
  expect(await live(li)).toBe('2');
});

test("one user's reports are limited", async () => {
  await goLive('1');
  for (let sent = 0; sent < 60; sent += 1) await fail(li, '1');
  await expect(fail(li, '1')).rejects.toThrow('错误报告过于频繁');
});
