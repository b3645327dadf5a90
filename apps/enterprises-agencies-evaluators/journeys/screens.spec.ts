import {
  beginEnterprise,
  expect,
  fill,
  keepSignedIn,
  test,
  testEveryPage,
  testTour,
  wholeWeight,
} from '@qmc/e2e';

// Browsers take brotli from 127.0.0.1 and over HTTPS, and only gzip from a host name over plain HTTP.
for (const [origin, kilobytes] of [
  ['loopback', 390],
  ['url', 460],
] as const)
  test(`a cold deep link to the enterprise list takes at most ${kilobytes} kB, and waits for no call`, async ({
    page,
    qmc,
  }) => {
    await keepSignedIn(page, qmc, 'admin', qmc[origin]);
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    const weight = await wholeWeight(page, qmc[origin]);
    expect(weight).toBeGreaterThan(200);
    expect(weight).toBeLessThanOrEqual(kilobytes);
    expect(asked.filter((url) => /user.console|selectList/.test(url))).toEqual([]);
    // More would queue for a connection, which is another round trip.
    expect(asked.filter((url) => /\.(js|css)$/.test(url))).toHaveLength(6);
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
