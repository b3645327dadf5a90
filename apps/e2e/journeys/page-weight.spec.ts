import { expect, test } from '../support/fixtures';
import { pageWeights } from '../support/weight';

const BUDGETS_KB = {
  login: 64.2,
  deepLink: 400,
  'magazines-certificates': 38.2,
  'invoices-reimbursements': 40,
  'notices-banners': 40,
  'users-roles': 37.3,
  'logs-dictionaries': 31.4,
};

test('cold pages stay within their budgets', async ({ page, qmc }) => {
  const weights = await pageWeights(page, qmc, qmc.loopback);
  for (const [name, budget] of Object.entries(BUDGETS_KB)) {
    expect(weights[name], name).toBeGreaterThan(0);
    expect(weights[name], name).toBeLessThanOrEqual(budget);
  }
});
