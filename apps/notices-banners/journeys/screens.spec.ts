import { testBudget, testEveryPage, testTour } from '@qmc/e2e';

testBudget('/notice/list', 40);

testEveryPage('notices-banners');

testTour(async ({ qmc, look }) => {
  const [{ id }] = qmc.sql('select id from notice order by id');
  await look(`/notice/edit?id=${id}`, '开始受理');
  await look(`/notice/detail?id=${id}`, '示例协会官网 ›');
  await look('/notice/thisList', '取消置顶');
});
