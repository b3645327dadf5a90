import { expect, test } from '@jest/globals';
import { Records } from '@qmc/testing';
import { until, useConsole } from '@qmc/testing/console';

const server = useConsole();
const enterprises = new Records('enterprise', () => server.admin);
const stored = (keyword) => enterprises.list({ keyword });

const LIST = '/enterprise/list';
const CODE = '91350100M000100Y43';

const formOf = (page) => page.dialog(/^(新增|编辑)/);

async function begin(page, values) {
  await page.click('新增企业');
  await formOf(page).fill(values);
  return formOf(page);
}

test('mistakes are explained at their fields, and a double click saves once', async () => {
  const page = await server.visit(LIST);
  const form = await begin(page, {});
  await form.field('企业名称').hasFocus();
  await form.fill({ 统一社会信用代码: CODE.replace(/3$/, '4'), 成立日期: '2023-02-29' });
  await form.field('统一社会信用代码').isDescribed('校验位不符');
  await form.click('保存');
  await form.field('企业名称').isDescribed('请填写企业名称');
  await form.field('成立日期').hasValue('2023-02-29');
  await form.field('成立日期').isDescribed('不是有效日期');

  const other = (await stored('')).at(-1);
  const name = '<img src=x onerror=alert(1)>公司';
  await form.fill({ 企业名称: name, 统一社会信用代码: other.creditCode, 成立日期: '2001年2月3日' });
  await form.click('保存');
  await form.field('统一社会信用代码').isDescribed(`统一社会信用代码与企业“${other.name}”重复`);

  await form.fill({ 统一社会信用代码: '' });
  await form.button('保存').doubleClick();
  await page.rows.at(0).shows(name);
  expect(await stored('onerror')).toMatchObject([{ name, foundedOn: '2001-02-03' }]);
});

test('when two people edit one enterprise, the second gets a conflict and keeps what was typed', async () => {
  await enterprises.add('共同编辑公司');
  const [page, colleague] = [await server.visit(LIST), await server.visit(LIST, 'clerk')];
  for (const each of [page, colleague]) await each.click('编辑 共同编辑公司');
  const form = formOf(page);
  await form.fill({ 地址: '我的地址', 备注: '我的备注', 曾用名: '我的曾用名' });
  await formOf(colleague).fill({ 地址: '同事的地址', 联系人: '同事的联系人', 曾用名: '同事的曾用名' });
  await formOf(colleague).click('保存');
  await formOf(colleague).isGone();

  await form.click('保存');
  await form.role('alert').shows(/已被示例专员修改.*地址同事的地址我的地址/);
  await form.field('地址').hasValue('我的地址');
  expect(await stored('共同编辑')).toMatchObject([{ address: '同事的地址', remark: null }]);

  await form.click('曾用名改用现有内容');
  await form.click('保存');
  await form.isGone();
  expect(await stored('共同编辑')).toMatchObject([
    { address: '我的地址', remark: '我的备注', contact: '同事的联系人', formerNames: '同事的曾用名' },
  ]);
});

test('adding the code of a deleted enterprise offers it back, with what was typed', async () => {
  const { id } = await enterprises.add({ name: '旧名公司', creditCode: CODE, address: '旧址' });
  await enterprises.data('delete', { ids: [id] });
  const form = await begin(await server.visit(LIST), { 企业名称: '新名公司', 统一社会信用代码: CODE });
  await form.click('保存');
  await form.click('恢复该企业');
  await form.field('地址').hasValue('旧址');
  await form.click('保存');
  await form.isGone();
  expect(await stored(CODE)).toMatchObject([{ id, name: '新名公司', address: '旧址' }]);
});

test('a choice added under 字典管理 reaches a form that is still open, and nothing typed is lost', async () => {
  const page = await server.visit(`${LIST}?columns=name.size`);
  const form = await begin(page, { 企业名称: '特大公司' });
  await page.type('{Escape}');
  await page.click('继续填写');

  await page.openFromMenu('系统管理', '字典管理', '基础数据');
  await page.click(/^企业规模/);
  await page.click('新增字典项');
  await page.dialog('新增字典项（企业规模）').fill({ 显示名称: '特大型', 字典值: 'huge' });
  await page.type('{Enter}');
  await page.rows.at(-1).shows('特大型');

  await page.tab('认证企业管理').click();
  await form.field('企业规模').choose('特大型');
  await form.click('保存');
  await page.rows.at(0).shows(/特大公司.*特大型/);
});

test('a save that does not reach the server keeps the form, and works once it does', async () => {
  const page = await server.visit(LIST);
  const form = await begin(page, { 企业名称: '断线公司' });
  const repair = server.network.drop('/enterprise/add');
  await form.click('保存');
  await form.role('alert').shows('接口请求失败');
  repair();
  await form.click('保存');
  await page.rows.at(0).shows('断线公司');
});

test('a save whose reply is lost adds one record, however often it is tried', async () => {
  const page = await server.visit(LIST);
  const form = await begin(page, { 企业名称: '丢包公司' });
  const repair = server.network.loseReplies('/enterprise/add');
  await form.click('保存');
  await form.role('alert').shows('接口请求失败');
  expect(await stored('丢包')).toHaveLength(1);
  repair();
  await form.click('保存');
  await form.isGone();
  expect(await stored('丢包')).toHaveLength(1);

  await begin(page, { 企业名称: '丢包公司' });
  await form.role('status').shows('已有同名的企业');
});

test('an edit whose reply is lost is no conflict with itself', async () => {
  const page = await server.visit(LIST);
  await page.rows.at(0).click(/^编辑/);
  const form = page.role('dialog');
  await form.fill({ 地址: '应答丢失的地址' });
  const repair = server.network.loseReplies('/enterprise/update');
  await form.click('保存');
  await form.role('alert').shows('接口请求失败');
  repair();
  await form.click('保存');
  await form.isGone();
  expect(server.network.statusesOf('/enterprise/update')).toEqual([200, 200, 200, 200]);
  expect(await stored('应答丢失的地址')).toMatchObject([{ version: 2 }]);
});

test('closing a form whose save is under way does not promise to discard it', async () => {
  const page = await server.visit(LIST);
  const form = await begin(page, { 企业名称: '等待中公司' });
  const release = server.network.hold('/enterprise/add');
  await form.click('保存');
  await until(() => expect(server.network.isWaitingFor('/enterprise/add')).toBe(true));
  await form.click('取消');
  await page.shows('关闭不会撤回这次保存');
  release();
  await page.rows.at(0).shows('等待中公司');
});

test('a new enterprise shows even if a search hid it, and what is typed during the save is kept', async () => {
  const page = await server.visit(`${LIST}?keyword=qinglan`);
  const form = await begin(page, { 企业名称: '手快公司' });
  const release = server.network.hold('/enterprise/add');
  await form.click('保存');
  await until(() => expect(server.network.isWaitingFor('/enterprise/add')).toBe(true));
  await form.fill({ 地址: '保存时还在写' });
  release();
  await page.dialog('编辑企业').click('保存');
  await form.isGone();
  await page.rows.at(0).shows('手快公司');
  expect(await stored('手快')).toMatchObject([{ address: '保存时还在写' }]);
});
