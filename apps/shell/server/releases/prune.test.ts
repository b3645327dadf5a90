import { expect, jest, test } from '@jest/globals';
import { registryOf, useServer } from '@qmc/testing';

const server = useServer();
const { call, must, publish, goLive, file, summary, signIn, startWith } = registryOf(server);
const idleFor = (days) =>
  server.setAll('release', { usedAt: new Date(Date.now() - days * 86_400_000).toISOString() });
const prune = async (dryRun?) => (await must('prune', { dryRun })).map(({ version }) => version).sort();

test('pruning keeps what is live, canary, a fallback, bundled, previewed or was used within a week', async () => {
  await goLive('old', 'in-use', 'fallback-2', 'fallback-1', 'last-good', 'live');
  await startWith('bundled');
  for (const version of ['canary', 'previewed', 'never-live']) await publish(version);
  await must('startCanary', { version: 'canary', percent: 5 });
  const operator = await signIn('wu', ['operations']);
  await call('startPreview', { version: 'previewed' }, operator);

  await idleFor(6.9);
  expect(await prune()).toEqual([]);
  await idleFor(7.1);
  await operator.data('/api/user/releases/use', { remote: 'demo', versions: ['in-use'] });
  expect(await prune(true)).toEqual(['never-live', 'old']);
  expect((await file('old')).statusCode).toBe(200);
  expect(await prune()).toEqual(['never-live', 'old']);
  expect(await prune()).toEqual([]);
  for (const { version, pruned } of (await must('selectList')).content)
    expect([version, (await file(version)).statusCode]).toEqual([version, pruned ? 404 : 200]);
});

test('a release that has just stopped being live is kept, however long ago it was reported', async () => {
  await goLive('1', '2');
  await idleFor(30);
  await must('rollback');
  expect(await prune()).toEqual([]);
});

test('a pruned release keeps its row and its version, and returns by being published again', async () => {
  await goLive('1', '2', '3', '4', '5');
  await idleFor(8);
  await prune();
  expect((await call('rollback', { to: '1' })).msgEn).toContain('its files were pruned');
  expect((await publish('1', { 'remoteEntry.js': 'other' })).status).toBe(409);
  await publish('1');
  expect((await summary('1')).pruned).toBe(false);
  expect((await must('rollback', { to: '1' })).version).toBe('1');
});

test('pruning beside a promotion, a canary or an upload leaves no kept release without its files', async () => {
  await goLive('live');
  const rivals = {
    promoted: () => call('promote', { version: 'promoted' }),
    canary: () => call('startCanary', { version: 'canary', percent: 5 }),
    uploaded: () => publish('uploaded'),
  };
  for (const [version, rival] of Object.entries(rivals)) {
    await publish(version);
    await idleFor(8);
    await Promise.all([rival(), prune()]);
    const { live, canary, pruned } = await summary(version);
    expect([version, (live || canary) && pruned]).toEqual([version, false]);
    expect([version, (await file(version)).statusCode]).toEqual([version, pruned ? 404 : 200]);
  }
});

test('an upload writes nothing into a folder while pruning empties it', async () => {
  await goLive('live');
  await publish('old');
  await idleFor(8);
  const { files } = server.store.system;
  const { write, removeAll } = files;
  const steps = [];
  let upload;
  jest.spyOn(files, 'write').mockImplementation((key, content) => (steps.push('write'), write(key, content)));
  jest.spyOn(files, 'removeAll').mockImplementation(async (folder) => {
    upload = publish('old');
    // Long enough for an upload that did not wait its turn to begin writing.
    await new Promise((resolve) => setTimeout(resolve, 500));
    await removeAll(folder);
    steps.push('emptied');
  });
  await prune();
  expect((await upload).status).toBe(200);
  expect(steps.slice(0, 2)).toEqual(['emptied', 'write']);
  expect((await file('old')).statusCode).toBe(200);
});
