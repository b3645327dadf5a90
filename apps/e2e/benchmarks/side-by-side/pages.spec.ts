import type { Browser } from '@playwright/test';
import { expect, test } from '../../cluster/support/fixtures';
import { keepSignedIn, openFromMenu, rows, signIn } from '../../support/actions';
import { slowLink } from '../../support/slow-link';
import { wholeWeight } from '../../support/weight';
import { bothSites, compare, fillDemo, inTurn } from '../support/both-programs';
import { percentile } from '../support/caller';
import { timeReturn } from '../support/tab-return';

const OFFICE = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
// Longer than all of the page's own work, so that its whole multiples are the round trips.
const LATENCY_MS = 3000;

function noteFirstRows() {
  const look = () => {
    if (document.querySelector('tr[data-row-key]')?.getBoundingClientRect().height)
      window.rowsAt = performance.now();
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** Runs `work` in a new browser profile that is signed in. */
async function cold(browser: Browser, qmc, origin, work) {
  const page = await browser.newPage();
  await keepSignedIn(page, qmc, 'admin', origin);
  return work(page).finally(() => page.close());
}

async function untilRows(page, origin) {
  await page.addInitScript(noteFirstRows);
  await page.goto(`${origin}/enterprise/list`, { waitUntil: 'commit' });
  return (
    await page.waitForFunction(() => window.rowsAt, null, { polling: 200, timeout: 60_000 })
  ).jsonValue();
}

function coldTime(browser: Browser, qmc) {
  return cold(browser, qmc, qmc.loopback, async (page) => {
    await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', OFFICE);
    return untilRows(page, qmc.loopback);
  });
}

async function roundTrips(browser: Browser, qmc) {
  const link = Object.assign(await slowLink(qmc), { latency: LATENCY_MS });
  const ms = await cold(browser, qmc, link.origin, (page) => untilRows(page, link.origin)).finally(
    link.close,
  );
  return Math.floor(ms / LATENCY_MS);
}

/** Measures the two by turns, so that a change in the machine's speed meets both. The first turn warms up. */
async function mediansOf(both, measure, turns) {
  const pairs = [];
  while (pairs.length <= turns) pairs.push(await inTurn(both, measure));
  return [0, 1].map((side) =>
    percentile(
      pairs.slice(1).map((pair) => pair[side]),
      0.5,
    ),
  );
}

const serveDemos = async (siteOn) =>
  inTurn(await bothSites(siteOn, fillDemo), (site) => site.instance().start());

test('a cold deep link to the enterprise list', async ({ browser, siteOn }) => {
  const servers = await serveDemos(siteOn);
  const weigh = (origin) =>
    inTurn(servers, (qmc) => cold(browser, qmc, qmc[origin], (page) => wholeWeight(page, qmc[origin])));
  const figures = {
    'round trips': await inTurn(servers, (qmc) => roundTrips(browser, qmc)),
    'kB with brotli': await weigh('loopback'),
    'kB over plain HTTP': await weigh('url'),
  };
  console.table(
    Object.fromEntries(
      Object.entries(figures).map(([name, [released, today]]) => [name, { released, today }]),
    ),
  );
  expect.soft(figures['round trips'][1]).toBeLessThanOrEqual(2);
  expect.soft(figures['kB with brotli'][1]).toBeLessThanOrEqual(390);
  compare({
    'ms at 10 Mbit/s and 40 ms': [
      await mediansOf(servers, (qmc) => coldTime(browser, qmc), 9),
      { atMost: 0.65 },
    ],
  });
});

test('returning to an ordinary tab', async ({ browser, siteOn }) => {
  const pages = await inTurn(await serveDemos(siteOn), async (qmc) => {
    const page = await browser.newPage();
    await signIn(page, qmc, '/enterprise/list');
    await expect(rows(page)).toHaveCount(20);
    await openFromMenu(page, '系统管理', '用户管理');
    return page;
  });
  compare({ 'ms until rows': [await mediansOf(pages, timeReturn, 21), { atMost: 0.7 }] });
});
