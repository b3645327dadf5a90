import { beforeEach, expect, test } from '@jest/globals';
import { timestamp } from '@qmc/database';
import { useServer } from '@qmc/testing';
import { findAccount } from '../access/accounts';
import { Refusal } from '../core/refusal';
import { readSetting, writeSetting } from '../core/settings';
import { findJob, haltOf, queueJob } from './jobs';
import { runJob } from './run-job';

const server = useServer();
const run = (work, stop?) => runJob(server.store, [{ kind: 'test', run: work }], 'job', stop);
const mark = (job, text) => job.write(({ db }) => writeSetting(db, 'mark', text));
const job = () => findJob(server.store.system, 'job');

beforeEach(async () => {
  // Queued as a command does, so the server leaves it to the tests.
  const actor = await findAccount(server.db, { login: 'admin' });
  await server.write((context) => queueJob({ ...context, actor }, 'test', 'job'));
});

test('a job that is held is left alone, and once its lease has run out only the next worker can commit', async () => {
  await run(async (first) => {
    await run((second) => mark(second, 'too early'));
    expect(await readSetting(server.db, 'mark')).toBeUndefined();
    await server.setAll('job', { leaseUntil: timestamp(-1) });
    expect(haltOf(await job())).toBe('interrupted');
    await run((second) => mark(second, 'second'));
    await mark(first, 'first');
  });
  expect([await readSetting(server.db, 'mark'), (await job()).state]).toEqual(['second', 'done']);
});

test('a job writes no more once its account is disabled', async () => {
  await run(async (running) => {
    await mark(running, 'before');
    await server.setAll('account', { status: 'disabled' });
    await mark(running, 'after');
  });
  expect([await readSetting(server.db, 'mark'), (await job()).error]).toEqual([
    'before',
    '发起任务的账号已停用',
  ]);
});

test('a server that stops hands its job back', async () => {
  const stop = new AbortController();
  await run(async (running) => {
    stop.abort();
    await mark(running, 'after the stop');
  }, stop);
  expect(await readSetting(server.db, 'mark')).toBeUndefined();
  expect(await job()).toMatchObject({ state: 'pending', lease: null, attempts: 0 });
});

test('a job may settle while the server stops, and late, but not once another worker has taken over', async () => {
  const note = (running, text) => running.settle(({ db }) => writeSetting(db, 'mark', text));
  const stop = new AbortController();
  await run(async (running) => {
    stop.abort();
    await note(running, 'while stopping');
    await server.setAll('job', { leaseUntil: timestamp(-1) });
    await note(running, `${await readSetting(server.db, 'mark')}, and late`);
    await server.setAll('job', { lease: 'another' });
    await note(running, 'without the lease');
  }, stop);
  expect(await readSetting(server.db, 'mark')).toBe('while stopping, and late');
});

test.each([
  ['SQLITE_BUSY', 3, 4, 'done'],
  ['40P01', 9, 4, 'failed'],
  ['SQLITE_FULL', 1, 1, 'failed'],
])(
  'settling that meets %s %i times is tried %i times, and the job is %s',
  async (code, faults, tries, state) => {
    let tried = 0;
    const note = async () => {
      tried += 1;
      if (tried <= faults) throw Object.assign(new Error(code), { code });
    };
    await run((running) => running.settle(note)).catch((error) => expect(error.code).toBe(code));
    expect([tried, (await job()).state]).toEqual([tries, state]);
  },
);

test('a failure is recorded, and a job that keeps bringing its process down is given up', async () => {
  await run(() => Promise.reject(new Refusal(409, '做不成')));
  expect(await job()).toMatchObject({ state: 'failed', error: '做不成' });
  await server.setAll('job', { state: 'pending', attempts: 5 });
  await run((running) => mark(running, 'sixth'));
  expect([await readSetting(server.db, 'mark'), (await job()).error]).toEqual([
    undefined,
    '任务已中断 5 次，不再自动重试',
  ]);
});

test('a job has not failed until its subject has been told', async () => {
  const kind = {
    kind: 'test',
    run: () => Promise.reject(new Refusal(422, '不行')),
    onFailure: () => Promise.reject(Object.assign(new Error('full'), { code: 'SQLITE_FULL' })),
  };
  await expect(runJob(server.store, [kind], 'job')).rejects.toThrow('full');
  expect(await job()).toMatchObject({ state: 'pending', error: null });
});
