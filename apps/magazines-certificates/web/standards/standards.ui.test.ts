import { expect, test } from '@jest/globals';
import { sheetRows } from '@qmc/spreadsheet/testing';
import { useConsole } from '@qmc/testing/console';
import { demoPdf } from '../../testing/demo-pdf';

const server = useConsole();
const feed = async (path) => (await server.visitor.get(`/outlet/${path}`)).data;

test('a standard goes out for comment, with the draft that was attached to it', async () => {
  await server.admin.data('/api/publishManage/outlet/update', { enabled: true });
  const page = await server.visit('/tbProjectList', 'clerk');
  await page.withText('示例质量数据分类与编码').click();
  await page.role('tab', /附件/).click();
  await page.role('tabpanel').upload('征求意见稿.pdf', demoPdf([['示例']]));
  await page.role('tab', '附件（2）').is();
  await page.role('tab', '基本信息').click();
  await page.click('征求意见');
  const asking = page.dialog(/^征求意见：/);
  await asking.role('checkbox', '征求意见稿.pdf').click();
  await asking.click('征求意见');
  await page.role('group', '公示').shows('公示中，还有 30 天');
  const [{ id }] = (await feed('standards')).content;
  expect((await feed(`standards/${id}`)).attachments).toMatchObject([{ fileName: '征求意见稿.pdf' }]);
});

test('a standard goes to review once its comments are handled', async () => {
  const page = await server.visit('/tbProjectList', 'clerk');
  await page.withText('示例电子元器件可靠性试验方法').click();
  const review = page.dialog(/^提交技术审查：/);
  await page.click('提交技术审查');
  await review.click('提交技术审查');
  await review.shows('还有 1 条意见没有处理');
  await page.settle();
  await review.click('取消');
  await page.role('tab', /^意见/).click();
  await page.click('编辑 示例大学');
  const form = page.dialog(/编辑意见/);
  await form.field('处理结果').choose('部分采纳');
  await form.click('保存');
  await form.shows('请填写处理理由');
  await form.fill({ 处理理由: '示例放入编制说明' });
  await form.click('保存');
  await page.role('tab', '基本信息').click();
  await page.role('group', '意见').shows('都已处理');
  await page.click('提交技术审查');
  await page.settle();
  await review.is((dialog) => expect(dialog).not.toHaveTextContent('没有处理'));
  await review.click('取消');
  const sheet = await page.button('导出意见汇总处理表').download();
  expect(sheetRows(sheet.content).at(-1).slice(-2)).toEqual(['部分采纳', '示例放入编制说明']);
  await page.click('提交技术审查');
  await review.click('提交技术审查');
  await page.button('批准').is();
});
