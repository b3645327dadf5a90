import { expect, test } from '@jest/globals';
import { until, useConsole } from '@qmc/testing/console';

const server = useConsole();

test('opinions that were typed come back after a reload, in the open sheet', async () => {
  const page = await server.visit('/assessment/review', 'clerk');
  await page.click('评审记录 示例第二次专家评审会');
  const sheet = page.dialog(/^示例第二次/);
  const reason = sheet.role('textbox', /^澄江.*的理由/);
  await sheet.click(/^其余都通过/);
  await reason.fill('运行稳定');
  await page.reload();
  await sheet.click('继续填写');
  await reason.hasValue('运行稳定');
  await sheet.click('保存');
  await sheet.shows('记录完整');
});

test('a click on 作出决定 counts, though the sheet is being fetched again', async () => {
  const page = await server.visit('/assessment/review', 'director');
  await page.click('评审记录 示例第二次专家评审会');
  const sheet = page.dialog(/^示例第二次/);
  await sheet.click(/^其余都通过/);
  await sheet.click('保存');
  await sheet.shows('记录完整');
  await page.settle();

  const release = server.network.hold('/selectSheet');
  await sheet.role('textbox', /^澄江.*的理由/).fill('运行稳定');
  await sheet.click('保存');
  await until(() => expect(server.network.isWaitingFor('/selectSheet')).toBe(true));
  await sheet.shows('记录完整');
  await sheet.click('作出决定');
  release();
  await page.dialog(/^作出决定/).click('作出决定');
  await page.shows('已决定）');
});
