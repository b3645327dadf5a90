import { expectAccessible } from '../support/accessibility';
import { beginEnterprise, button, captchaAnswer, fill, fromUserMenu, rows, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES } from '../support/qmc';

/** Shows each kind of page in turn, and calls `inspect` once it has settled. */
async function tour(page, qmc, inspect) {
  const look = async (name) => {
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState !== 'running'),
    );
    await inspect(name);
  };
  // The form is left unsaved.
  page.on('dialog', (question) => question.accept());
  await page.goto(qmc.url);
  await captchaAnswer(page, qmc);
  await look('login');
  await signIn(page, qmc);
  await expect(page.getByRole('link', { name: /企业总数/ })).toBeVisible();
  await look('dashboard');
  for (const [name, open] of [
    ['search', () => button(page, /^搜索/).click()],
    ['通知', () => button(page, /^通知/).click()],
    ['settings', () => fromUserMenu(page, '布局设置')],
  ]) {
    await open();
    await expect(page.getByRole('dialog')).toContainText(/页面|API 令牌|深色模式/);
    await look(name);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  for (const path of ['/user/center', '/dict', '/enterprise/list?blank=remark&from.createdAt=2001-01-01']) {
    await page.goto(qmc.url + path);
    await expect(rows(page).first()).toBeVisible();
    await look(path);
  }
  const form = await beginEnterprise(page, '检查');
  await fill(form, { 注册号: '1', 地址: '某处' });
  await expect(form.getByText(/13 位或 15 位/)).toBeVisible();
  await look('form');
  for (const [path, text] of [
    [`/evaluator/list?open=${qmc.sql('select id from evaluator')[0].id}`, '注册信息'],
    ['/member?import=new', '点击选择文件'],
    [`/invoice/reimburseManage?open=${qmc.sql('select id from reimbursement')[0].id}`, '审批记录'],
  ]) {
    await page.goto(qmc.url + path);
    await expect(page.getByRole('dialog')).toContainText(text);
    await look(path);
  }
  const [{ id: noticeId }] = qmc.sql('select id from notice order by id');
  for (const [path, text] of [
    ['/platform/role?open=operations', '数据范围：'],
    ['/menu', '用户与权限'],
    ['/audit1', '读取不等于查验'],
    [`/notice/edit?id=${noticeId}`, '开始受理'],
    [`/notice/detail?id=${noticeId}`, '示例协会官网 ›'],
    ['/notice/thisList', '取消置顶'],
    ['/statistics', '按所在地区'],
    ['/monitor', '平均响应时间'],
    ['/backup', '还没有定时备份'],
    ['/apiReference?keyword=enterprise/add', 'creditCode'],
  ]) {
    await page.goto(qmc.url + path);
    await expect(page.getByRole('main')).toContainText(text);
    await look(path);
  }
  await page.goto(`${qmc.url}/add`);
  await button(page, '手工录入').click();
  await look('/add');
  await page.goto(`${qmc.url}/deploy?remote=${ENTERPRISES}`);
  await expect(page.getByRole('region', { name: '发布历史' })).toContainText('上线');
  await look('/deploy');
  await button(page.locator(`[data-deploy="${ENTERPRISES}"]`), '回滚').click();
  await expect(button(page, '确认回滚')).toBeEnabled();
  await look('rollback');
}

for (const darkMode of [false, true]) {
  test(`axe finds no serious violation, in the ${darkMode ? 'dark' : 'light'}`, async ({ page, qmc }) => {
    test.slow();
    await qmc.token();
    await page.addInitScript(
      (dark) => (localStorage.settings = JSON.stringify({ darkMode: dark })),
      darkMode,
    );
    await tour(page, qmc, (name) => expectAccessible(page, name));
  });
}

test('nothing overflows at 375 px', async ({ page, qmc }) => {
  await qmc.token();
  await page.setViewportSize({ width: 375, height: 667 });
  await tour(page, qmc, async (name) => {
    const overflowing = await page.evaluate(() => {
      const isScrolledOrHidden = (element) =>
        element.closest(
          '.ant-table-content, .tab-strip ul, .ant-tabs-nav-wrap, [role=group][aria-label=视图]',
        ) || !element.checkVisibility({ visibilityProperty: true });
      const beyond = [...document.body.querySelectorAll('*')].filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        return width > 0 && (left < -1 || right > innerWidth + 1) && !isScrolledOrHidden(element);
      });
      return [
        document.documentElement.scrollWidth,
        ...beyond.slice(0, 3).map((element) => element.outerHTML.slice(0, 120)),
      ];
    });
    expect.soft(overflowing, name).toEqual([375]);
  });
});

test('a record is edited from the keyboard alone, and the focus returns to its row', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list');
  await expect(rows(page)).toHaveCount(20);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('searchbox')).toBeFocused();
  const edit = button(rows(page).nth(9), /^编辑/);
  await edit.press('Enter');
  await expect(page.getByRole('dialog').getByLabel('企业名称')).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type('改');
  await page.keyboard.press('Enter');
  await expect(rows(page).nth(9)).toContainText('公司改');
  await expect(edit).toBeFocused();
});
