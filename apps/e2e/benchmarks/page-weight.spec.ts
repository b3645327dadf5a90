import { expect, test } from '../support/fixtures';
import { pageWeights } from '../support/weight';

test('cold page weight, in kB of JS and CSS', async ({ page, colleague, qmc }) => {
  const weights = {
    brotli: await pageWeights(page, qmc, qmc.loopback),
    gzip: await pageWeights(colleague, qmc, qmc.url),
  };
  console.table(weights);
  expect(weights.brotli.deepLink).toBeLessThan(weights.gzip.deepLink);
});
