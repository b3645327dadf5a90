import { gzipSync } from 'node:zlib';
import { button, dialogNamed, expect, expectAccessible, fill, go, rows, signIn, test } from '@qmc/e2e';

const QUALITY = '/api/qualityManage';
const MOST_BYTES = 20_000;

async function confirm(page, label) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('from an empty store to a visitor who finds a notice and a certificate, without scripts', async ({
  page,
  browser,
  install,
}) => {
  const qmc = await install().start();
  await signIn(page, qmc, '/platform');
  await button(page, '新增平台').click();
  await fill(dialogNamed(page), {
    平台名称: '示例协会',
    平台标识: 'www',
    网址: 'https://www.example.com',
    联系邮箱: 'office@example.com',
    'ICP 备案号': '示ICP备1号',
  });
  await button(dialogNamed(page), '保存').click();
  const columns = dialogNamed(page, '示例协会的栏目');
  await button(columns, '新增栏目').click();
  await fill(dialogNamed(page, /新增栏目/), { 栏目名称: '通知公告' });
  await button(dialogNamed(page, /新增栏目/), '保存').click();
  await button(columns, '添加章程').click();
  await expect(columns.getByRole('row', { name: /章程 单页/ })).toBeVisible();
  await confirm(page, '关闭');

  await go(page, '/notice/create');
  await page.getByRole('textbox', { name: '标题' }).fill('春季培训');
  await page.getByRole('textbox', { name: '正文' }).fill('请在三月前报名');
  await button(page, '发布').click();
  await page.getByRole('checkbox', { name: '示例协会' }).check();
  await button(page, '保存').click();
  await button(dialogNamed(page, /发布通知/), '发布').click();
  await expect(page.getByRole('group', { name: '投放' }).getByText('展示中')).toBeVisible();

  // Other journeys issue on screen.
  const { id: schemeId } = await qmc.api(`${QUALITY}/scheme/add`, {
    name: '示例评价',
    levels: '一级',
    termMonths: 36,
    numberPattern: 'SL-{序号4}',
  });
  const { id: enterpriseId } = await qmc.api(`${QUALITY}/enterprise/add`, { name: '青岚示例有限公司' });
  await qmc.api(`${QUALITY}/certificate/add`, { schemeId, enterpriseId, level: '一级', reason: '通过' });

  await go(page, '/platform');
  const take = async (action) => {
    await button(rows(page), /^更多/).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await take('网站设置');
  await button(dialogNamed(page), '红').click();
  await button(dialogNamed(page), '上移证书查询').click();
  await confirm(page, '保存');
  const [preview] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: /^预览网站/ }).click(),
  ]);
  await expect(preview.getByRole('link', { name: '春季培训' })).toBeVisible();
  await preview.close();
  await take('开通网站');
  await confirm(page, '开通网站');
  await button(page, '设置对外接口').click();
  await page.getByRole('switch').click();
  await confirm(page, '保存');

  const context = await browser.newContext({ javaScriptEnabled: false });
  const visitor = await context.newPage();
  await visitor.goto(qmc.url + (await page.getByRole('link', { name: /^打开网站/ }).getAttribute('href')));
  const menu = visitor.getByRole('navigation', { name: '主导航' });
  await expect(menu.getByRole('link')).toHaveText(['首页', '通知公告', '证书查询']);
  await expect(menu).toHaveCSS('background-color', 'rgb(181, 18, 27)');
  await expect(visitor.getByRole('link', { name: '示ICP备1号' })).toBeVisible();
  await visitor.getByRole('searchbox', { name: '站内搜索' }).fill('报名');
  await visitor.keyboard.press('Enter');
  await visitor.getByRole('link', { name: '春季培训' }).click();
  await expect(visitor.getByRole('article')).toContainText('请在三月前报名');
  await menu.getByRole('link', { name: '证书查询' }).click();
  await visitor.getByRole('searchbox', { name: /证书编号/ }).fill('青岚');
  await button(visitor, '查询').click();
  await visitor.getByRole('link', { name: 'SL-0001' }).click();
  await expect(visitor.getByText('本证书现行有效')).toBeVisible();
  // One screenshot holds it all.
  await expect(visitor.getByRole('definition').last()).toBeInViewport();
  await context.close();
});

test("each kind of page of the demo's site is light and accessible, and fits a phone", async ({
  page,
  qmc,
}) => {
  const root = `${qmc.url}/outlet/web/www/`;
  const [{ number }] = qmc.sql('select number from certificate');
  const kinds = new Map(
    ['', 'search?q=评审', `certificates?q=${number}`, 'nowhere'].map((path) => [path, root + path]),
  );
  kinds.set(
    'with a cover',
    `${root}notices/${qmc.sql(`select notice_id as id from edition_file where picture = 'cover'`)[0].id}`,
  );
  let heaviest = 0;
  for (const [kind, address] of kinds) {
    await page.setViewportSize({ width: 1366, height: 768 });
    heaviest = Math.max(heaviest, gzipSync(await (await page.goto(address)).body()).length);
    await expectAccessible(page, kind);
    await page.setViewportSize({ width: 360, height: 640 });
    expect([kind, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([kind, 360]);
    for (const link of await page.locator('a').evaluateAll((links) => links.map(({ href }) => href))) {
      const next = link.slice(root.length).replace(/[\da-f-]{36}/, 'id');
      if (link.startsWith(root) && !/file|[#?.]/.test(next) && !kinds.has(next)) kinds.set(next, link);
    }
  }
  expect([...kinds.keys()]).toEqual(
    expect.arrayContaining(['notices/id', 'certificates/id', 'approved-lists/id', 'magazines/id', 'experts']),
  );
  console.log(`The heaviest of ${kinds.size} kinds of page is ${heaviest} bytes with gzip`);
  expect(heaviest).toBeLessThanOrEqual(MOST_BYTES);
});

test("the banners' arrows go round from the keyboard", async ({ page, qmc }) => {
  await page.goto(`${qmc.url}/outlet/web/www/`);
  await page.getByRole('link', { name: '下一张' }).first().focus();
  for (const name of ['示例会员大会', '示例质量月活动']) {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('img', { name })).toBeInViewport({ ratio: 0.99 });
  }
});

test('the start prints the address of a site, whose wide table scrolls on a phone and fits on paper', async ({
  page,
  qmc,
}) => {
  const [, root] = /The public site: (\S+)/.exec(qmc.server.output);
  const [{ id }] = qmc.sql(`select id from notice where title like '%评审员继续教育%'`);
  const row = `<tr>${'<td><p>青岚示例精密机械 20260001</p></td>'.repeat(12)}</tr>`;
  qmc.sql(
    'update notice_edition set body = ? where notice_id = ?',
    `<table><tbody>${row}</tbody></table>`,
    id,
  );
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${root}notices/${id}?wide`);
  const table = page.getByRole('group', { name: '表格' });
  const hidden = (part) => part.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  expect(await hidden(table)).toBeGreaterThan(0);
  expect(await hidden(page.locator('html'))).toBe(0);
  // A4 within its margins.
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  expect([await hidden(table), await hidden(page.locator('html'))]).toEqual([0, 0]);
});
