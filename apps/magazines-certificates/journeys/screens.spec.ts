import { testBudget, testEveryPage } from '@qmc/e2e';

testBudget('/certificate', 38.2);

testEveryPage('magazines-certificates');
