import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';
import { registered } from '../core/catalog';
import { isCompressible } from './compression';

const server = useServer();
const enterprises = new Records('enterprise', () => server.admin);
const LONG = { name: '青岚电器', remark: '示例'.repeat(240), address: '路'.repeat(150) };

async function send(verb, payload, encoding) {
  const headers = { 'Authentication-Token': server.admin.token, 'accept-encoding': encoding };
  return server.app.inject({ method: 'POST', url: enterprises.url(verb), payload, headers });
}

test.each([
  ['gzip, deflate', 'gzip', gunzipSync],
  ['gzip, br', 'br', brotliDecompressSync],
  ['gzip;q=0', undefined, Buffer.from],
])('a list that is asked for with %s comes as %s, and holds the same', async (offer, encoding, decode) => {
  await enterprises.add(LONG);
  const { headers, rawPayload } = await send('selectList', {}, offer);
  expect(headers['content-encoding']).toBe(encoding);
  expect(JSON.parse(String(decode(rawPayload))).data).toEqual(await enterprises.data('selectList', {}));
});

test("a write's reply is never compressed, however long", async () => {
  const { headers, body } = await send('add', LONG, 'gzip');
  expect([headers['content-encoding'], body.length > 1200]).toEqual([undefined, true]);
});

test('no route that hands out a secret, or that a cookie alone opens, is compressed', () => {
  const routes = registered(server.store.catalog, 'routes');
  const secret = routes.filter(
    ({ operation: { path }, options }) =>
      options.cookieAlone ||
      /reveal|login$|getVerify|secondFactor\/|[pP]assword|Token\/(add|create)|Link$/.test(path),
  );
  expect(secret.length).toBeGreaterThan(20);
  expect(secret.filter(isCompressible).map(({ operation }) => operation.path)).toEqual([]);
});
