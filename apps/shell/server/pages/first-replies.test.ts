import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createHttp } from '@qmc/server-kit';
import { Records, useServer } from '@qmc/testing';
import { serveConsole } from './page-routes';

const server = useServer();
const enterprises = new Records('enterprise', () => server.admin);
const CONSOLE = '/api/user/console';

let app;

afterEach(() => app.close());
beforeEach(async () => {
  app = await createHttp(server.store, { logger: false });
  serveConsole(app, server.store, { login: '', console: '<head></head>' });
});

async function browserOf(roles) {
  await server.addAccount('li', { roles });
  return server.browser().follow(await server.loginLink('li'));
}

async function repliesIn({ cookies }, url) {
  const { rawPayload, headers } = await app.inject({ url, cookies, headers: { 'accept-encoding': 'gzip' } });
  const html = String(headers['content-encoding'] ? gunzipSync(rawPayload) : rawPayload);
  for (const secret of Object.values(cookies).filter(({ length }) => length > 40))
    expect(html).not.toContain(secret);
  return JSON.parse(/id="first-replies">(.*?)<\/script>/.exec(html)[1]);
}

const pathsIn = async (browser, url) => (await repliesIn(browser, url)).map(({ path }) => path);

test("a list's page brings the menu and the first rows, masked and as text", async () => {
  await enterprises.add({ name: '</script><b>青岚电器', mobile: '19900000001' });
  const clerk = await browserOf(['certification-clerk']);
  const [menu, list] = await repliesIn(clerk, '/enterprise/list');
  expect(menu).toMatchObject({ path: CONSOLE, body: { data: { roles: ['certification-clerk'] } } });
  expect(list.body).toEqual((await clerk.post(list.path, list.input)).json);
  expect(list.body.data.content).toMatchObject([{ name: '</script><b>青岚电器', mobile: '199****0001' }]);
});

test('an address with a query, or a page that the user may not open, brings no rows', async () => {
  const clerk = await browserOf(['certification-clerk']);
  for (const url of ['/enterprise/list?keyword=199', '/platform/user', '/nowhere'])
    expect(await pathsIn(clerk, url)).toEqual([CONSOLE]);
});

test("with another console's token in the cookie, the page brings nothing", async () => {
  const clerk = await browserOf(['certification-clerk']);
  clerk.cookies.TOEKN = 'of another console';
  expect(await pathsIn(clerk, '/enterprise/list')).toEqual([]);
});
