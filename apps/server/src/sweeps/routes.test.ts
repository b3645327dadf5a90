// Generated from the server's own route table, so a new domain's routes join without an edit. Only the
// lists of exceptions are written by hand, for review.
import { subscribe } from 'node:diagnostics_channel';
import { expect, test } from '@jest/globals';
import { joined, registered } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';

const PUBLIC = [
  'GET /*',
  'GET /api/site',
  'GET /api/site/logo/:name',
  'GET /assets/:name',
  'GET /healthz',
  'GET /login/link',
  'GET /login/sso/dingtalk',
  'GET /login/sso/dingtalk/callback',
  'GET /login/sso/oidc',
  'GET /login/sso/oidc/callback',
  'GET /login/sso/wecom',
  'GET /login/sso/wecom/callback',
  'GET /outlet/approved-lists',
  'GET /outlet/approved-lists/:id',
  'GET /outlet/certificates',
  'GET /outlet/certificates/:id',
  'GET /outlet/certificates/:id/page',
  'GET /outlet/directories/agencies',
  'GET /outlet/directories/evaluators',
  'GET /outlet/directories/experts',
  'GET /outlet/directories/members',
  'GET /outlet/host/*',
  'GET /outlet/magazines',
  'GET /outlet/magazines/:id',
  'GET /outlet/magazines/:id/cover',
  'GET /outlet/magazines/:id/file',
  'GET /outlet/published-standards',
  'GET /outlet/sites/:platform',
  'GET /outlet/sites/:platform/banners',
  'GET /outlet/sites/:platform/banners/:id/picture',
  'GET /outlet/sites/:platform/downloads',
  'GET /outlet/sites/:platform/downloads/:id/file',
  'GET /outlet/sites/:platform/links',
  'GET /outlet/sites/:platform/links/:id/logo',
  'GET /outlet/sites/:platform/logo/:fileId',
  'GET /outlet/sites/:platform/notices',
  'GET /outlet/sites/:platform/notices/:id',
  'GET /outlet/sites/:platform/notices/:id/files/:fileId',
  'GET /outlet/sites/:platform/notices/:id/page',
  'GET /outlet/sites/:platform/search',
  'GET /outlet/sites/:platform/videos',
  'GET /outlet/sites/:platform/videos/:id/cover',
  'GET /outlet/sites/:platform/videos/:id/file',
  'GET /outlet/standards',
  'GET /outlet/standards/:id',
  'GET /outlet/standards/:id/files/:fileId',
  'GET /outlet/web/:platform',
  'GET /outlet/web/:platform/*',
  'GET /readyz',
  'GET /remotes/:remote/:version/*',
  'POST /api/code/getVerify',
  'POST /api/user/login',
  'POST /api/user/login/secondFactor',
];

/** These need no permission: each works on the caller's own things, or checks rights by itself. */
const ANY_USER = [
  'GET /api/dictDetail',
  'GET /api/events',
  'GET /api/events/socket',
  'GET /api/openapi.json',
  'GET /api/user/console',
  'GET /api/user/dashboard',
  'GET /api/user/identities',
  'GET /api/user/logins',
  'GET /api/user/messages/routes',
  'GET /api/user/profile',
  'GET /api/user/secondFactor',
  'GET /api/user/sessions',
  'GET /api/user/todos',
  'GET /api/user/tokens',
  'GET /avatar/:avatarName',
  'GET /weather/weather/forecast',
  'GET /weather/weather/selectCityInfo',
  'POST /api/qualityManage/template/downTemplate',
  'POST /api/systemManage/exceptionLog/report',
  'POST /api/systemManage/notification/read',
  'POST /api/systemManage/notification/selectList',
  'POST /api/user/changePassword',
  'POST /api/user/dashboard/hideFirstSteps',
  'POST /api/user/identities/link',
  'POST /api/user/identities/unlink',
  'POST /api/user/logout',
  'POST /api/user/messages/choose',
  'POST /api/user/messages/selectList',
  'POST /api/user/messages/test',
  'POST /api/user/profile',
  'POST /api/user/releases/failure',
  'POST /api/user/releases/use',
  'POST /api/user/search',
  'POST /api/user/secondFactor/begin',
  'POST /api/user/secondFactor/confirm',
  'POST /api/user/secondFactor/recoveryCodes',
  'POST /api/user/secondFactor/turnOff',
  'POST /api/user/sessions/end',
  'POST /api/user/stayActive',
  'POST /api/user/tokens/add',
  'POST /api/user/tokens/revoke',
  'POST /api/user/updateAvatar',
  'POST /weather/weather/chooseCity',
];

/** The customer's clients send more than the specification lists. */
const TOLERANT = ['POST /api/code/getVerify', 'POST /api/user/login'];

let table;
subscribe('fastify.initialization', ({ fastify }) => {
  table = [];
  fastify.addHook('onRoute', ({ method, url, config }) => {
    if (method !== 'HEAD') table.push({ method, url, name: `${method} ${url}`, ...config });
  });
});

const server = useServer();
const JSON_TYPE = { 'content-type': 'application/json' };

async function routes(which) {
  await server.app.ready();
  const found = table.filter(which);
  expect(found).not.toEqual([]);
  return found;
}

const names = async (which) => (await routes(which)).map(({ name }) => name).sort();

/** A body that no route accepts, so nothing is changed and a refusal comes before validation or not at all. */
const knock = (client, { method, url }) =>
  client.send(method, url.replace(/:\w+/g, 'x'), method === 'GET' ? undefined : '{broken', JSON_TYPE);

test('the public routes are the reviewed ones', async () => {
  expect(await names(({ access }) => access === 'public')).toEqual(PUBLIC);
});

test('the routes that need no permission are the reviewed ones', async () => {
  expect(await names(({ access }) => access === 'signed-in')).toEqual(ANY_USER);
});

test('every other route answers 401 to a visitor, a made-up token, and a user id alone', async () => {
  const [{ id }] = await server.rows('account');
  const forger = server.visitor;
  forger.token = 'qmc.made-up';
  for (const route of await routes(({ access }) => access !== 'public')) {
    const named = await server.visitor.send(route.method, route.url, undefined, {
      userId: id,
      cookie: `USER_ID=${id}`,
    });
    const statuses = [await knock(server.visitor, route), await knock(forger, route), named].map(
      ({ status }) => status,
    );
    expect([route.name, ...statuses]).toEqual([route.name, 401, 401, 401]);
  }
});

test('each route answers 403 to a user with every permission but its own, and not once they have that', async () => {
  const all = [...server.store.catalog.permissions.keys()];
  await server.addRole('nearly', { permissions: all });
  // In a browser, as some routes refuse every API token.
  await server.addAccount('li', { roles: ['nearly'], password: 'correct horse' });
  const user = server.browser();
  await user.signIn('li', 'correct horse');
  const guarded = await routes(({ access }) => access.permission);
  for (const permission of all) {
    const needing = guarded.filter(({ access }) => access.permission === permission);
    const grant = { roleId: 'nearly', permission };
    await server.write(({ db }) =>
      db
        .deleteFrom('rolePermission')
        .where((row) => row.and(grant))
        .execute(),
    );
    for (const route of needing)
      expect([route.name, (await knock(user, route)).status]).toEqual([route.name, 403]);
    await server.write(({ db }) => db.insertInto('rolePermission').values(grant).execute());
    for (const route of needing)
      expect(`${route.name} ${(await knock(user, route)).status}`).toMatch(/ (200|404|422)$/);
  }
});

test('every permission guards a route, or is one that a handler checks', async () => {
  const used = (await routes(({ access }) => access.permission)).map(({ access }) => access.permission);
  const unused = [...server.store.catalog.permissions.keys()].filter((code) => !used.includes(code));
  expect(unused.filter((code) => !code.endsWith(':exportUnmasked'))).toEqual([]);
});

async function person() {
  await server.addAccount('chief', { roles: ['administrator'], password: 'river stone 41' });
  const browser = server.browser();
  await browser.signIn('chief', 'river stone 41');
  return browser;
}

const takesJson = ({ method, route }) => ['POST', 'PUT'].includes(method) && route && !route.options.body;

test('an unknown key in a body gets 422, by name', async () => {
  const chief = await person();
  for (const { name, method, url } of await routes(
    (each) => takesJson(each) && !TOLERANT.includes(each.name),
  )) {
    const { status, msg } = await chief.send(method, url, { isAdmin: true });
    expect([name, status, msg]).toEqual([name, 422, expect.stringContaining('isAdmin')]);
  }
});

const takes = (key) => (each) => takesJson(each) && key in (each.route.operation.input.shape ?? {});

test('an unknown sort or filter key gets 422', async () => {
  for (const { url } of await routes(takes('sort'))) {
    for (const field of ['passwordHash', 'id; drop table account', '(select 1)'])
      expect([url, (await server.admin.post(url, { sort: [{ field, order: 'asc' }] })).status]).toEqual([
        url,
        422,
      ]);
  }
  for (const { url } of await routes(takes('filters')))
    expect([url, (await server.admin.post(url, { filters: { passwordHash: '$' } })).status]).toEqual([
      url,
      422,
    ]);
});

test('what means something to SQL is searched for as text', async () => {
  await server.write(async (context) => {
    for (const fill of registered(context.catalog, 'fillDemo'))
      await fill(joined(server.store.system, context));
  });
  await person();
  for (const { url } of await routes((each) => takes('keyword')(each) && each.url.endsWith('/selectList'))) {
    for (const keyword of ['%', '___', "' or '1'='1", '"', '\\', '!%'])
      expect([url, keyword, (await server.admin.data(url, { keyword })).totalElements]).toEqual([
        url,
        keyword,
        0,
      ]);
  }
});
