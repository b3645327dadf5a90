import { coldWeight, expect, keepSignedIn, test } from '../support';
import { kilobytesDuring } from '../support/weight';
import { FIRST_LISTS, openFirstList } from './support/first-lists';

async function pageWeights(page, qmc, origin) {
  const login = await coldWeight(page, `${origin}/login`, 'input');
  await keepSignedIn(page, qmc, 'admin', origin);
  const weights = { login, deepLink: await coldWeight(page, `${origin}/enterprise/list`) };
  for (const remote of Object.keys(FIRST_LISTS))
    weights[remote] = await kilobytesDuring(page, () => openFirstList(page, remote), '/remotes/');
  return weights;
}

test('cold page weight, in kB of JS and CSS', async ({ page, colleague, qmc }) => {
  const weights = {
    brotli: await pageWeights(page, qmc, qmc.loopback),
    gzip: await pageWeights(colleague, qmc, qmc.url),
  };
  console.table(weights);
  expect(weights.brotli.deepLink).toBeLessThan(weights.gzip.deepLink);
});
