import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { createHttp } from './create-http';
import { processLog } from '../audit/process-log';

const server = useServer();
const LIST = '/api/qualityManage/enterprise/selectList';

let app, origin, lines;
beforeEach(async () => {
  lines = [];
  const logger = processLog({ write: (line) => lines.push(JSON.parse(line)) }, 'info');
  app = await createHttp(server.store, { logger });
  origin = await app.listen({ host: '127.0.0.1', port: 0 });
  lines.length = 0;
});
afterEach(() => app.close());

async function idOf(path, options?) {
  const reply = await fetch(origin + path, options);
  await reply.text();
  return reply.headers.get('x-request-id');
}

test('a request of any outcome has one line, under the id in its reply', async () => {
  const ids = [
    await idOf(LIST, { method: 'POST', headers: { 'Authentication-Token': server.admin.token } }),
    await idOf(LIST, { method: 'POST' }),
    await idOf('/api/none'),
    await idOf('/api/%zz'),
  ];
  await app.close();
  expect(new Set(ids).size).toBe(4);
  expect(lines).toMatchObject([
    { reqId: ids[0], status: 200, method: 'POST', route: LIST, login: 'admin', address: '127.0.0.1' },
    { reqId: ids[1], status: 401, level: 'info', ms: expect.any(Number) },
    { reqId: ids[2], status: 404, time: expect.stringMatching(/^\d{4}-.*Z$/) },
    { reqId: ids[3], status: 422 },
  ]);
  expect(lines[1]).not.toHaveProperty('login');
});

test('a line holds nothing that the caller chose: no address, header or body', async () => {
  const headers = { cookie: 'a=private', 'x-request-id': 'private', 'content-type': 'application/json' };
  await idOf(`${LIST}?private`, { method: 'POST', headers, body: '{"keyword":"private"}' });
  await idOf('/outlet/certificates/private');
  await idOf('/private/%zz');
  await app.close();
  expect(lines).toHaveLength(3);
  expect(JSON.stringify(lines)).not.toContain('private');
});

test('probes that pass stay out of the log', async () => {
  await idOf('/healthz');
  await idOf('/readyz');
  await app.close();
  expect(lines).toEqual([]);
});
