import { expect, test } from '../support/fixtures';
import { pageWeights } from '../support/weight';

const BUDGETS_KB = { login: 70, deepLink: 440, furtherRemote: 60 };

test('cold pages stay within their budgets', async ({ page, qmc }) => {
  const weights = await pageWeights(page, qmc, qmc.loopback);
  for (const [name, budget] of Object.entries(BUDGETS_KB)) {
    expect(weights[name], name).toBeGreaterThan(0);
    expect(weights[name], name).toBeLessThanOrEqual(budget);
  }
});
