import { test } from '../../cluster/support/fixtures';
import { bothSites, compare, fillDemo, inTurn } from '../support/both-programs';
import { milliseconds } from '../support/caller';
import { importOverHttp, largeWorkbook } from '../support/import-file';

test('importing 100,000 enterprises from a workbook', async ({ siteOn }) => {
  test.setTimeout(600_000);
  const content = largeWorkbook();
  const seconds = await inTurn(await bothSites(siteOn, fillDemo), async (site) => {
    const qmc = await site.instance().start();
    await qmc.token();
    const ms = await milliseconds(() => importOverHttp(qmc, content));
    await site.stop();
    return ms / 1000;
  });
  compare({ seconds: [seconds, { atMost: 0.5 }] });
});
