import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { findAccount, queueJob, timestamp } from '@qmc/server-kit';
import { csv, Records, useServer } from '@qmc/testing';

const failures = [];
const endless = {
  kind: 'endless',
  label: '不会结束的任务',
  async run({ signal }) {
    await once(signal, 'abort');
    throw new Error('What a stream says when it is cut off');
  },
  onFailure: async (_context, id, reason) => void failures.push(`${id} ${reason}`),
};
const server = useServer([{ name: 'test', migrations: [], routes: [], permissions: [], jobs: [endless] }]);
const jobs = new Records('job', () => server.admin, 'system');
const enterprises = new Records('enterprise', () => server.admin);

async function reaches(id, state) {
  for (;;) {
    const job = (await jobs.list()).find((each) => each.id === id);
    if (job.state === state) return job;
    await sleep(10);
  }
}

async function queue(id, requestId = 'request') {
  const actor = await findAccount(server.db, { login: 'admin' });
  await server.write((context) =>
    queueJob({ ...context, actor, origin: { address: null, requestId } }, 'endless', id),
  );
  server.store.system.wakeJobs();
}

const logged = async () =>
  (await server.rows('auditLog'))
    .filter(({ resource, outcome }) => resource === 'job' && outcome === 'done')
    .map(({ actorLogin, summary }) => `${actorLogin}: ${summary}`);

test('a cancelled import keeps its batches and tells its uploader, and a retry adds each other row once', async () => {
  const ops = jobs.as(await server.addAccount('ops', { roles: ['operations'] }));
  const names = Array.from({ length: 4000 }, (_each, index) => `示例企业${index}`);
  const { id } = await enterprises.preview(csv('企业名称', ...names));
  const detail = () => enterprises.data('importDetail', { id });
  const stored = async () => (await enterprises.data('selectList')).totalElements;
  await enterprises.data('commitImport', { id });
  while ((await detail()).rowsDone === 0) await sleep(1);
  await ops.data('cancel', { id });

  expect(await reaches(id, 'cancelled')).toMatchObject({ label: '导入', mayRetry: true, mayCancel: false });
  const halted = await detail();
  expect(halted).toMatchObject({ halted: 'failed', problem: '任务已被 ops 取消', rowsDone: await stored() });
  expect(halted.rowsDone).toBeLessThan(names.length);
  while (!(await server.rows('notification')).some(({ title }) => title === '企业导入已中断')) await sleep(5);

  await ops.data('retry', { id });
  await reaches(id, 'done');
  expect([(await detail()).counts, await stored()]).toEqual([
    { created: 4000, updated: 0, unchanged: 0, rejected: 0 },
    4000,
  ]);
  expect(await logged()).toEqual([
    'ops: 取消 admin 发起的后台任务“导入”',
    'ops: 重试 admin 发起的后台任务“导入”',
  ]);
  expect([(await ops.post('retry', { id })).status, (await ops.post('cancel', { id })).status]).toEqual([
    409, 409,
  ]);
});

test('an import whose file has expired is not retried', async () => {
  const { id } = await enterprises.preview(csv('企业名称', '示例企业'));
  await reaches(id, 'done');
  await server.setAll('job', { state: 'failed' });
  expect((await jobs.post('retry', { id })).msg).toBe('这次导入已经没有未完成的步骤');
  await server.setAll('recordImport', { state: 'writing', expiresAt: timestamp(-1) });
  expect((await jobs.post('retry', { id })).msg).toBe('上传的文件已过期，请重新上传');
  expect((await jobs.data('selectList')).counts).toEqual({ unfinished: 0, failed: 1, cancelled: 0, done: 0 });
});

test('a job at work is stopped and one that waits never starts; each subject hears of it once', async () => {
  failures.length = 0;
  await queue('working');
  await reaches('working', 'running');
  await queue('waiting', null);
  for (const id of ['waiting', 'working', 'working', 'waiting']) await jobs.data('cancel', { id });
  expect(await reaches('waiting', 'cancelled')).toMatchObject({ attempts: 0, mayRetry: false });
  expect(await reaches('working', 'cancelled')).toMatchObject({ attempts: 1, error: '任务已被 admin 取消' });
  while (failures.length < 2) await sleep(5);
  expect(failures).toEqual(['waiting 任务已被 admin 取消', 'working 任务已被 admin 取消']);
  expect([(await logged()).length, await server.rows('errorLog')]).toEqual([2, []]);
  expect((await jobs.post('retry', { id: 'working' })).msg).toContain('这类任务不能重试');
  expect([await jobs.list({ group: 'failed' }), (await jobs.list({ group: 'cancelled' })).length]).toEqual([
    [],
    2,
  ]);
});

test('a cancellation outlives a worker that died before it heard', async () => {
  await queue('orphan', null);
  await server.setAll('job', { byCommand: 0, lease: 'of the dead', leaseUntil: timestamp(15_000) });
  await jobs.data('cancel', { id: 'orphan' });
  await reaches('orphan', 'cancelling');
  await server.setAll('job', { leaseUntil: timestamp(-1) });
  expect((await reaches('orphan', 'cancelled')).error).toBe('任务已被 admin 取消');
});

test("a role that is limited to its unit reaches nobody's jobs", async () => {
  await queue('other', null);
  await server.addRole('local', { scope: 'unit', permissions: ['monitor:view', 'monitor:manage'] });
  const local = jobs.as(await server.addAccount('li', { roles: ['local'] }));
  const replies = [
    await local.post('selectList'),
    await local.post('cancel', { id: 'other' }),
    await local.post('retry', { id: 'other' }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403]);
});
