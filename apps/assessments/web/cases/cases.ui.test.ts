import { expect, test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';
import { assessment } from '../../contract';

const server = useConsole();

test('an administrator gives an agency a unit, and a new account starts in it', async () => {
  const page = await server.visit('/assessment/list');
  await page.click('机构账号');
  await page.click('设立单位 正源示例评价中心');
  await page.dialog(/设立单位？/).click('设立');
  await page.click('管理账号 正源示例评价中心');
  await page.click('新增用户');
  await page.dialog('新增用户').shows('正源示例评价中心');
});

test('a due certificate fills in its application, and is due no longer', async () => {
  const page = await server.visit('/assessment/list', 'clerk');
  await page.click('待立项');
  await page.click('发起再评估 明砚示例精密机械有限公司');
  const form = page.dialog('新增评估项目');
  await form.field('评价机构').choose(/衡准/, '衡准');
  await form.click('保存');
  await page.dialog(/^明砚示例精密机械/).shows('再评估');
  const { content } = await (await server.clientOf('clerk')).data('/api/qualityManage/assessment/selectDue');
  // The other is on a list already.
  expect(content.filter(({ holderName }) => /^(明砚示例精密机械|禾木示例冷链物流)/.test(holderName))).toEqual(
    [],
  );
  expect(content).not.toEqual([]);
});

test('the demo has a case of every kind and at every stage, and the clerk’s home page asks for them', async () => {
  const cases = await server.rows('assessment');
  for (const field of ['kind', 'status'])
    expect(new Set(cases.map((each) => each[field]))).toEqual(
      new Set(Object.keys(assessment.fields[field].options)),
    );
  const todos = (await server.visit('/', 'clerk')).role('region', '今日待办');
  for (const label of ['待受理的评估申请', '超期的评估项目', '待安排专家评审的项目'])
    await todos.shows(label);
});

test('the enterprise list shows a certificate’s level and expiry beside the open case', async () => {
  const { name, certificateId } = (await server.rows('assessment')).find(({ kind }) => kind === 'renewal');
  const { level, expiresOn } = (await server.rows('certificate')).find(({ id }) => id === certificateId);
  const page = await server.visit(`/enterprise/list?keyword=${name}`, 'clerk');
  await page.rows.are([new RegExp(`${level} 至 ${expiresOn}再评估 · 待组队`)]);
});
