import { expect, test } from '@jest/globals';
import { timestamp } from '@qmc/database';
import { useServer } from '@qmc/testing';
import { registered } from '../core/catalog';
import { createHttp } from './create-http';

const server = useServer();
const ADD = '/api/qualityManage/enterprise/add';
const JSON_TYPE = { 'content-type': 'application/json' };

async function documentedRoutes() {
  const { paths } = await server.admin.get('/api/openapi.json');
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      ...described,
      path,
      method: method.toUpperCase(),
    })),
  );
}

test('the API document lists every route, with its input', async () => {
  const documented = await documentedRoutes();
  const declared = registered(server.store.catalog, 'routes').map(({ operation }) => operation);
  const nameOf = ({ method, path }) => `${method} ${path}`;
  expect(documented.map(nameOf).sort()).toEqual(
    [
      ...declared.map(nameOf),
      'GET /healthz',
      'GET /readyz',
      'GET /api/events',
      'GET /api/openapi.json',
    ].sort(),
  );
  const { schema } = documented.find(({ path }) => path === ADD).requestBody.content['application/json'];
  expect(schema).toMatchObject({
    required: ['name'],
    properties: { name: { type: 'string', description: '企业名称' } },
  });
});

test('every reference in the API document resolves', async () => {
  const { json } = await server.admin.get('/api/openapi.json');
  const references = [...JSON.stringify(json).matchAll(/"\$ref":"(.+?)"/g)].map((match) => match[1]);
  expect(references).not.toEqual([]);
  for (const reference of references) expect(json).toHaveProperty(reference.split('/').slice(1));
});

test('the API document says which routes are public', async () => {
  const open = (await documentedRoutes())
    .filter(({ security }) => security.length === 0)
    .map(({ path }) => path);
  expect(open).toContain('/api/user/login');
  expect(open).not.toContain(ADD);
});

test('a route that does not say who may call it cannot be added', async () => {
  const app = await createHttp(server.store, { logger: false });
  expect(() => app.get('/x', () => '')).toThrow('declares neither');
  expect(() => app.get('/y', { config: { access: { permission: 'typo' } } }, () => '')).toThrow(
    'no domain declares',
  );
});

test.each([
  ['{"name":', JSON_TYPE, 422, '不是有效的 JSON'],
  ['{"__proto__":{}}', JSON_TYPE, 422, '不是有效的 JSON'],
  ['[]', JSON_TYPE, 422, '请求内容'],
  ['name=x', { 'content-type': 'application/x-www-form-urlencoded' }, 422, 'Content-Type'],
  [`"${'x'.repeat(2 ** 20)}"`, JSON_TYPE, 413, '1 MB'],
])(
  'bad body %# names its cause and is never a 400, which means expiry',
  async (body, headers, status, cause) => {
    expect(await server.admin.post(ADD, body, headers)).toMatchObject({
      status,
      code: status,
      msg: expect.stringContaining(cause),
    });
  },
);

test('a malformed address is never a 400 either', async () => {
  expect((await server.visitor.get('/api/%E5')).status).toBe(422);
});

test('an API token stops working when it expires', async () => {
  await server.setAll('apiToken', { expiresAt: timestamp(-1) });
  expect((await server.admin.post(ADD, { name: '甲' })).status).toBe(401);
});

test('every summary is in Chinese', async () => {
  const summaries = (await documentedRoutes()).map(({ summary }) => summary);
  expect(
    summaries.filter(
      (text) => !/\p{sc=Han}/u.test(text) || /[a-z]{3} [a-z]+ [a-z]{2}/.test(text.replace(/`.*?`/g, '')),
    ),
  ).toEqual([]);
});
