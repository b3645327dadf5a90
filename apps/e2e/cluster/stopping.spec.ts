import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { enterpriseRow, expect, formOf, HEADERS, signIn, test } from '../support';

const API = '/api/qualityManage/enterprise';
// Longer than a test may take, so a stop that waits for it fails.
const PATIENT = { QMC_STOP_TIMEOUT: '3600' };

const logOf = (qmc) => (qmc.server.output.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));

function statusOf(qmc, path: string) {
  return fetch(qmc.loopback + path).then(
    ({ status }) => status,
    () => 'closed',
  );
}

/** A save that the server has begun, and whose body is yet to come. */
async function heldSave(qmc) {
  const save = request(`${qmc.loopback}${API}/add`, {
    method: 'POST',
    headers: {
      'Authentication-Token': await qmc.token(),
      'content-type': 'application/json',
      expect: '100-continue',
    },
  });
  await once(save, 'continue');
  return save;
}

function signal(qmc, name: NodeJS.Signals = 'SIGTERM') {
  const closed = once(qmc.server.child, 'close');
  qmc.server.child.kill(name);
  return closed.then(([code]) => code);
}

test('a stop fails readiness first, then closes the port, and lets a request under way finish', async ({
  install,
}) => {
  const qmc = await install().start([], { ...PATIENT, QMC_STOP_DELAY: '5' });
  expect(await statusOf(qmc, '/readyz')).toBe(200);
  const save = await heldSave(qmc);
  const exit = signal(qmc);
  await qmc.server.printed(/"msg":"Stopping"/);
  expect([await statusOf(qmc, '/readyz'), await statusOf(qmc, '/healthz')]).toEqual([503, 200]);
  await expect.poll(() => statusOf(qmc, '/healthz')).toBe('closed');

  const [reply] = await once(save.end(JSON.stringify({ name: '最后一刻的示例企业' })), 'response');
  expect(await json(reply)).toMatchObject({ code: 0 });
  expect(await exit).toBe(0);
  expect(qmc.sql('select name from enterprise')).toEqual([{ name: '最后一刻的示例企业' }]);
  expect(qmc.sql('select * from server_instance')).toEqual([]);
});

test('a stop waits for no idle connection, and an open page finds the next server', async ({ page, qmc }) => {
  await qmc.start(['--demo'], PATIENT);
  const opening = page.waitForEvent('websocket');
  await signIn(page, qmc);
  const socket = await opening;
  await once(connect(qmc.port, '127.0.0.1'), 'connect');
  const closed = socket.waitForEvent('close');
  expect(await signal(qmc)).toBe(0);
  await closed;
  await qmc.start(['--demo']);
  await expect(async () => {
    await (await page.waitForEvent('websocket')).waitForEvent('framereceived', { timeout: 5000 });
  }).toPass({ timeout: 120_000 });
});

test('a stop hands a running import back, and the next server finishes it', async ({ install }) => {
  const count = 10_000;
  const qmc = await install().start([], PATIENT);
  const lines = [HEADERS, ...Array.from({ length: count }, (_, index) => enterpriseRow(index))];
  const form = formOf('enterprises.csv', lines.join('\n'));
  const { id } = await qmc.api(`${API}/import`, form);
  const state = async () => (await qmc.api(`${API}/importDetail`, { id })).state;
  const stored = () => qmc.sql('select count(*) as n from enterprise')[0].n;
  await expect.poll(state, { timeout: 90_000 }).toBe('ready');
  await qmc.api(`${API}/commitImport`, { id });
  await expect.poll(stored, { intervals: [10] }).toBeGreaterThan(0);

  expect(await signal(qmc)).toBe(0);
  expect(stored()).toBeLessThan(count);
  expect(qmc.sql(`select lease, attempts from job where state = 'pending'`)).toEqual([
    { lease: null, attempts: 0 },
  ]);
  await qmc.start();
  await expect.poll(state, { timeout: 90_000 }).toBe('done');
  expect(stored()).toBe(count);
});

test('a request that outlasts QMC_STOP_TIMEOUT is cut off, and the log says so', async ({ install }) => {
  const qmc = await install().start([], { QMC_STOP_TIMEOUT: '1' });
  const cutOff = once(await heldSave(qmc), 'error');
  expect(await signal(qmc)).toBe(0);
  expect(await cutOff).toMatchObject([{ code: 'ECONNRESET' }]);
  expect(logOf(qmc)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ level: 'warn', requests: 1 }),
      expect.objectContaining({ route: `${API}/add`, msg: 'Request broken off' }),
    ]),
  );
});

test('a second Ctrl+C stops at once', async ({ install }) => {
  const qmc = await install().start([], PATIENT);
  (await heldSave(qmc)).on('error', () => undefined);
  void signal(qmc, 'SIGINT');
  await qmc.server.printed(/"msg":"Stopping"/);
  await sleep(1500);
  expect(await signal(qmc, 'SIGINT')).toBe(1);
});

test('each request is a line of JSON under the id in its reply, unless QMC_LOG_LEVEL is higher', async ({
  install,
}) => {
  const qmc = await install().start();
  const reqId = (await qmc.post(`${API}/selectList`)).headers.get('x-request-id');
  await signal(qmc);
  expect(logOf(qmc).filter((line) => line.reqId)).toMatchObject([
    { level: 'info', reqId, method: 'POST', route: `${API}/selectList`, status: 200, login: 'admin' },
  ]);
  await qmc.start([], { QMC_LOG_LEVEL: 'WARN' });
  await qmc.api(`${API}/selectList`);
  await signal(qmc);
  expect(logOf(qmc)).toEqual([]);
});

test("the server outlives its log's reader", async ({ qmc }) => {
  qmc.server.child.stderr.destroy();
  for (let round = 0; round < 5; round += 1) await qmc.api(`${API}/selectList`);
  expect(await signal(qmc)).toBe(0);
});

test('a plain start says how colleagues connect, and warns if its store holds the demo', async ({ qmc }) => {
  const { output } = (await qmc.start()).server;
  expect(output).toMatch(/Only this machine can connect.*--host 0\.0\.0\.0/);
  expect(output).toContain('this store holds the demo');
});

test('a stop during the first start leaves no server marked as running', async ({ install }) => {
  const qmc = install();
  await qmc.token();
  const server = qmc.spawn(['serve', '--port', '0']);
  // The remotes are being taken in, one after another.
  await expect
    .poll(() => qmc.sql('select 1 from release').length, { intervals: [20], timeout: 60_000 })
    .toBeGreaterThan(0);
  await server.stop('SIGINT');
  expect([server.child.exitCode, qmc.sql('select id from server_instance')]).toEqual([0, []]);
});
