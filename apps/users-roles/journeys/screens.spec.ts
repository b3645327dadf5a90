import { testBudget, testEveryPage, testTour } from '@qmc/e2e';

testBudget('/platform/user', 37.3);

testEveryPage('users-roles');

testTour(async ({ look }) => {
  await look('/platform/role?open=operations', '数据范围：');
  await look('/menu', '用户与权限');
});
