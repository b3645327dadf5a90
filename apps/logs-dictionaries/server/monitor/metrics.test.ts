import { expect, test } from '@jest/globals';
import { findAccount } from '@qmc/server-kit';
import { createApiToken, csv, Records, useServer } from '@qmc/testing';

const server = useServer();

async function tokenFor(...permissions) {
  const admin = await findAccount(server.db, { login: 'admin' });
  return server.write((context) => createApiToken(context, admin, { name: '采集', days: 1, permissions }));
}

const scrape = (authorization) => server.visitor.get('/metrics', { authorization });

async function readings() {
  const { body } = (await server.admin.get('/metrics')).response;
  const lines = body.split('\n').filter((line) => line && !line.startsWith('#'));
  return Object.fromEntries(lines.map((line) => [line.replace(/ \S+$/, ''), Number(line.split(' ').at(-1))]));
}

test('Prometheus gets in with a bearer token that can do nothing else', async () => {
  const token = await tokenFor('monitor:metrics');
  const { status, response } = await scrape(`Bearer ${token}`);
  expect([status, response.headers['content-type']]).toEqual([
    200,
    'text/plain; version=0.0.4; charset=utf-8',
  ]);
  expect((await server.visitor.get('/metrics', { 'Authentication-Token': token })).status).toBe(200);
  const other = await server.visitor.post(
    '/api/systemManage/job/selectList',
    {},
    { authorization: `bearer ${token}` },
  );
  expect(other.status).toBe(403);
  expect((await scrape(`Bearer ${await tokenFor('monitor:view')}`)).status).toBe(403);
  for (const wrong of ['', 'Bearer', `Bearer ${token}x`, `Basic ${token}`])
    expect([wrong, (await scrape(wrong)).status]).toEqual([wrong, 401]);
});

test("a proxy's own bearer token does not sign a browser out, and a session's token is no bearer token", async () => {
  await server.addAccount('ops', { roles: ['operations'], password: 'river stone 41' });
  const browser = server.browser();
  await browser.signIn('ops', 'river stone 41');
  expect((await browser.get('/metrics', { authorization: 'Bearer of-the-proxy' })).status).toBe(200);
  const authorization = `Bearer ${browser.token}`;
  browser.token = undefined;
  expect((await browser.get('/metrics', { authorization })).status).toBe(401);
});

test('requests are counted by the template of their route, never by their address', async () => {
  for (const name of ['first-name', 'second-name']) {
    await server.admin.get(`/avatar/${name}`);
    await server.admin.post(`/api/${name}`);
  }
  const found = await readings();
  expect(found).toMatchObject({
    'qmc_http_requests_total{method="GET",route="/avatar/:avatarName",status="404"}': 2,
    'qmc_http_requests_total{method="POST",route="unmatched",status="404"}': 2,
    'qmc_http_request_duration_seconds_count{method="GET",route="/avatar/:avatarName"}': 2,
  });
  expect(Object.keys(found).join()).not.toMatch(/first-name|second-name/);
});

test('a scrape reads the jobs, the database, the disk, the caches and the process as they are', async () => {
  const done = 'qmc_jobs{kind="import",state="done"}';
  await server.admin.data('/api/systemManage/cache/clear', { name: 'region-names' });
  const before = await readings();
  await new Records('enterprise', () => server.admin).preview(
    csv('企业名称,所在地区', '示例企业,江苏省南京市'),
  );
  let after = await readings();
  while (after[done] === 0) after = await readings();
  expect([before[done], after[done], after['qmc_jobs{kind="import",state="failed"}']]).toEqual([0, 1, 0]);
  for (const grown of [
    'qmc_database_queries_total',
    'qmc_cache_misses_total{cache="region-names"}',
    'process_cpu_seconds_total',
  ])
    expect([grown, after[grown] > before[grown]]).toEqual([grown, true]);
  expect(after.qmc_database_size_bytes).toBeGreaterThan(100_000);
  expect(after.qmc_disk_size_bytes).toBeGreaterThan(after.qmc_disk_free_bytes);
  expect(after.qmc_database_connections > 0).toBe(Boolean(server.location.databaseUrl));
});
