import {
  beginEnterprise,
  button,
  choose,
  fill,
  holdCalls,
  openFromMenu,
  rows,
  signIn,
  tab,
} from '../support/actions';
import { expect, test } from '../support/fixtures';

const API = '/api/qualityManage/enterprise';
const LIST = '/enterprise/list';
const CODE = '91350100M000100Y43';

const form = (page) => page.getByRole('dialog', { name: /^(新增|编辑)/ });
const stored = async (qmc, keyword) => (await qmc.api(`${API}/selectList`, { keyword })).content;

test('search, filter, sort and page live in the address, and a new search returns to page 1', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, LIST);
  await page.getByRole('columnheader', { name: '企业名称' }).click();
  await expect(rows(page).first()).toContainText('北辰');
  await page.getByRole('listitem', { name: '4', exact: true }).click();
  await expect(rows(page)).toHaveCount(4);
  await expect(page).toHaveURL(/\?sort=name.asc&page=4$/);

  await page.getByRole('searchbox').fill('qinglan');
  await expect(page.getByText('共 6 条')).toBeVisible();
  await choose(page, page.getByLabel('按所属行业筛选'), '制造业');
  await page.reload();
  await expect(rows(page)).toHaveText([/青岚示例电子器件.*制造业/, /青岚示例精密机械.*制造业/]);
  await page.getByRole('searchbox').fill('没有这家');
  await expect(page.getByText('没有符合条件的企业')).toBeVisible();
  await button(page, '重置').click();
  await expect(page.getByText('共 64 条')).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('search waits for the end of a pinyin composition', async ({ page, qmc }) => {
  await page.clock.install();
  await signIn(page, qmc, LIST);
  await page.getByRole('searchbox').focus();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'bei', selectionStart: 3, selectionEnd: 3 });
  await expect(page.getByRole('searchbox')).toHaveValue('bei');
  await page.clock.runFor(2000);
  expect(new URL(page.url()).search).toBe('');
  await keyboard.send('Input.insertText', { text: '北辰' });
  await expect(page.getByText('共 6 条')).toBeVisible();
});

test('mistakes are explained at their fields, and a double click saves once', async ({ page, qmc }) => {
  await signIn(page, qmc, LIST);
  await button(page, '新增企业').click();
  await expect(form(page).getByLabel('企业名称')).toBeFocused();
  await fill(form(page), { 统一社会信用代码: CODE.replace(/3$/, '4'), 成立日期: '2023-02-29' });
  await expect(form(page).getByLabel('统一社会信用代码')).toHaveAccessibleDescription(/校验位不符/);
  await button(page, '保存').click();
  await expect(form(page).getByLabel('企业名称')).toHaveAccessibleDescription('请填写企业名称');
  await expect(form(page).getByLabel('成立日期')).toHaveValue('2023-02-29');
  await expect(form(page).getByLabel('成立日期')).toHaveAccessibleDescription(/不是有效日期/);

  const [other] = await stored(qmc, '');
  const name = '<img src=x onerror=alert(1)>公司';
  await fill(form(page), { 企业名称: name, 统一社会信用代码: other.creditCode, 成立日期: '2001年2月3日' });
  await button(page, '保存').click();
  await expect(form(page).getByLabel('统一社会信用代码')).toHaveAccessibleDescription(
    `统一社会信用代码与企业“${other.name}”重复`,
  );

  await fill(form(page), { 统一社会信用代码: '' });
  await button(page, '保存').dblclick();
  await expect(rows(page).first()).toContainText(name);
  expect(await stored(qmc, 'onerror')).toMatchObject([{ name, foundedOn: '2001-02-03' }]);
});

test('when two people edit one enterprise, the second gets a conflict and keeps what was typed', async ({
  page,
  colleague,
  qmc,
}) => {
  await qmc.api(`${API}/add`, { name: '共同编辑公司' });
  for (const [each, login] of [
    [page, 'admin'],
    [colleague, 'clerk'],
  ]) {
    await signIn(each, qmc, LIST, login);
    await button(each, '编辑 共同编辑公司').click();
  }
  await fill(form(colleague), { 地址: '同事的地址', 联系人: '同事的联系人', 曾用名: '同事的曾用名' });
  await button(colleague, '保存').click();
  await expect(form(colleague)).toBeHidden();

  await fill(form(page), { 地址: '我的地址', 备注: '我的备注', 曾用名: '我的曾用名' });
  await button(page, '保存').click();
  await expect(form(page).getByRole('alert')).toContainText(/已被示例专员修改.*地址同事的地址我的地址/);
  await expect(form(page).getByRole('textbox', { name: '地址' })).toHaveValue('我的地址');
  expect(await stored(qmc, '共同编辑')).toMatchObject([{ address: '同事的地址', remark: null }]);

  await button(page, '曾用名改用现有内容').click();
  await button(page, '保存').click();
  await expect(form(page)).toBeHidden();
  expect(await stored(qmc, '共同编辑')).toMatchObject([
    { address: '我的地址', remark: '我的备注', contact: '同事的联系人', formerNames: '同事的曾用名' },
  ]);
});

test('deleting asks, steps back from an emptied last page, and can be undone', async ({ page, qmc }) => {
  for (let i = 1; i <= 7; i += 1) await qmc.api(`${API}/add`, { name: `待删${i}号公司` });
  await signIn(page, qmc, `${LIST}?keyword=daishan&size=2&page=4`);
  await expect(rows(page)).toHaveCount(1);
  await button(page, /^删除 /).click();
  await button(page.getByRole('dialog'), '删除').click();
  await expect(page).toHaveURL(/page=3/);
  await expect(page.getByText('共 6 条')).toBeVisible();
  await button(page, '撤销').click();
  await expect(page.getByText('共 7 条')).toBeVisible();
});

test('adding the code of a deleted enterprise offers it back, with what was typed', async ({ page, qmc }) => {
  const { id } = await qmc.api(`${API}/add`, { name: '旧名公司', creditCode: CODE, address: '旧址' });
  await qmc.api(`${API}/delete`, { ids: [id] });
  await signIn(page, qmc, LIST);
  await button(page, '新增企业').click();
  await fill(form(page), { 企业名称: '新名公司', 统一社会信用代码: CODE });
  await button(page, '保存').click();
  await button(page, '恢复该企业').click();
  await expect(form(page).getByRole('textbox', { name: '地址' })).toHaveValue('旧址');
  await button(page, '保存').click();
  await expect(form(page)).toBeHidden();
  expect(await stored(qmc, CODE)).toMatchObject([{ id, name: '新名公司', address: '旧址' }]);
});

test('a choice added under 字典管理 reaches a form that is still open, and nothing typed is lost', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, LIST);
  await button(page, '新增企业').click();
  await fill(form(page), { 企业名称: '特大公司' });
  await page.keyboard.press('Escape');
  await button(page, '继续填写').click();

  await openFromMenu(page, '系统管理', '字典管理', '基础数据');
  await button(page, /^企业规模/).click();
  await button(page, '新增字典项').click();
  await expect(form(page)).toHaveAccessibleName('新增字典项（企业规模）');
  await fill(form(page), { 显示名称: '特大型', 字典值: 'huge' });
  await page.keyboard.press('Enter');
  await expect(rows(page).last()).toContainText('特大型');

  await tab(page, '认证企业管理').click();
  await choose(page, form(page).getByLabel('企业规模'), '特大型');
  await button(page, '保存').click();
  await expect(rows(page).first()).toContainText(/特大公司.*特大型/);
});

test('a save while the server is down keeps the form, and works once it is back', async ({ page, qmc }) => {
  await signIn(page, qmc, LIST);
  await button(page, '新增企业').click();
  await fill(form(page), { 企业名称: '断线公司' });
  await qmc.stop();
  await button(page, '保存').click();
  await expect(form(page).getByRole('alert')).toContainText('接口请求失败');
  await qmc.start(['--demo']);
  await button(page, '保存').click();
  await expect(rows(page).first()).toContainText('断线公司');
});

test('a save whose reply is lost adds one record, however often it is tried', async ({ page, qmc }) => {
  await signIn(page, qmc, LIST);
  await beginEnterprise(page, '丢包公司');
  const loseReply = async (route) => {
    await route.fetch({
      url: route.request().url().replace(qmc.url, qmc.loopback),
      headers: await route.request().allHeaders(),
    });
    await route.abort();
  };
  await page.route('**/enterprise/add', loseReply, { times: 1 });
  await button(page, '保存').click();
  await expect(form(page).getByRole('alert')).toContainText('接口请求失败');
  expect(await stored(qmc, '丢包')).toHaveLength(1);
  await button(page, '保存').click();
  await expect(form(page)).toBeHidden();
  expect(await stored(qmc, '丢包')).toHaveLength(1);

  await beginEnterprise(page, '丢包公司');
  await expect(form(page).getByRole('status')).toContainText('已有同名的企业');
});

test('a new enterprise shows even if a search hid it, and what is typed during the save is kept', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, `${LIST}?keyword=qinglan`);
  await beginEnterprise(page, '手快公司');
  const release = await holdCalls(page, '**/enterprise/add');
  await Promise.all([page.waitForRequest('**/enterprise/add'), button(page, '保存').click()]);
  await fill(form(page), { 地址: '保存时还在写' });
  release();
  await expect(page.getByRole('dialog', { name: '编辑企业' })).toBeVisible();
  await button(page, '保存').click();
  await expect(form(page)).toBeHidden();
  await expect(rows(page).first()).toContainText('手快公司');
  expect(await stored(qmc, '手快')).toMatchObject([{ address: '保存时还在写' }]);
});

test('a list that cannot load says so, and 重试 loads it', async ({ page, qmc }) => {
  await page.route('**/selectList', (route) => route.abort());
  await signIn(page, qmc, LIST);
  await expect(page.getByText('企业列表加载失败：接口请求失败')).toBeVisible();
  await page.unrouteAll();
  await button(page, '重试').click();
  await expect(rows(page)).toHaveCount(20);
});

test('a reader sees every field and no way to change one', async ({ page, qmc }) => {
  await signIn(page, qmc, LIST, 'auditor');
  await button(rows(page).first(), /^查看/).click();
  await expect(page.getByRole('dialog')).toContainText('office64@example.com');
  await expect(page.getByRole('button', { name: /新增|编辑|删除|导入|显示/ })).toHaveCount(0);
});
