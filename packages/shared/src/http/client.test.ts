import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { createHttpClient } from './client';

// Stands in for the services M1 and M2 and for proxies, which answer in ways that our server never does.
const service = createServer(async (request, response) => {
  const url = new URL(request.url, 'http://service');
  const { status = 200, body, type = 'application/json' } = Object.fromEntries(url.searchParams);
  if (url.pathname === '/hang') return;
  if (url.pathname === '/drop') return request.socket.destroy();
  const echo = { url: request.url, headers: request.headers, sent: await text(request) };
  response.writeHead(Number(status), { 'content-type': type }).end(body ?? JSON.stringify(echo));
});
let base;

beforeAll(async () => {
  await once(service.listen(0, '127.0.0.1'), 'listening');
  base = `http://127.0.0.1:${service.address().port}`;
});
afterAll(() => {
  service.closeAllConnections();
  service.close();
});

async function call(request, options = {}) {
  const notices = [];
  const http = createHttpClient({
    bases: { default: base, M1: `${base}/m1` },
    credentials: () => ({ token: 't', userId: 'u' }),
    notify: (notice) => notices.push(notice),
    ...options,
  });
  const outcome = await http({ method: 'GET', path: '/', ...request }).then(
    (body) => ({ body }),
    (rejected) => ({ rejected }),
  );
  return { ...outcome, notices };
}

const answering = (status, body, more = {}) =>
  call({ data: { status, body: JSON.stringify(body) }, ...more });

test('a call carries the three headers and no-store; GET sends a query and the others JSON', async () => {
  const { body: got } = await call({ data: { a: '中 文' } });
  expect(got.headers).toMatchObject({
    'authentication-token': 't',
    token: 't',
    userid: 'u',
    'cache-control': 'no-store',
  });
  expect(new URL(got.url, base).searchParams.get('a')).toBe('中 文');
  for (const method of ['POST', 'PUT', 'DELETE'])
    expect((await call({ method, data: { a: 1 } })).body.sent).toBe('{"a":1}');
});

test('a visitor sends no token', async () => {
  const { body } = await call({}, { credentials: () => undefined });
  expect(Object.keys(body.headers).filter((name) => /token|userid/.test(name))).toEqual([]);
});

test('each service has its base, and one without falls back to the default', async () => {
  expect((await call({ path: '/x', service: 'M1' })).body.url).toBe('/m1/x');
  expect((await call({ path: '/x', service: 'M2' })).body.url).toBe('/x');
});

test.each([[{ code: 0, data: 1 }], [{ content: [] }]])('%j is a success', async (body) => {
  expect(await answering(200, body)).toEqual({ body, notices: [] });
});

test.each([
  [200, { code: 401 }, { kind: 'expired' }],
  [401, {}, { kind: 'expired' }],
  [400, {}, { kind: 'expired' }],
  [403, { code: 403, msg: '不行' }, { kind: 'forbidden', message: '不行' }],
  [200, { code: 7, msg: '余额不足' }, { kind: 'warning', title: '提示', message: '余额不足' }],
  [409, { code: 409, msg: '冲突' }, { kind: 'warning', title: '提示', message: '冲突' }],
  [500, { message: '坏了' }, { kind: 'error', message: '坏了' }],
  [502, 'Bad Gateway', { kind: 'error', message: '接口请求失败（HTTP 502）' }],
])('HTTP %i with %j is announced, and rejects with its body', async (status, body, notice) => {
  const { notices, rejected } = await answering(status, body);
  expect(notices).toEqual([notice]);
  expect(rejected).toMatchObject({ code: status, ...(typeof body === 'object' && body) });
});

test('JSON in place of a file is an error; a file is not', async () => {
  const refused = await answering(200, { code: 1, msg: '没有数据' }, { responseType: 'blob' });
  expect(refused.notices).toEqual([{ kind: 'error', title: '提示', message: '没有数据' }]);
  const { body } = await call({ data: { type: 'text/csv', body: 'a,b' }, responseType: 'blob' });
  expect(await body.text()).toBe('a,b');
});

test('a call waits twenty minutes for its answer', async () => {
  const timers = jest.spyOn(globalThis, 'setTimeout');
  await call({});
  expect(timers.mock.calls.map(([, delay]) => delay)).toContain(1_200_000);
  timers.mockRestore();
});

test('each way of getting no answer has its own words', async () => {
  const circular = {};
  circular.self = circular;
  const said = async (...args) => (await call(...args)).notices.map(({ message }) => message);
  expect(await said({ path: '/hang' }, { timeout: 50 })).toEqual(['网络请求超时']);
  expect(await said({ path: '/drop' })).toEqual(['接口请求失败']);
  expect(await said({ data: { type: 'text/html', body: '<html>' } })).toEqual(['接口请求失败']);
  expect(await said({ method: 'POST', data: circular })).toEqual(['请求超时']);
});

test('a failure that the caller handles, or that nobody waits for, is not announced', async () => {
  expect(await answering(422, { code: 422 }, { handles: [422] })).toMatchObject({
    notices: [],
    rejected: { code: 422 },
  });
  expect((await answering(500, {}, { background: true })).notices).toEqual([]);
  expect((await answering(401, {}, { background: true })).notices).toEqual([{ kind: 'expired' }]);
});

test('a call without an answer is sent again under its key once the server is back, and so is one that its user tries again', async () => {
  const keys = [];
  const note = ({ headers }) => keys.push(headers['idempotency-key']);
  service.on('request', note);
  const presence = ['back', 'away', 'there', 'there'];
  const http = createHttpClient({
    bases: { default: base },
    credentials: () => undefined,
    notify: () => undefined,
    awaitServer: () => Promise.resolve(presence.shift()),
  });
  const save = (data) => http({ method: 'POST', path: '/?status=502&body=', data }).catch(({ code }) => code);
  expect([await save({ a: 1 }), keys.length]).toEqual([502, 2]);
  expect([await save({ a: 1 }), keys.length, new Set(keys).size]).toEqual([502, 5, 1]);
  await http({ method: 'POST', path: '/?status=502&body=', background: true }).catch(() => undefined);
  expect([keys.length, new Set(keys).size]).toEqual([6, 2]);
  await http({ method: 'POST', path: '/' });
  presence.push('away');
  await save({ a: 1 });
  expect([keys.length, new Set(keys).size]).toEqual([8, 4]);
  service.off('request', note);
});
