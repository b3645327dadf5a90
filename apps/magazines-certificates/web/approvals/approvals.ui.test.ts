import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();

test('the dialog stops warning of an empty list once an enterprise is on it', async () => {
  const page = await server.visit('/adopt', 'clerk');
  await page.click('新建批次');
  const batch = page.dialog(/名单批次/);
  await batch.fill({ 批次名称: '空的批次' });
  await batch.field('认证方案').choose(/服务能力/, '服务能力');
  await batch.click('保存');
  const publicity = page.dialog(/^开始公示/);
  await page.click('开始公示');
  await publicity.shows('还没有企业');
  await publicity.click('取消');

  await page.click('添加企业');
  const entry = page.dialog(/^添加企业/);
  await entry.field('企业').choose(/青岚示例精密机械/, '青岚示例精密机械');
  await entry.field('等级').choose('二级');
  await entry.click('保存');
  await entry.isGone();
  await page.click('开始公示');
  await page.settle();
  await publicity.is((dialog) => expect(dialog).not.toHaveTextContent('还没有企业'));
});

test('a batch that has its notice offers that one, in the editor', async () => {
  const { id } = (await server.rows('approvalBatch')).find(({ status }) => status === 'publicity');
  await (await server.clientOf('clerk')).data('/api/qualityManage/approvalBatch/draftNotice', { id });
  const page = await server.visit('/adopt', 'clerk');
  await page.click(/^示例第三批/);
  await page.click('起草通知');
  await page.dialog('这次公示已有通知').click('打开已有的通知');
  await page.shows('三、企业名单');
});

test('switching the sign-off off takes it out of each batch’s stages', async () => {
  const page = await server.visit('/adopt/batches');
  await page.click('关闭签发');
  await page.dialog(/^关闭发证前的签发/).click('确定关闭');
  await page.button('开启签发').is();
  await page.click(/^名单 示例第四批/);
  await page.role('list', '阶段').shows('草稿公示中公示期满待发证已发证');
});
