import fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { SLOW_QUERY_MS } from '@qmc/database';
import { DAY, MINUTE, timestamp } from '@qmc/server-kit';
import { useOwnServer } from '@qmc/testing';
import { sql } from 'kysely';

const server = useOwnServer();
const API = '/api/systemManage';
const GB = 2 ** 30;
const status = () => server.admin.data(`${API}/monitor/selectStatus`);
const history = (period) => server.admin.data(`${API}/monitor/selectHistory`, { period });
const sample = () => server.app.monitor.sample();
const nameOf = (app) => `${hostname()}:${app.server.address().port}`;

async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 10));
}

async function listen(app) {
  await app.listen({ host: '127.0.0.1', port: 0 });
  await until(async () => (await status()).instances.some(({ name }) => name === nameOf(app)));
}

/** Another instance on the same store, with modules, and so caches, of its own. */
async function withSecondInstance(work) {
  const kit = worker.requireAnew('@qmc/server-kit', '@qmc/records/server', '../../src/modules');
  const store = await kit.openStore(server.location, kit.modules, {
    server: { name: 'test', version: 'test' },
  });
  const app = await kit.createHttp(store, { logger: false });
  try {
    await listen(app);
    await work(app, kit);
  } finally {
    await app.close();
    await store.close();
  }
}

beforeEach(() => listen(server.app));
afterEach(() => jest.restoreAllMocks());

test('one instance shows all, forgets one that was stopped, and marks one that fell silent', async () => {
  await withSecondInstance(async (second) => {
    const { instances, database } = await status();
    expect(instances.map(({ name }) => name).sort()).toEqual([nameOf(server.app), nameOf(second)].sort());
    expect(instances[0]).toMatchObject({ lost: false, pid: process.pid, node: process.versions.node });
    expect(instances[0].disk.totalBytes).toBeGreaterThan(instances[0].disk.freeBytes);
    expect(database.bytes).toBeGreaterThan(100_000);
    if (server.location.databaseUrl) expect(database.connections.open).toBeGreaterThanOrEqual(2);
    else expect(database).toMatchObject({ engine: 'SQLite', connections: null });
    expect((await history()).instances).toHaveLength(2);
  });
  await server.setAll('monitorInstance', { seenAt: timestamp(-2 * MINUTE) });
  expect(await status()).toMatchObject({ instances: [{ name: nameOf(server.app), lost: true }], caches: [] });
});

test('a cache counts its look-ups, and clearing it reaches every instance and the log', async () => {
  const name = 'option-spellings';
  const cache = async () => (await status()).caches.find((each) => each.name === name);
  await withSecondInstance(async (second, kit) => {
    const before = await cache();
    const options = ['甲', '乙'].map((label) => ({ value: label, label }));
    for (const keyword of ['jia', 'yi', 'bing']) kit.matchOptions(options, { keyword });
    await second.monitor.sample();
    expect(await cache()).toMatchObject({
      entries: before.entries + 2,
      misses: before.misses + 2,
      hits: before.hits + 4,
    });
    await server.admin.data(`${API}/cache/clear`, { name });
    await until(async () => (await cache()).entries === 0);
    expect((await cache()).hits).toBe(before.hits + 4);
  });
  expect(await server.rows('auditLog')).toContainEqual(
    expect.objectContaining({ action: 'clear', actorLogin: 'admin', summary: '清空缓存“下拉选项的拼音”' }),
  );
  expect((await server.admin.post(`${API}/cache/clear`, { name: 'other' })).status).toBe(404);
});

test('a slow query is kept without its values, and its runs add up', async () => {
  const count = (rows) =>
    sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${sql.lit(rows)})
      select count(*), cast(${'bound-secret'} as text), ${sql.lit("written'secret")} from n`.execute(
      server.db,
    );
  let rows = 500_000;
  for (const runs of [1, 2]) {
    const { totals } = server.store.database.queries;
    // As long as it takes on this machine.
    for (let slow = false; !slow; rows *= slow ? 1 : 2) {
      const [before, began] = [totals.slow, performance.now()];
      await count(rows);
      slow = totals.slow > before && performance.now() - began >= SLOW_QUERY_MS;
    }
    await sample();
    const { queries } = await server.admin.data(`${API}/monitor/selectSlowQueries`);
    const found = queries.find(({ statement }) => statement.startsWith('with recursive'));
    expect(found).toMatchObject({
      runs,
      statement: expect.stringContaining('count(*), cast(? as text), ? from n'),
    });
    expect(found.totalMs).toBeGreaterThanOrEqual(runs * SLOW_QUERY_MS);
    expect(JSON.stringify(queries)).not.toContain('secret');
  }
});

test('history sums counts, keeps peaks and leaves gaps', async () => {
  const [template] = await server.rows('monitorSample');
  const start = (Math.floor(Date.now() / 3_600_000) - 30) * 3600;
  const plain = {
    ...template,
    spanMs: 15_000,
    cpuMs: 0,
    requests: 0,
    requestMs: 0,
    cacheHits: 0,
    cacheMisses: 0,
  };
  await server.write(({ db }) =>
    db
      .insertInto('monitorSample')
      .values([
        {
          ...plain,
          instance: 'a',
          second: start,
          cpuMs: 3000,
          requests: 10,
          requestMs: 100,
          failures: 1,
          residentBytes: 5 * GB,
          diskFreeBytes: 9,
        },
        {
          ...plain,
          instance: 'a',
          second: start + 3599,
          requests: 30,
          requestMs: 900,
          cacheHits: 3,
          residentBytes: 7,
          diskFreeBytes: 8,
        },
        { ...plain, instance: 'b', second: start + 9, failures: 2, cacheMisses: 1 },
        { ...plain, instance: 'b', second: start + 7200, pendingJobs: 4 },
      ])
      .execute(),
  );
  const week = await history('week');
  const [a, b] = ['a', 'b'].map((name) => week.instances.find((each) => each.name === name));
  expect(week.times.slice(0, 2)).toEqual([start * 1000, (start + 3600) * 1000]);
  expect(
    [a.cpuPercent, a.requestsPerMinute, a.meanRequestMs, a.residentBytes, a.diskFreeBytes].map(
      ([first]) => first,
    ),
  ).toEqual([10, 80, 25, 5 * GB, 8]);
  expect(
    [a.cpuPercent, b.cpuPercent, week.failures, week.cacheHitPercent, week.pendingJobs].map((line) =>
      line.slice(0, 3),
    ),
  ).toEqual([
    [10, null, null],
    [0, null, 0],
    [3, null, 0],
    [75, null, null],
    [0, null, 4],
  ]);
  expect((await history('day')).instances.map(({ name }) => name)).toEqual([nameOf(server.app)]);
});

test('samples and slow queries go after a week, and only the latest 200 statements stay', async () => {
  await server.setAll('monitorSample', {
    instance: 'old',
    second: Math.floor((Date.now() - 7 * DAY - MINUTE) / 1000),
  });
  const slow = (id, age) => ({ id, statement: id, runs: 1, totalMs: 1, maxMs: 1, lastAt: timestamp(-age) });
  const add = (rows) => server.write(({ db }) => db.insertInto('slowQuery').values(rows).execute());
  const kept = async () => (await server.rows('slowQuery')).map(({ id }) => id);
  await add([slow('old', 8 * DAY), slow('recent', 6 * DAY)]);
  await sample();
  expect((await server.rows('monitorSample')).map(({ instance }) => instance)).toEqual([nameOf(server.app)]);
  expect((await kept()).filter((id) => ['old', 'recent'].includes(id))).toEqual(['recent']);
  await add(Array.from({ length: 200 }, (_each, index) => slow(`q${index}`, DAY)));
  await sample();
  expect(await kept()).toHaveLength(200);
  expect(await kept()).not.toContain('recent');
});

test('a nearly full disk rings the bell of operations, once a day', async () => {
  await server.addAccount('ops', { roles: ['operations'] });
  await server.addAccount('auditor', { roles: ['read-only-auditor'] });
  const warned = async (freeBytes, totalBytes) => {
    jest.spyOn(fs, 'statfs').mockResolvedValue({ bsize: 1, bavail: freeBytes, blocks: totalBytes });
    await sample();
    const rows = await server.db
      .selectFrom('notification')
      .innerJoin('account', 'account.id', 'accountId')
      .select('login')
      .where('body', 'like', '%只剩 1.00 GB（共 20.00 GB）%')
      .execute();
    return [(await status()).instances[0].disk.nearlyFull, ...rows.map(({ login }) => login).sort()];
  };
  const lastWarned = (value) =>
    server.write(({ db }) =>
      db.updateTable('storeSetting').set({ value }).where('name', 'like', 'diskWarned:%').execute(),
    );
  // This machine's own disk may have set it off.
  await lastWarned('');
  expect(await warned(6 * GB, 1000 * GB)).toEqual([false]);
  expect(await warned(3 * GB, 20 * GB)).toEqual([false]);
  expect(await warned(GB, 20 * GB)).toEqual([true, 'admin', 'ops']);
  expect(await warned(GB, 20 * GB)).toEqual([true, 'admin', 'ops']);
  await lastWarned(timestamp(-DAY - MINUTE));
  expect(await warned(GB, 20 * GB)).toEqual([true, 'admin', 'admin', 'ops', 'ops']);
});

test('what the page asks by itself keeps no session alive', async () => {
  await server.addAccount('ops', { roles: ['operations'], password: 'river stone 41' });
  const browser = server.browser();
  await browser.signIn('ops', 'river stone 41');
  const seenAt = timestamp(-5 * MINUTE);
  await server.setAll('session', { seenAt });
  const lastSeen = () =>
    server.write(({ db }) => db.selectFrom('session').select('seenAt').executeTakeFirst());
  for (const path of [
    'monitor/selectStatus',
    'monitor/selectHistory',
    'monitor/selectSlowQueries',
    'job/selectList',
  ])
    await browser.data(`${API}/${path}`);
  expect(await lastSeen()).toEqual({ seenAt });
  await browser.data(`${API}/cache/clear`, { name: 'region-names' });
  await until(async () => (await lastSeen()).seenAt > seenAt);
});
