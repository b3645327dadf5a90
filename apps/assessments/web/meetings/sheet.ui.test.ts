import { test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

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
