import { testBudget, testEveryPage } from '@qmc/e2e';

testBudget('/assessment/list', 40);

testEveryPage('assessments');
