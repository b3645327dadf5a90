import {
  beginEnterprise,
  coldWeight,
  expect,
  fill,
  keepSignedIn,
  test,
  testEveryPage,
  testTour,
} from '@qmc/e2e';

test('a cold deep link to the enterprise list loads at most 400 kB, the shell included', async ({
  page,
  qmc,
}) => {
  await keepSignedIn(page, qmc, 'admin', qmc.loopback);
  const weight = await coldWeight(page, `${qmc.loopback}/enterprise/list`, 'tr[data-row-key]');
  expect(weight).toBeGreaterThan(0);
  expect(weight).toBeLessThanOrEqual(400);
});

testEveryPage('enterprises-agencies-evaluators');

testTour(async ({ page, qmc, look }) => {
  await look(`/evaluator/list?open=${qmc.sql('select id from evaluator')[0].id}`, '注册信息');
  await look('/dues?page=1', '收缴率');
  await look('/dues/bank?lines=doubtful', '没有这个名称的会员');
  await look('/member?import=new', '点击选择文件');
  await look('/enterprise/list?blank=remark&from.createdAt=2001-01-01', '青岚');
  const form = await beginEnterprise(page, '检查');
  await fill(form, { 注册号: '1', 地址: '某处' });
  await expect(form.getByText(/13 位或 15 位/)).toBeVisible();
  await look('form');
});
