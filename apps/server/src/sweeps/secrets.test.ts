import { expect, test } from '@jest/globals';
import { registered } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';

const server = useServer();
const SECRET_NAME = /hash|secret(?!ary)|password|token(?!Name)|recovery/i;

/** Each hands a new secret to the person it is for, once. */
const HANDED_OVER = [
  '/api/systemManage/account/resetPassword password',
  '/api/user/login token',
  '/api/user/login/secondFactor token',
  '/api/user/secondFactor/begin secret',
  '/api/user/secondFactor/confirm recoveryCodes',
  '/api/user/secondFactor/recoveryCodes recoveryCodes',
  '/api/user/tokens/add token',
];

function* textsIn(schema, name = '') {
  if (typeof schema !== 'object' || schema === null) return;
  if ([schema.type].flat().includes('string') && !schema.enum) yield name;
  for (const [key, part] of Object.entries(schema)) {
    if (key !== 'properties') yield* textsIn(part, name);
    else for (const [property, inner] of Object.entries(part)) yield* textsIn(inner, property);
  }
}

test("no reply's schema has room for a secret, except where one is handed over", async () => {
  const { paths } = await server.admin.get('/api/openapi.json');
  const found = Object.entries(paths).flatMap(([path, methods]) =>
    Object.values(methods).flatMap(({ responses }) =>
      [...textsIn(responses[200])].filter((name) => SECRET_NAME.test(name)).map((name) => `${path} ${name}`),
    ),
  );
  expect([...new Set(found)].sort()).toEqual(HANDED_OVER);
});

test('nothing that an administrator can read holds a password, a token or a stored hash', async () => {
  const password = 'river stone 41';
  await server.addAccount('chief', { roles: ['administrator'], password });
  const chief = server.browser();
  await chief.signIn('chief', 'wrong stone 41');
  await chief.signIn('chief', password);
  await chief.enrol(password);
  const [, { id }] = await server.db.selectFrom('account').select('id').orderBy('login').execute();
  await server.addAccount('li');
  const li = (await server.rows('account')).find(({ login }) => login === 'li');
  const [handedOut] = await chief.data('/api/systemManage/account/resetPassword', { ids: [li.id] });

  const secrets = [password, 'wrong stone 41', handedOut.password, chief.token, server.admin.token];
  for (const { name, columns } of await server.db.introspection.getTables()) {
    for (const column of columns.filter((each) => /hash|secret/.test(each.name))) {
      const rows = await server.db.selectFrom(name).select(`${column.name} as value`).execute();
      secrets.push(...rows.map(({ value }) => value).filter(Boolean));
    }
  }
  expect(secrets.some((secret) => secret.startsWith('$argon2id$'))).toBe(true);

  let answered = 0;
  const operations = registered(server.store.catalog, 'routes').map(({ operation }) => operation);
  for (const { method, path } of operations.filter(
    (each) => each.method === 'GET' || /\/(select\w+|detail|history|export|explain)$/.test(each.path),
  )) {
    for (const body of method === 'GET'
      ? [undefined]
      : [{}, { format: 'csv' }, { id }, { id: li.id }, { accountId: id }]) {
      const { status, response } = await chief.send(method, path, body);
      expect([path, secrets.filter((secret) => response.body.includes(secret))]).toEqual([path, []]);
      if (status === 200) answered += 1;
    }
  }
  expect(answered).toBeGreaterThan(60);
});
