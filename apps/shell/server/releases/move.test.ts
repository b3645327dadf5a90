import { expect, test } from '@jest/globals';
import { registryOf, useServer } from '@qmc/testing';

const server = useServer();
const { call, must, publish, live, file, goLive, history, startWith } = registryOf(server);
const rollBack = (to) => call('rollback', { to });

test('a rollback returns to the last good release each time, keeps every file served, and is audited', async () => {
  await goLive('1', '2', '3');
  expect((await rollBack()).data).toMatchObject({ remote: 'demo', version: '2', previous: '3' });
  expect((await rollBack()).data.version).toBe('1');
  expect((await rollBack()).status).toBe(409);
  expect(await live()).toBe('1');
  expect((await file('3')).statusCode).toBe(200);
  expect((await server.rows('auditLog')).filter(({ action }) => action === 'rollback')).toMatchObject(
    ['done', 'done', 'refused'].map((outcome) => ({ actorLogin: 'admin', outcome })),
  );
});

test('a rollback skips a release that was rolled back from or never live, unless it is named', async () => {
  await goLive('1', '2');
  await rollBack();
  await publish('3');
  await goLive('4');
  expect((await rollBack()).data.version).toBe('1');
  expect((await rollBack('2')).data.version).toBe('2');
});

test('an unknown remote or version is named in the refusal', async () => {
  expect(await rollBack()).toMatchObject({ status: 404, msg: expect.stringContaining('demo') });
  await goLive('1');
  expect(await rollBack('9')).toMatchObject({ status: 404, msg: expect.stringContaining('9') });
});

test('of promotions at once, one wins, the others are told, and the history is true', async () => {
  await goLive('1');
  const versions = ['2', '3', '4'];
  for (const version of versions) await publish(version);
  const replies = await Promise.all(versions.map((version) => call('promote', { version, from: '1' })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const winner = replies.find(({ status }) => status === 200).data.version;
  expect(replies.find(({ status }) => status === 409).msgEn).toContain(`has just moved demo to ${winner}`);
  expect(await live()).toBe(winner);
  expect((await history()).filter(({ kind }) => kind === 'promote')).toMatchObject([
    { previous: '1', version: winner },
    { previous: null, version: '1' },
  ]);
});

test('two people who answer one alarm go back one release, at once or in turn', async () => {
  await goLive('1', '2', '3');
  const colleague = await server.addAccount('wu', { roles: ['operations'] });
  const replies = await Promise.all([call('rollback'), call('rollback', {}, colleague)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const loser = replies[0].status === 409 ? server.admin : colleague;
  expect((await call('rollback', {}, loser)).msgEn).toContain('--to');
  expect(await live()).toBe('2');
  expect((await call('rollback', { to: '1' }, loser)).data.version).toBe('1');
});

test('the history has every step with its author and reason, and pages', async () => {
  await goLive('1', '2');
  await must('rollback', { reason: ' 导出有误 ' });
  expect((await history()).map(({ kind, version }) => `${kind} ${version}`)).toEqual([
    'rollback 1',
    'promote 2',
    'publish 2',
    'promote 1',
    'publish 1',
  ]);
  expect(await must('selectHistory', { page: 0, size: 1 })).toMatchObject({
    content: [{ previous: '2', detail: '导出有误', actorLogin: 'admin', tokenName: 'test' }],
    totalElements: 5,
  });
  expect((await must('selectHistory', { page: 2, size: 2 })).content).toMatchObject([{ step: 1 }]);
});

test('a release that is made live again after a rollback can be the last good one', async () => {
  await goLive('1', '2');
  await must('rollback');
  await must('rollback', { to: '2' });
  await goLive('3');
  expect((await must('rollback')).version).toBe('2');
});

test('a rollback to the live release does not mark it as bad', async () => {
  await startWith('b1');
  await must('rollback', { to: 'b1' });
  await goLive('2');
  expect((await must('rollback')).version).toBe('b1');
});
