import { testBudget, testEveryPage, testTour } from '@qmc/e2e';

testBudget('/assessment/list', 40);

testEveryPage('assessments');

testTour(async ({ qmc, look }) => {
  const [{ id }] = qmc.sql("select id from assessment where status = 'correcting'");
  await look(`/assessment/list?open=${id}`, '上一年度没有开展内部审核');
  const [meeting] = qmc.sql("select id from review_meeting where status = 'planned'");
  await look(`/assessment/review?sheet=${meeting.id}`, '其余都通过');
});
