import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../../cluster/support/fixtures';
import { ENTERPRISE_API } from '../../cluster/support/site';
import { bothSites, compare, fillDemo, inTurn } from '../support/both-programs';
import { medians, milliseconds, percentile, signedIn } from '../support/caller';
import { fillDomains } from '../support/fill-domains';
import { fillLarge, ROWS, serveIndexed } from '../support/large-site';

const COMMON = { keyword: '科技' };

/** A user who asks for the first page a hundred times a second. */
async function readsP95(call) {
  const times = [];
  while (times.length < 500) {
    times.push(await milliseconds(() => call('selectList', {})));
    await sleep(10);
  }
  return percentile(times, 0.95);
}

async function besideSearch({ clerk, other }) {
  // Once unmeasured, as a cold start would pass for the idle time.
  await readsP95(other);
  const idle = await readsP95(other);
  const search = { isOver: false };
  const loop = (async () => {
    while (!search.isOver) await clerk('selectList', COMMON);
  })();
  const busy = await readsP95(other);
  search.isOver = true;
  await loop;
  return { idle, busy, times: +(busy / idle).toFixed(1) };
}

async function exportCsv(qmc) {
  const file = await (await qmc.post(`${ENTERPRISE_API}/export`, { format: 'csv' })).arrayBuffer();
  expect(file.byteLength).toBeGreaterThan(ROWS * 200);
}

test('100,000 enterprises, in ms', async ({ siteOn }) => {
  test.setTimeout(900_000);
  const servers = await inTurn(await bothSites(siteOn, fillLarge), async (site) => {
    const qmc = await serveIndexed(site);
    await qmc.token();
    return {
      qmc,
      clerk: await signedIn(site, qmc.port, 'clerk'),
      other: await signedIn(site, qmc.port, 'admin'),
    };
  });
  const found = await inTurn(servers, async ({ clerk }) => (await clerk('selectList', COMMON)).totalElements);
  expect(found[0]).toBeGreaterThanOrEqual(ROWS);
  expect(found[1]).toBe(found[0]);

  const search = await medians(
    servers.map(
      ({ clerk }) =>
        () =>
          clerk('selectList', COMMON),
    ),
  );
  const [released, today] = await inTurn(servers, besideSearch);
  const exports = await medians(
    servers.map(
      ({ qmc }) =>
        () =>
          exportCsv(qmc),
    ),
    6,
  );
  compare({
    'a word that is in every row': [search, { atMost: 0.33 }],
    'export as CSV': [exports, { atMost: 0.5 }],
  });
  console.log("Another user's read, p95:");
  console.table({ released, today });
  expect(today.times).toBeLessThanOrEqual(2);
});

test('50,000 rows in each domain, in ms', async ({ siteOn }) => {
  test.setTimeout(900_000);
  const sites = await bothSites(siteOn, (site) => fillDemo(site).then(() => fillDomains(site)));
  const admins = await inTurn(sites, async (site) =>
    signedIn(site, (await serveIndexed(site)).port, 'admin'),
  );
  const year = new Date().getFullYear() - 1;
  const timesOf = (path, body?) => medians(admins.map((call) => () => call(path, body)));
  const quarter = { atMost: 0.25 };
  compare({
    'the home page': [await timesOf('/api/user/dashboard'), quarter],
    'Ctrl+K, a common word': [await timesOf('/api/user/search', { keyword: '示例' }), quarter],
    'Ctrl+K, a word in no row': [await timesOf('/api/user/search', { keyword: '鹭洲' }), quarter],
    "a year's statistics": [
      await timesOf('/api/systemManage/statistics/selectFigures', {
        from: `${year}-01-01`,
        to: `${year}-12-31`,
      }),
      quarter,
    ],
  });
});
