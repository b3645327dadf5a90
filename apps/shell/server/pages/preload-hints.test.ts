import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { integrityOf } from '@qmc/federation/release';
import { createHttp } from '@qmc/server-kit';
import { registryOf, useServer } from '@qmc/testing';
import { sql } from 'kysely';
import { serveConsole } from './page-routes';

const server = useServer();
const { call, must, publish, addPage, signIn } = registryOf(server);

const TABLE_HASH = integrityOf(Buffer.from('table'));
const PAGES = {
  login: '',
  console: '<head></head>',
  shared: {
    'antd/es/table': { 'assets/table.js': TABLE_HASH },
    'antd/es/form': { 'assets/form.js': TABLE_HASH },
  },
};

function publishHinted(version, files = ['List.js']) {
  const texts = { 'remoteEntry.js': `entry ${version}`, 'List.js': `list ${version}`, 'form.js': 'later' };
  return publish(version, texts, { preload: { List: { files, shared: ['react', 'antd/es/table'] } } });
}

const scriptsOf = (version) => ({
  '/assets/table.js': TABLE_HASH,
  [`/remotes/demo/${version}/remoteEntry.js`]: integrityOf(Buffer.from(`entry ${version}`)),
  [`/remotes/demo/${version}/List.js`]: integrityOf(Buffer.from(`list ${version}`)),
});

let app;
let clerk;

/** The hash of each script that the console's page preloads for this browser, by address. */
async function preloaded({ cookies }, url = '/List') {
  const { statusCode, body } = await app.inject({ url, cookies });
  expect([statusCode, body]).toEqual([200, expect.stringMatching(/^<head>.*<\/head>$/)]);
  const tags = body.matchAll(/href="(.+?)" integrity="(.+?)" crossorigin="anonymous"/g);
  return Object.fromEntries([...tags].map(([, address, hash]) => [address, hash]));
}

afterEach(() => app.close());
beforeEach(async () => {
  app = await createHttp(server.store, { logger: false });
  serveConsole(app, server.store, PAGES);
  await publishHinted('1');
  await must('promote', { version: '1' });
  await addPage('List');
  clerk = await signIn('li', ['certification-clerk']);
});

test("a page preloads its screen from the user's own release: live, canary or preview", async () => {
  const operator = await signIn('wang', ['operations']);
  await publishHinted('2');
  await publishHinted('3');
  await must('startCanary', { version: '2', roleIds: ['certification-clerk'] });
  expect(await preloaded(clerk)).toEqual(scriptsOf('2'));
  expect(await preloaded(operator, '/%4Cist/?page=2')).toEqual(scriptsOf('1'));
  expect((await call('startPreview', { version: '3' }, operator)).code).toBe(0);
  expect(await preloaded(operator)).toEqual(scriptsOf('3'));
});

test("the shell's own, unknown and forbidden pages preload nothing", async () => {
  await addPage('Closed', { component: 'demo/List', permission: 'release:view' });
  for (const url of ['/audit/dashboard', '/nowhere', '/Closed'])
    expect(await preloaded(clerk, url)).toEqual({});
});

test('a release without hints gets its entry preloaded, and a hint at a file that it lacks is ignored', async () => {
  await publish('2');
  await must('promote', { version: '2' });
  expect(Object.keys(await preloaded(clerk))).toEqual(['/remotes/demo/2/remoteEntry.js']);
  await publishHinted('3', ['List.js', 'gone.js', 'constructor']);
  await must('promote', { version: '3' });
  expect(await preloaded(clerk)).toEqual(scriptsOf('3'));
});

test('the page is served without hints when they cannot be worked out', async () => {
  await server.write(({ db }) => sql`update "release" set manifest = 'damaged'`.execute(db));
  expect(await preloaded(clerk)).toEqual({});
});
