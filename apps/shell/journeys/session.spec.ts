import {
  beginEnterprise,
  blockSockets,
  button,
  demoPassword,
  expect,
  holdCalls,
  keepSignedIn,
  fill,
  openFromMenu,
  rows,
  signIn,
  signOut,
  submitLogin,
  tab,
  tabs,
  test,
} from '@qmc/e2e';

const expiry = (page) => page.getByRole('dialog', { name: '确定登出' });
const expire = (qmc) => qmc.sql(`update session set expires_at = '2000'`);
const storage = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const logIn = (page, qmc, login) => submitLogin(page, qmc, login, demoPassword(qmc, login));

test('five calls that fail with 401 at once give one dialog, and the login page says why it is shown', async ({
  page,
  qmc,
}) => {
  await blockSockets(page);
  await page.route('**/api/events', (route) => route.abort());
  // Each filter asks for its label.
  const address = '/enterprise/list?keyword=ql&f.industry=C&f.size=medium&f.region=110000';
  await signIn(page, qmc, address);
  await expect(rows(page).first()).toBeVisible();
  await tab(page, '首页').click();
  await expect(page.getByRole('main')).toContainText(/企业总数.*选择城市后/);
  let refused = 0;
  page.on('response', (response) => (refused += Number(response.status() === 401)));
  expire(qmc);
  await tab(page, '认证企业管理').click();
  await expect.poll(() => refused).toBeGreaterThanOrEqual(5);
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(expiry(page)).toContainText('登录已过期');
  await expect(expiry(page).getByRole('button')).toHaveText(['取消', '重新登录']);

  await button(page, '重新登录').click();
  await expect(page.getByRole('alert')).toHaveText('登录状态已过期，请重新登录');
  expect(new URL(page.url()).searchParams.get('redirect')).toBe(address);
});

test('a page that starts with a refused token goes to the login page, without a dialog', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc);
  qmc.sql(`update session set token_hash = 'another'`);
  await page.goto(`${qmc.url}/dict`);
  await expect(page).toHaveURL(/\/login\?redirect=%2Fdict$/);
  await expect(page.getByRole('alert')).toContainText('已过期');
});

test('the login redirect refuses to leave the site', async ({ page, qmc }) => {
  await page.goto(`${qmc.url}/login?redirect=${encodeURIComponent('/\\elsewhere.example/x')}`);
  await logIn(page, qmc, 'clerk');
  await expect(page).toHaveURL(`${qmc.url}/audit/dashboard`);
});

test('after an expiry, a user with unsaved work signs in over the page, and all of it is still there', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list?keyword=qinglan');
  await button(rows(page).first(), /^编辑/).click();
  await fill(page.getByRole('dialog'), { 地址: '过期前写的', 手机号: '13700001111' });
  await openFromMenu(page, '系统管理', '字典管理', '基础数据');
  await expect(rows(page).first()).toContainText('启用');
  expire(qmc);
  await page.getByRole('searchbox').fill('x');
  await expect(button(expiry(page), '取消')).toBeFocused();
  await button(page, '重新登录').click();
  const again = page.getByRole('dialog', { name: '重新登录' });
  await expect(again.getByLabel('用户名')).toHaveValue('admin');
  await expect(again.getByLabel('密码')).toBeFocused();
  await logIn(page, qmc, 'admin');
  await expect(again).toBeHidden();

  await tab(page, '认证企业管理').click();
  await button(page, '保存').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(qmc.sql(`select mobile from enterprise where address = '过期前写的'`)).toEqual([
    { mobile: '13700001111' },
  ]);
  expect(await storage(page)).not.toContain('过期前写的');
});

test('after an expiry and a login on the login page, the tabs return and the unsaved form is offered back', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/dict');
  await openFromMenu(page, '业务管理', '认证企业管理');
  await beginEnterprise(page, '过期前写的');
  expire(qmc);
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await logIn(page, qmc, 'admin');
  await expect(tabs(page)).toHaveText(['首页', '字典管理', '认证企业管理']);
  await tab(page, '首页').click();
  await page.getByRole('link', { name: /继续填写：新增企业/ }).click();
  await button(page, '继续填写').click();
  await expect(page.getByRole('dialog').getByLabel('企业名称')).toHaveValue('过期前写的');
});

test('another user inherits no tab, draft, search or cached data', async ({ page, qmc }) => {
  await signIn(page, qmc, '/dict');
  await openFromMenu(page, '业务管理', '认证企业管理');
  await page.getByRole('searchbox').fill('私下的搜索');
  await expect(page).toHaveURL(/keyword/);
  await beginEnterprise(page, '私下的草稿');
  expire(qmc);
  await button(page, '保存').click();
  await button(page, '重新登录').click();
  await button(page, '换一个账号').click();
  await expect(page).toHaveURL(/login/);
  await logIn(page, qmc, 'clerk');
  await expect(page.getByRole('heading', { name: '示例专员，您好' })).toBeVisible();
  await expect(tabs(page)).toHaveText(['首页']);
  expect(decodeURIComponent(await storage(page))).not.toMatch(/私下|dict|系统管理|admin/);
  expect(await page.evaluate(() => [localStorage.loginUserRoleName, sessionStorage.loginNumber])).toEqual([
    '认证专员',
    'clerk',
  ]);
});

test('someone who stays after an expiry can sign in in another window, and then save', async ({
  page,
  context,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list', 'clerk');
  const form = await beginEnterprise(page, '留下来的');
  const noticed = page.waitForResponse((response) => response.status() === 401);
  expire(qmc);
  await (await noticed).finished();
  await page.keyboard.type('，还在写');
  await expect(form.getByLabel('企业名称')).toHaveValue('留下来的，还在写');
  await button(form, '保存').click();
  await button(expiry(page), '取消').click();
  const other = await context.newPage();
  await other.goto(qmc.url);
  await logIn(other, qmc, 'clerk');
  await expect(other).toHaveTitle(/^首页/);
  await button(form, '保存').click();
  await expect(rows(page).first()).toContainText('留下来的');
});

test('logging out in one window ends the others and forgets everything; logging in leads them all on', async ({
  page,
  context,
  qmc,
}) => {
  await signIn(page, qmc);
  const other = await context.newPage();
  await other.goto(`${qmc.url}/enterprise/list`);
  await beginEnterprise(other, '另一窗口的草稿');
  await signOut(page);
  await expect(other).toHaveURL(`${qmc.url}/login`);
  expect([await storage(page), await storage(other)]).toEqual(['[{},{}]', '[{},{}]']);
  await logIn(page, qmc, 'clerk');
  await expect(other.getByRole('heading', { name: '示例专员，您好' })).toBeVisible();
});

test('a window never carries on as one user after another has signed in beside it', async ({
  page,
  context,
  qmc,
}) => {
  await signIn(page, qmc, '/dict');
  await expect(rows(page).first()).toContainText('启用');
  await signIn(await context.newPage(), qmc, undefined, 'clerk');
  await expect(page.getByRole('heading', { name: '示例专员，您好' })).toBeVisible();
  await expect(tabs(page)).toHaveText(['首页']);
});

test('a form that one window has open is offered in another only once that window has gone', async ({
  page,
  context,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list');
  await beginEnterprise(page, '正在那边写');
  const other = await context.newPage();
  await other.goto(`${qmc.url}/enterprise/list`);
  await expect(rows(other)).toHaveCount(20);
  await expect(other.getByRole('alert')).toHaveCount(0);
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('about:blank');
  await expect(other.getByRole('alert')).toContainText('正在那边写');
});

test('the expiry dialog goes by itself when its user signs in in another window', async ({
  page,
  context,
  qmc,
}) => {
  await signIn(page, qmc);
  expire(qmc);
  await expect(expiry(page)).toBeVisible();
  await signIn(await context.newPage(), qmc);
  await expect(expiry(page)).toBeHidden();
  await openFromMenu(page, '业务管理', '认证企业管理');
  await expect(rows(page)).toHaveCount(20);
});

test('a page that is slow to start does not come up as a user who has since been replaced', async ({
  page,
  context,
  qmc,
}) => {
  const deliver = await holdCalls(page, '**/assets/console.*.js');
  await keepSignedIn(page, qmc);
  await page.goto(`${qmc.url}/dict`, { waitUntil: 'commit' });
  await signIn(await context.newPage(), qmc, undefined, 'clerk');
  deliver();
  await expect(page.getByRole('heading', { name: '示例专员，您好' })).toBeVisible();
});

test("a refusal shows as 提示 for five seconds, and a proxy's HTTP 400 counts as an expiry", async ({
  page,
  qmc,
}) => {
  await page.clock.install();
  await signIn(page, qmc, '/branch');
  await button(rows(page).first(), /^删除/).click();
  await button(page.getByRole('dialog'), '删除').hover();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await button(page.getByRole('dialog'), '删除').click();
  const notice = page.getByRole('alert').filter({ hasText: /提示分支机构.*会员记录.*不能删除/ });
  await expect(notice).toBeAttached();
  await page.clock.runFor(4800);
  await expect(notice).toBeVisible();
  await page.clock.runFor(700);
  await page.clock.resume();
  await expect(notice).toBeHidden();
  await page.route('**/selectList', (route) => route.fulfill({ status: 400, body: 'Bad Request' }));
  await page.getByRole('searchbox').press('Enter');
  await expect(expiry(page)).toBeVisible();
});

test('typing keeps a session from ending as idle; polling and the refetches that it sets off do not', async ({
  page,
  qmc,
}) => {
  await blockSockets(page);
  await page.clock.install();
  await Promise.all([page.waitForResponse('**/stayActive'), signIn(page, qmc, '/setting')]);
  await page.getByLabel('系统名称').focus();
  const long = new Date(Date.now() - 25 * 60_000).toISOString();
  qmc.sql('update session set seen_at = ?', long);
  await page.clock.setSystemTime(Date.now() + 25 * 60_000);
  await qmc.api('/api/systemManage/setting/update', { changes: { title: '别人改的' } });
  await expect(page.getByLabel('系统名称')).toHaveValue('别人改的');
  await expect(page).toHaveTitle(/别人改的$/);
  // This write queues behind any that the page's calls have caused.
  await qmc.api('/api/systemManage/setting/update', { changes: {} });
  expect(qmc.sql('select * from session')[0].seen_at).toBe(long);

  await page.keyboard.type('a');
  await expect.poll(() => qmc.sql('select * from session')[0].seen_at).not.toBe(long);
});
