import { testBudget, testEveryPage, testTour } from '@qmc/e2e';

testBudget('/dict', 31.4);

testEveryPage('logs-dictionaries', ['/exceptionLog', '/monitor', '/apiReference']);

testTour(async ({ look }) => {
  await look('/dict', '停用');
  await look('/statistics', '续会率');
  await look('/statistics?figure=members', '按所在地区');
  await look('/monitor', '平均响应时间');
  await look('/backup', '还没有定时备份');
  await look('/apiReference?keyword=enterprise/add', 'creditCode');
});
