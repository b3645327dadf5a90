import { expect, test } from '../../cluster/support/fixtures';
import { peakMb } from '../../support/memory';
import { bothSites, compare, inTurn } from '../support/both-programs';
import { runLoad, signInClerks } from '../support/clerks';
import { ENGINES, fillLarge, onEngine, serveIndexed } from '../support/large-site';

for (const engine of ENGINES)
  test(`200 users for 60 s on ${engine}`, async ({ siteOn }) => {
    test.setTimeout(900_000);
    await onEngine(engine, async (env) => {
      const sites = await bothSites(siteOn, fillLarge, env);
      const results = {};
      const rates = await inTurn(sites, async (site) => {
        const qmc = await serveIndexed(site);
        const callers = await signInClerks(site, qmc.port);
        const load = async (name, pauseMs) => {
          const { errors, figures } = await runLoad(callers, pauseMs);
          results[`${site.command ? 'released' : 'today'}, ${name}`] = {
            ...figures,
            peakMb: Math.round(peakMb(qmc)),
          };
          expect.soft([...new Set(errors)], name).toEqual([]);
          return figures.perSecond;
        };
        await load('a second between calls', 1000);
        const rate = await load('no pause', 0);
        await site.stop();
        return rate;
      });
      console.table(results);
      // V8 ignores a flag that it no longer knows, so only this would show that `keepHeapSmall` has stopped working.
      expect.soft(results['today, no pause'].peakMb).toBeLessThanOrEqual(500);
      compare({ 'calls a second, without a pause': [rates, { atLeast: 2 }] });
    });
  });
