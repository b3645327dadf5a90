import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import {
  button,
  choose,
  demoPassword,
  download,
  expect,
  fill,
  fromTabMenu,
  openFromMenu,
  ROOT,
  rows,
  signIn,
  submitLogin,
  tab,
  test,
} from '@qmc/e2e';
import fc from 'fast-check';
import { PNG_HEX, WORD, WPS } from './word-clipboard';

const API = '/api/publishManage';

const body = (page) => page.getByRole('textbox', { name: '正文' });
const preview = (page) => page.locator('iframe[title="通知预览"]:visible').contentFrame();
const saved = (page) => expect(page.getByRole('main').getByRole('status')).toContainText('已自动保存');
const idOf = (qmc, title) => qmc.sql('select id from notice where title like ?', `%${title}%`)[0].id;
const draftOf = (qmc, title) => qmc.api(`${API}/notice/draft`, { id: idOf(qmc, title) });

async function confirm(page, label) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

function paste(page, clipboard) {
  return body(page).evaluate((element, types) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(types)) clipboardData.setData(type, text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, clipboard);
}

test('an editor writes a notice, a reviewer publishes it, and a correction waits for its own turn', async ({
  page,
  colleague,
  qmc,
}) => {
  await signIn(page, qmc, '/notice/create', 'editor');
  await expect(body(page)).toBeVisible();
  const hint = () =>
    body(page).evaluate(({ firstChild }) => getComputedStyle(firstChild, '::before').content);
  await expect.poll(hint).toContain('在这里写正文');
  await body(page).pressSequentially('a');
  await expect.poll(hint).toBe('none');
  await page.keyboard.press('Backspace');
  await page.getByRole('textbox', { name: '标题' }).fill('春季培训');
  await page.keyboard.press('Enter');
  await expect(body(page)).toBeFocused();
  await choose(page, page.getByRole('combobox', { name: '段落样式' }), '一级标题');
  await expect(body(page)).toBeFocused();
  await page.keyboard.type('日程\n');
  await button(page, '插入表格').click();
  await page.keyboard.type('日期');
  await page.keyboard.press('Tab');
  await page.keyboard.type('地点');
  await fill(page, { 文号: '示协9号' });
  const text = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('单位：') });
  const attachments = page.getByRole('group', { name: '附件' });
  await attachments.locator('input').setInputFiles([text('报名表.txt'), text('旧表.txt')]);
  await button(attachments, '删除 旧表.txt').click();
  await Promise.all([page.waitForRequest('**/api/fileManage/notice/delectFile'), confirm(page, '删除')]);
  await saved(page);

  await page.reload();
  await expect(body(page).getByRole('heading', { level: 2 })).toHaveText('日程');
  await expect(attachments.getByRole('link')).toHaveText(['报名表.txt']);
  await button(page, '预览').click();
  await expect(preview(page).getByRole('columnheader')).toHaveText(['日期', '地点', '']);
  await page.getByText('手机', { exact: true }).click();
  await expect
    .poll(() =>
      preview(page)
        .locator('html')
        .evaluate(() => innerWidth),
    )
    .toBe(375);
  await button(page.getByRole('dialog'), '关闭').click();

  await button(page, '送审').click();
  await page.getByRole('checkbox', { name: '华东', exact: true }).check();
  await choose(page, page.getByRole('combobox', { name: '示例华东服务站的栏目' }), '地方动态');
  await button(page, '保存').click();
  await button(page.getByRole('dialog', { name: '送审通知“春季培训”' }), '送审').click();
  await expect(page.getByRole('group', { name: '投放' }).getByRole('listitem')).toHaveText([
    '示例协会官网 › 通知公告',
    '示例华东服务站 › 地方动态',
  ]);
  await expect(button(page, '取消送审')).toBeVisible();

  await signIn(colleague, qmc, undefined, 'reviewer');
  await colleague.getByRole('link', { name: /待审核的通知/ }).click();
  await button(colleague, '审核 春季培训').click();
  await expect(preview(colleague).getByRole('heading', { level: 1 })).toHaveText('春季培训');
  await button(colleague, '发布').click();
  await confirm(colleague, '发布');

  const shared = await page.getByRole('link', { name: '/outlet/web/east/' }).getAttribute('href');
  await button(page, '编辑').click();
  await page.getByRole('textbox', { name: '标题' }).fill('春季培训（改期）');
  await saved(page);
  await expect(page.getByRole('alert')).toContainText('各平台仍显示上次发布的内容');
  await colleague.context().clearCookies();
  await colleague.goto(shared);
  await expect(colleague).toHaveTitle('春季培训 - 示例华东服务站');
  const file = await download(colleague, colleague.getByRole('link', { name: '报名表.txt' }));
  expect([file.name, String(file.content)]).toEqual(['报名表.txt', '单位：']);
});

test('text from Word and WPS comes out clean, with its pictures uploaded or counted as lost', async ({
  page,
  qmc,
}) => {
  await page.clock.install();
  await signIn(page, qmc, '/notice/create');
  await body(page).click();
  await paste(page, WORD);
  await expect(body(page).locator('img[src^="/api/"]')).toBeVisible();
  await body(page).press('Control+End');
  await paste(page, WPS);
  await expect(page.getByText('有 2 张图片没能随文字粘贴')).toBeVisible();
  await saved(page);

  const stored = await draftOf(qmc, '无标题');
  const [src] = /\/api\/[^"]+/.exec(stored.body);
  expect(stored.body.replaceAll(/<\/?tbody>| target="[^>]+/g, '').split(/(?<=<\/(?:h2|ul|table)>)/)).toEqual([
    '<h2 style="text-align:center">会议安排</h2>',
    '<p style="text-indent:2em">请<strong>准时</strong>参会。</p><p>一、报到</p><ul><li><p>带证件</p></li><li><p>带材料</p></li></ul>',
    '<table><tr><td colspan="2"><p>日程</p></td></tr><tr><td><p>上午</p></td><td><p></p></td></tr></table>',
    `<img src="${src}" alt="" /><p style="text-indent:2em">特此通知。</p>` +
      '<p>1. <strong>见</strong><a href="https://www.example.com/a"><strong>网站</strong></a><strong>和别处</strong></p>' +
      '<p style="text-align:right">示例协会</p>',
  ]);
  const picture = await fetch(qmc.loopback + src, { headers: { 'Authentication-Token': await qmc.token() } });
  expect(Buffer.from(await picture.arrayBuffer()).toString('hex')).toBe(PNG_HEX);

  // A picture that is copied into another notice becomes that one's own, even if the first try fails.
  await button(page, '存为草稿，另写一篇').click();
  await expect(body(page)).toHaveText('');
  await page.getByRole('textbox', { name: '标题' }).fill('另一篇');
  await page.route('**/addPicture', (route) => route.abort(), { times: 3 });
  await paste(page, { 'text/html': `<img src="${src}" data-pm-slice="0 0 []">` });
  await expect(async () => {
    await page.clock.fastForward(10_000);
    await expect(body(page).locator(`img[src^="/api/"]:not([src="${src}"])`)).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await saved(page);
  expect((await draftOf(qmc, '另一篇')).body).toContain('<img');
});

test('nested bullets, named styles, header rows and overflowing cells are pasted as they looked', async ({
  page,
  qmc,
}) => {
  const cells = (...texts) => `<tr>${texts.map((text) => `<td><p>${text}</p></td>`).join('')}</tr>`;
  const right = {
    'nested-bullets':
      '<ul><li><p>申请材料</p><ul><li><p>营业执照</p></li><li><p>申请表</p></li></ul></li><li><p>缴费凭证</p></li></ul>',
    'style-by-class':
      '<p style="text-align: center;"><strong>关于举办培训的通知</strong></p>' +
      '<p style="text-indent: 2em;">现将有关事项通知如下。</p><p style="text-align: right;">2025年3月12日</p>',
    'header-row': cells('<strong>序号</strong>', '<strong>单位</strong>') + cells('1', '青梧<br>协会'),
    'excel-overflow': cells('单位', '电话') + cells('杭州青梧精密机械有限公司', '0571-88880001'),
  };
  const scales = fc.sample(fc.integer({ min: 75, max: 150 }), { seed: 19, numRuns: 3 }).map((n) => n / 100);
  await signIn(page, qmc, '/notice/create');
  for (const [name, expected] of Object.entries(right)) {
    const html = await readFile(join(import.meta.dirname, `pastes/${name}.html`), 'utf8');
    // As it is, and with other measurements.
    for (const factor of [1, 0.75, 1.5, ...scales]) {
      await body(page).press('Control+A');
      await body(page).press('Delete');
      await paste(page, {
        'text/html': html.replace(/\d+(?=pt)|(?<=width=)\d+/g, (n) => String(n * factor)),
      });
      const shown = (await body(page).innerHTML()).replace(
        /^.*<tbody>|<\/tbody>.*| (colspan|rowspan|colwidth)="\d+"|<p><br class="[^"]+"><\/p>$/g,
        '',
      );
      expect(shown, name).toBe(expected);
    }
  }
});

test('a save that fails or meets a newer one loses nothing', async ({ page, qmc }) => {
  const id = idOf(qmc, '办公时间');
  await signIn(page, qmc, `/notice/edit?id=${id}`);
  await page.route('**/notice/save', (route) => route.abort(), { times: 3 });
  await body(page).fill('断网时写的');
  await button(page.getByRole('main'), '重试').click();
  await saved(page);
  const { revision, body: first } = await draftOf(qmc, '办公时间');
  expect(first).toContain('断网时写的');

  await qmc.api(`${API}/notice/save`, { id, revision, body: '<p>别人的</p>', source: '别人的' });
  await body(page).fill('我的');
  await button(page, '用我的覆盖').click();
  expect((await draftOf(qmc, '办公时间')).body).toBe('<p>别人的</p>');
  await confirm(page, '覆盖');
  await saved(page);
  expect(await draftOf(qmc, '办公时间')).toMatchObject({
    body: expect.stringContaining('我的'),
    notice: { source: '示例质量协会' },
  });

  // A 文号 that is taken holds nothing else back.
  const numbers = qmc
    .sql('select number from notice where number is not null order by id')
    .map(({ number }) => number);
  await fill(page, { 文号: numbers[0] });
  await body(page).fill('文号重复时写的');
  await expect.poll(async () => (await draftOf(qmc, '办公时间')).body).toContain('文号重复时写的');
  const next = numbers[0].replace(
    '1号',
    `${numbers.filter((number) => number.startsWith(numbers[0].replace('1号', ''))).length + 1}号`,
  );
  await button(page, `改用 ${next}`).click();
  await expect.poll(async () => (await draftOf(qmc, '办公时间')).notice.number).toBe(next);
  await saved(page);
});

test('typing harms neither a new picture nor itself, and undo and the last words outlast the tab', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/notice/create');
  await page.getByRole('textbox', { name: '标题' }).fill('插图');
  const picture = { name: '图.png', mimeType: 'image/png', buffer: Buffer.from(PNG_HEX, 'hex') };
  await page.getByRole('group', { name: '正文格式' }).locator('input[type=file]').setInputFiles(picture);
  await expect(body(page).locator('img[src^="/api/"]')).toBeVisible();
  await expect(body(page)).toBeFocused();
  await page.keyboard.type('1. 2 * 3 * 4');
  await body(page).locator('img[src]').click();
  await button(page, '图片大小').click();
  await page.getByRole('menuitem', { name: '小', exact: true }).click();
  await saved(page);
  await body(page).locator('p').click();
  await page.keyboard.type('误');
  await saved(page);
  await tab(page, '首页').click();
  await tab(page, '编辑：插图').click();
  await button(page, '撤销').click();
  await fromTabMenu(page, '编辑：插图', '关闭');
  await expect
    .poll(async () => (await draftOf(qmc, '插图')).body)
    .toMatch(/^<img [^>]+ width="160" \/><p>1\. 2 \* 3 \* 4<\/p>$/);
});

test('markup that got past the cleaning still runs nowhere', async ({ page, qmc, offences }) => {
  const id = idOf(qmc, '会费');
  const markup = '<p>正文</p><img src="/none.png" onerror="top.ran = 1"><script>top.ran = 1</script>';
  for (const table of ['notice_draft', 'notice_edition']) qmc.sql(`update ${table} set body = ?`, markup);
  await qmc.api(`${API}/outlet/update`, { enabled: true });
  await signIn(page, qmc, `/notice/detail?id=${id}`);
  await expect(preview(page).getByText('正文')).toBeVisible();
  await button(page, '编辑').click();
  await expect(body(page)).toHaveText('正文');
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await page.goto(`${qmc.url}/outlet/sites/www/notices/${id}/page`);
  await expect(page.getByText('正文')).toBeVisible();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  // The policy's refusals are what is being shown here.
  expect(offences.splice(0).filter((offence) => !offence.startsWith('Executing inline'))).toEqual([]);
});

test("the manual's example lists a new platform's notices from its own origin, and from no other", async ({
  page,
  colleague: visitor,
  qmc,
}) => {
  const [, example] = (await readFile(join(ROOT, 'docs/integrator/outlet.md'), 'utf8')).split(/```(?:html)?/);
  const site = createServer((_request, reply) => {
    reply.setHeader('content-type', 'text/html; charset=utf-8');
    reply.end(example.replace('https://info.example.com', qmc.url).replace('/www/', '/north/'));
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const { port } = site.address();
  try {
    await signIn(page, qmc, '/platform');
    await button(page, '新增平台').click();
    await fill(page.getByRole('dialog'), {
      平台名称: '北方站',
      平台标识: 'north',
      网址: `http://127.0.0.1:${port}`,
    });
    await button(page, '保存').click();
    await button(page, '新增栏目').click();
    await fill(page.getByRole('dialog', { name: /^新增栏目/ }), { 栏目名称: '要闻' });
    await button(page, '保存').click();
    const columns = page.getByRole('dialog', { name: '北方站的栏目' });
    await expect(columns).toContainText('要闻');
    await button(columns, '关闭').click();

    await openFromMenu(page, '信息发布', '投放管理');
    for (const title of [/^投放 .*成果交流会/, /^投放 .*继续教育/, /^投放 .*办公时间/]) {
      await button(page, title).click();
      await page.getByRole('checkbox', { name: '北方站', exact: true }).check();
      await confirm(page, '保存');
    }
    await page.goto(`${qmc.url}/notice/thisList`);
    await page.getByRole('tab', { name: '北方站' }).click();
    await expect(rows(page)).toHaveCount(3);
    await button(page, /^置顶 .*成果交流会/).click();
    await expect(rows(page)).toHaveText([/成果交流会.*展示中 置顶/, /办公时间.*未发布/, /继续教育.*展示中/]);

    await visitor.goto(`http://127.0.0.1:${port}`);
    await expect(visitor.getByRole('link')).toHaveText([/^20\d\d-\d\d-\d\d 关于.*成果交流会/, /继续教育/]);
    await visitor.getByRole('link').first().click();
    await expect(visitor.getByRole('banner')).toHaveText('北方站 › 要闻');
    expect(await visitor.context().cookies()).toEqual([]);

    await visitor.goto(`http://127.0.0.1:${port}`);
    const readable = (code) =>
      visitor.evaluate(
        (address) =>
          fetch(address).then(
            ({ ok }) => ok,
            () => false,
          ),
        `${qmc.url}/outlet/sites/${code}`,
      );
    expect([await readable('north'), await readable('www')]).toEqual([true, false]);
  } finally {
    site.close();
    site.closeAllConnections();
  }
});

test('what is typed after the session has expired is saved after a sign-in over the page', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/notice/create', 'editor');
  await expect(body(page)).toBeVisible();
  qmc.sql(`update session set expires_at = '2000'`);
  await page.getByRole('textbox', { name: '标题' }).fill('过期后写的');
  await button(page, '重新登录').click();
  await expect(page.getByText('您写的内容还在本页')).toBeAttached();
  await submitLogin(page, qmc, 'editor', demoPassword(qmc, 'editor'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, '重试').click();
  await saved(page);
  expect(idOf(qmc, '过期后写的')).toBeDefined();
});
