import {
  addPages,
  beginEnterprise,
  button,
  cookie,
  expect,
  fromUserMenu,
  rows,
  sidebar,
  signIn,
  tab,
  test,
} from '@qmc/e2e';

const panel = (page) => page.getByRole('dialog', { name: '系统布局设置' });
const aside = (page) => page.getByRole('complementary', { includeHidden: true });

async function closePanel(page) {
  await page.mouse.click(600, 500);
  await expect(panel(page)).toBeHidden();
}

test('the layout has the specified sizes, and the sidebar keeps its state in a cookie', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/404');
  await expect(aside(page)).toHaveCSS('width', '205px');
  await expect(page.getByRole('navigation', { name: '页签' })).toHaveCSS('height', '34px');
  expect([
    (await page.getByRole('banner').boundingBox()).height,
    await page.getByRole('main').boundingBox(),
  ]).toMatchObject([94, { y: 94, height: 768 - 94 - 33 }]);
  await button(page, '收起侧边菜单').click();
  await page.reload();
  await expect(aside(page)).toHaveCSS('width', '54px');
  expect((await cookie(page, 'sidebarStatus')).value).toBe('0');
  await sidebar(page).getByRole('menuitem').first().hover();
  await expect(page.locator('.ant-tooltip')).toHaveCSS('max-width', '30%');
  await sidebar(page).getByRole('menuitem', { name: '认证管理' }).hover();
  await page.getByRole('menuitem', { name: '认证企业管理' }).click();
  await expect(rows(page)).toHaveCount(20);
  await button(page, '展开侧边菜单').click();
  expect((await cookie(page, 'sidebarStatus')).value).toBe('1');
});

test('the settings panel changes the layout, closes on a click outside, and is remembered', async ({
  page,
  qmc,
}) => {
  addPages(qmc, 2);
  await signIn(page, qmc, '/enterprise/list');
  await button(page, '管理员').click();
  await expect(page.locator('.ant-dropdown').getByRole('menuitem')).toHaveText([
    '布局设置',
    '个人中心',
    '退出登录',
  ]);
  await page.getByRole('menuitem', { name: '布局设置' }).click();
  await expect(panel(page)).toHaveCSS('width', '260px');
  for (const name of ['显示页签', '固定头部', '显示 Logo', '菜单只展开一组', '显示页脚']) {
    await expect(panel(page).getByRole('switch', { name })).toBeChecked();
    await panel(page).getByRole('switch', { name }).click();
  }
  await closePanel(page);
  await page.reload();

  await expect(rows(page)).toHaveCount(20);
  for (const gone of [
    page.getByRole('navigation', { name: '页签' }),
    aside(page).getByRole('heading'),
    page.getByRole('contentinfo'),
  ])
    await expect(gone).toBeHidden();
  expect((await page.getByRole('main').boundingBox()).y).toBe(60);
  await sidebar(page).getByText('许多页面').click();
  await expect(sidebar(page).getByRole('link')).toContainText(['认证企业管理', '页面1', '页面2']);
  await rows(page).last().scrollIntoViewIfNeeded();
  await expect(page.getByRole('banner')).not.toBeInViewport();
});

test('the colour picker offers the presets and any other colour, and keeps it for a year', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list');
  await expect(button(page, '新增企业')).toHaveCSS('background-color', 'rgb(0, 140, 255)');
  await button(page, '主题颜色').click();
  const swatches = page.getByRole('group', { name: '主题颜色' }).locator('[aria-pressed]');
  expect(
    await swatches.evaluateAll((all) =>
      all.map(({ style }) =>
        style.background
          .match(/\d+/g)
          .map((n) => Number(n).toString(16).padStart(2, '0'))
          .join(''),
      ),
    ),
  ).toEqual(['008cef', '000000', 'ff6600', 'ffcc33', 'ff33cc', '006633', '3399cc', 'f5222d']);
  await page.getByLabel('自定义').fill('#663399');
  await page.reload();
  await expect(button(page, '新增企业')).toHaveCSS('background-color', 'rgb(102, 51, 153)');
  expect(Math.round(((await cookie(page, 'theme')).expires - Date.now() / 1000) / 86_400)).toBe(365);
});

test("colour, dark mode, size and locale reach a remote's open dialog and its date picker", async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list');
  const form = await beginEnterprise(page, '换主题');
  await expect(button(form, '保存')).toHaveCSS('height', '28px');
  await fromUserMenu(page, '布局设置');
  await button(panel(page), '橙色').click();
  await panel(page).getByText('大', { exact: true }).click();
  await expect(button(form, '保存')).toHaveCSS('background-color', 'rgb(255, 102, 0)');
  await panel(page).getByRole('switch', { name: '深色模式' }).click();
  await closePanel(page);

  await expect(button(form, '保存')).toHaveCSS('height', '40px');
  await expect(form.locator('.ant-modal-container')).toHaveCSS('background-color', 'rgb(31, 31, 31)');
  await form.locator('.ant-picker').click();
  const calendar = page.locator('.ant-picker-panel-container');
  await expect(calendar).toHaveCSS('background-color', 'rgb(31, 31, 31)');
  await expect(calendar).toContainText(/\d+年\d+月一二三四五六日/);
  await calendar.getByText('今天').click();
  await expect(form.getByLabel('成立日期')).toHaveValue(/^\d{4}-\d\d-\d\d$/);
  await button(form, '保存').click();
  await expect(form).toBeHidden();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(button(page, '新增企业')).toHaveCSS('height', '40px');
  expect((await cookie(page, 'size')).value).toBe('large');
});

test('a list that was closed while the theme changed looks as it does after a reload', async ({
  page,
  qmc,
}) => {
  const looks = () =>
    page.locator('[data-remote] *').evaluateAll((all) =>
      all.map((element) => {
        const { color, backgroundColor, borderColor, fontSize, padding } = getComputedStyle(element);
        return [element.tagName, color, backgroundColor, borderColor, fontSize, padding].join(' ');
      }),
    );
  await signIn(page, qmc, '/enterprise/list');
  await expect(rows(page)).toHaveCount(20);
  await tab(page, '首页').click();
  await fromUserMenu(page, '布局设置');
  await button(panel(page), '橙色').click();
  await panel(page).getByRole('switch', { name: '深色模式' }).click();
  await closePanel(page);
  await tab(page, '认证企业管理').click();
  // antd dims the orange for the dark.
  await expect(button(page, '新增企业')).toHaveCSS('background-color', 'rgb(220, 90, 3)');
  await expect(rows(page)).toHaveCount(20);
  await expect(page.locator('.ant-spin-spinning, .progress-bar').filter({ visible: true })).toHaveCount(0);
  const kept = await looks();
  await page.reload();
  await expect.poll(looks).toEqual(kept);
});

test("a row's actions all answer the pointer alike", async ({ page, qmc }) => {
  await signIn(page, qmc, '/evaluator/list');
  for (const name of [/^编辑/, /^更多操作/]) {
    const action = button(rows(page), name).first();
    await action.hover();
    await expect(action).toHaveCSS('text-decoration-line', 'underline');
  }
});

test('stored preferences that are nonsense are ignored', async ({ page, context, qmc }) => {
  await context.addCookies(
    Object.entries({ theme: 'url(x)', size: '%E5' }).map(([name, value]) => ({ name, value, url: qmc.url })),
  );
  await page.addInitScript(() => {
    Object.assign(localStorage, {
      settings: '{"tagsView":"no"}',
      topMenuDefault: 'gone',
      'qmc.draft.1': '{',
    });
    sessionStorage['qmc.tabs'] = '[null,1,{"fullPath":"/gone"}]';
  });
  await signIn(page, qmc, '/enterprise/list');
  await expect(button(page, '新增企业')).toHaveCSS('background-color', 'rgb(0, 140, 255)');
  await expect(page.getByRole('navigation', { name: '页签' }).getByRole('link')).toHaveCount(2);
});

test('full screen toggles, or warns where the browser cannot do it', async ({ page, qmc }) => {
  await signIn(page, qmc);
  await button(page, '全屏').click();
  await button(page, '退出全屏').click();
  await page.evaluate(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
  await button(page, '全屏').click();
  await expect(page.getByRole('alert')).toHaveText('您的浏览器不支持全屏');
});

test('the footer links to both registers, on the login page too, and the command changes it at once', async ({
  page,
  qmc,
}) => {
  const expectFooter = async (text, code) => {
    await expect(page.getByRole('contentinfo')).toContainText(text);
    const addresses = await page
      .getByRole('contentinfo')
      .getByRole('link')
      .evaluateAll((links) => links.map(({ href }) => href));
    expect(addresses).toEqual([
      `https://beian.mps.gov.cn/#/query/webSearch?code=${code}`,
      'https://beian.miit.gov.cn/',
    ]);
  };
  await page.goto(qmc.url);
  await expectFooter('示例质量协会', '00000000000000');
  await signIn(page, qmc);
  await qmc.succeed(['footer', '--text', '<b>新协会</b>', '--police', '示公网安备 ９９999999999999 号']);
  await expectFooter('<b>新协会</b>', '99999999999999');
});

test('below 992 px the sidebar is closed, lies over the page, and closes on navigation', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc);
  await page.setViewportSize({ width: 992, height: 768 });
  await expect(button(page, '全屏')).toBeVisible();
  await page.setViewportSize({ width: 991, height: 768 });
  for (const gone of [sidebar(page), button(page, '全屏'), button(page, '主题颜色')])
    await expect(gone).toBeHidden();
  await expect(aside(page)).toHaveCSS('transition-duration', '0s');

  await button(page, '展开侧边菜单').click();
  await expect(sidebar(page)).toBeVisible();
  await page.mouse.click(800, 400);
  await expect(sidebar(page)).toBeHidden();
  await button(page, '展开侧边菜单').click();
  await sidebar(page).getByRole('link', { name: '认证企业管理' }).click();
  await expect(sidebar(page)).toBeHidden();
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(sidebar(page)).toBeVisible();

  await test.step('a hidden page keeps its device until it is seen again', async () => {
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, value);
    await hide(true);
    await page.setViewportSize({ width: 600, height: 768 });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expect(page.locator('.layout')).toHaveAttribute('data-device', 'desktop');
    await hide(false);
    await expect(page.locator('.layout')).toHaveAttribute('data-device', 'mobile');
  });
});

for (const [reducedMotion, slides] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with the system's reduced motion at ${reducedMotion}, a form opens ready for typing and saves`, async ({
    page,
    qmc,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await signIn(page, qmc, '/enterprise/list');
    await expect(rows(page)).toHaveCount(20);
    await page.evaluate(() =>
      addEventListener('animationstart', ({ target }) => (window.slid ||= target.matches('.ant-modal'))),
    );
    await button(page, '新增企业').click();
    await expect(page.getByRole('dialog').getByLabel('企业名称')).toBeFocused();
    await expect.poll(() => page.evaluate(() => window.slid === true)).toBe(slides);
    await page.keyboard.type('动画公司');
    await page.keyboard.press('Enter');
    await expect(rows(page).first()).toContainText('动画公司');
  });
}
