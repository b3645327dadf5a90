import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

test('a reviewer rejects a notice, and sets a time for it', async () => {
  const { id } = (await server.rows('notice')).find(({ title }) => title.includes('质量奖'));
  const page = await server.visit(`/notice/detail?id=${id}`, 'reviewer');
  const dialog = page.dialog();
  await page.click('驳回');
  await dialog.fill({ 原因: '缺日期' });
  await dialog.click('驳回');
  await page.shows('已驳回：缺日期');
  await page.click('定时发布');
  await dialog.fill({ 几点几分: '14:30' });
  await dialog.click('定时发布');
  await page.shows(/将于 \S+ 14:30 自动发布/);
});

test('a region is added with its provinces, in their official order', async () => {
  const page = await server.visit('/area', 'reviewer');
  const dialog = page.dialog();
  await page.click('新增区域');
  await dialog.role('combobox').choose(/^吉林/);
  await page.options.withText(/^辽宁/).click();
  await dialog.fill({ 区域名称: '东北' });
  await dialog.click('保存');
  await page.rows.at(0).shows('东北辽宁、吉林');
});

test('attachments that are chosen together keep their order, however long each takes', async () => {
  const { id } = (await server.rows('notice')).find(({ stage }) => stage === 'draft');
  const page = await server.visit(`/notice/edit?id=${id}`, 'editor');
  const section = page.role('group', '附件');
  await section.button('上传附件').at(0).is();
  const release = server.network.hold('/notice/attach');
  for (const name of ['附件1.txt', '附件2.txt']) await section.upload(name, Buffer.from(name));
  await page.settle();
  expect([...server.network.underWay].filter(({ isHeld }) => isHeld)).toHaveLength(1);
  release();
  await section.link(/^附件\d/).are(['附件1', '附件2']);
  await section.click('上移 附件2.txt');
  await section.link(/^附件\d/).are(['附件2', '附件1']);
  await section.click('删除 附件2.txt');
  await page.dialog().click('删除');
  await section.link(/^附件\d/).are(['附件1']);
  await section.click('恢复 附件2.txt');
  await section.link(/^附件\d/).are(['附件2', '附件1']);
});
