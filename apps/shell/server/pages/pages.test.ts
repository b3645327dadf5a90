import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';

const server = useServer();

test('a visitor is sent to the login page with the whole address, under a strict script policy', async () => {
  const { response } = await server.visitor.get('/enterprise/list?a=1&b=2');
  expect(response.headers.location).toBe('/login?redirect=%2Fenterprise%2Flist%3Fa%3D1%26b%3D2');
  const { response: page } = await server.visitor.get(response.headers.location);
  expect(page.body).toBe('the login page');
  expect(page.headers['content-security-policy'].split(';')).toContain("script-src 'self'");
});

test('a signed-in user gets the console, and /login leads on to it without leaving the site', async () => {
  await server.addAccount('li', { password: 'correct horse' });
  const browser = server.browser();
  await browser.signIn('li', 'correct horse');
  expect((await browser.get('/dict')).response.body).toBe('the console page');
  for (const address of ['/login', '/login?redirect=//example.com']) {
    expect((await browser.get(address)).response.headers.location).toBe('/audit/dashboard');
  }
  // Another console on this host has overwritten the cookie: leading on would bounce back for ever.
  browser.cookies.TOEKN = 'of another console';
  expect((await browser.get('/login')).response.body).toBe('the login page');
});

test.each([
  '/assets/gone.js',
  '/assets/..%2Fqmc.sqlite',
  '/remotes/x/1/remoteEntry.js',
  '/remotes/x/1/',
  '/api/nothing',
  '/favicon.ico',
])('%s is a 404, never a page', async (address) => {
  expect(await server.visitor.get(address)).toMatchObject({ status: 404, code: 404 });
});

test("the menu holds only what the user's roles allow, and names the rest as forbidden", async () => {
  const clerk = await server.addAccount('li', { roles: ['certification-clerk'] });
  const { topMenus, forbiddenPaths, roles } = (await clerk.get('/api/user/console')).data;
  expect(roles).toEqual(['certification-clerk']);
  expect(topMenus.map(({ cbId }) => cbId)).toEqual(['1', '3']);
  const [group] = topMenus[0].systemrightList;
  expect([group.srMvcUrl, group.list[0]]).toMatchObject([
    'Layout',
    { srUrl: '/enterprise/list', srMvcUrl: 'enterprises-agencies-evaluators/EnterpriseList' },
  ]);
  expect(forbiddenPaths).toEqual(expect.arrayContaining(['/dict', '/invoice']));
  expect(forbiddenPaths).not.toContain('/certification');
});
