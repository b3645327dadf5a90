import { expect, test } from '@jest/globals';
import { registryOf, useServer } from '@qmc/testing';
import fc from 'fast-check';
import { isInCanary } from './canary';

const server = useServer();
const { call, must, publish, live, goLive, assigned, summary, signIn, history } = registryOf(server);

test('a canary reaches its roles only, falls back to the live release, and ends by being promoted', async () => {
  await goLive('1', '2');
  await publish('3');
  const clerk = await server.addAccount('li', { roles: ['certification-clerk'] });
  await must('startCanary', { version: '3', roleIds: ['certification-clerk'] });
  expect(await assigned(clerk)).toMatchObject({
    version: '3',
    channel: 'canary',
    fallbacks: [{ version: '2' }, { version: '1' }],
  });
  expect(await assigned()).toMatchObject({ version: '2', channel: 'live' });

  await must('startCanary', { version: '3', percent: 100 });
  expect(await live()).toBe('3');
  await must('endCanary');
  expect([await live(), await live(clerk)]).toEqual(['2', '2']);

  await must('startCanary', { version: '3', percent: 1 });
  expect((await must('promote', { version: '3' })).endedCanary).toBeNull();
  expect(await summary('3')).toMatchObject({ live: true, canary: false });
});

test('a rollback takes the canary with it', async () => {
  await goLive('1', '2');
  await publish('3');
  await must('startCanary', { version: '3', percent: 100 });
  expect((await must('rollback')).endedCanary).toBe('3');
  expect(await live()).toBe('1');
  expect((await history())[0]).toMatchObject({ kind: 'end-canary', version: '3' });
});

test('a canary without an audience, of the live release or for an unknown role is refused', async () => {
  await goLive('1');
  await publish('2');
  for (const [verb, input, cause] of [
    ['startCanary', { version: '2' }, 'who gets it'],
    ['startCanary', { version: '1', percent: 5 }, 'already live'],
    ['startCanary', { version: '2', roleIds: ['clerk'] }, 'no role "clerk"; there are '],
    ['endCanary', {}, 'no canary'],
  ])
    expect((await call(verb, input)).msgEn).toContain(cause);
});

test('a share is near its percentage, and raising it takes the release from nobody', () => {
  const users = Array.from({ length: 1000 }, (_each, index) => `user-${index}`);
  const reached = (version, percent) =>
    users.filter((id) => isInCanary({ remote: 'demo', version, roleIds: null, percent }, id, []));
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 0, max: 90 }), (version, percent) => {
      const before = reached(version, percent);
      const after = new Set(reached(version, percent + 10));
      expect(Math.abs(before.length / 10 - percent)).toBeLessThan(6);
      expect(before.filter((id) => !after.has(id))).toEqual([]);
    }),
    { seed: 6, numRuns: 10 },
  );
});

test('a preview belongs to one browser, and ends on request, with the permission, or by going live', async () => {
  await goLive('1');
  await publish('2');
  const here = await signIn('wu', ['operations']);
  const elsewhere = await signIn('wu');
  const preview = (client = here) => call('startPreview', { version: '2' }, client);
  expect((await preview(await signIn('li', ['read-only-auditor']))).status).toBe(403);
  expect((await preview(server.admin)).msgEn).toContain('sign in with a browser');

  await preview();
  expect(await assigned(here)).toMatchObject({
    version: '2',
    channel: 'preview',
    fallbacks: [{ version: '1' }],
  });
  expect([await live(elsewhere), await live()]).toEqual(['1', '1']);
  await call('endPreview', {}, here);
  expect(await live(here)).toBe('1');

  await preview();
  const change = (how) =>
    server.admin.data('/api/systemManage/role/grant', { id: 'operations', [how]: ['release:preview'] });
  await change('revoke');
  expect(await live(here)).toBe('1');
  await change('grant');
  await must('promote', { version: '2' });
  expect(await assigned(here)).toMatchObject({ version: '2', channel: 'live' });
});

test('users are counted on the release that they last reported, for a quarter of an hour', async () => {
  await goLive('1', '2');
  const [li, wu] = [await signIn('li', []), await signIn('wu', [])];
  const use = (browser, ...versions) => browser.data('/api/user/releases/use', { remote: 'demo', versions });
  const counts = async () => [(await summary('1')).users, (await summary('2')).users];
  await use(li, '1');
  await use(wu, '1', '2', 'dev');
  expect(await counts()).toEqual([2, 1]);
  await use(li, '2');
  expect(await counts()).toEqual([1, 2]);
  await server.setAll('releaseUse', { at: new Date(Date.now() - 16 * 60_000).toISOString() });
  expect(await counts()).toEqual([0, 0]);
});
