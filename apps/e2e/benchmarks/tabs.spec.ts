import { openFromMenu, rows, signIn, tabs } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { LIST, timeReturn } from './support/tab-return';

const RETURNS = 15;
// Past the minute for which the cache keeps most answers.
const LONG_ABSENCE_MS = 65_000;

/** Two lists of each remote. */
const PAGES = [
  '/enterprise/list',
  '/certificate',
  '/all',
  '/notice/list',
  '/platform/user',
  '/dict',
  '/member',
  '/scheme',
  '/Company',
  '/friendLink',
  '/online',
  '/loginLog',
];

for (const [kind, noCache] of [
  ['an ordinary tab', 1],
  ['a tab that the menu has cached', 0],
] as const) {
  test(`returning to ${kind}, with every reply held back`, async ({ page, qmc }) => {
    qmc.sql('update menu set no_cache = ? where name = ?', noCache, LIST);
    await signIn(page, qmc, '/enterprise/list');
    await expect(rows(page)).toHaveCount(20);
    await openFromMenu(page, '系统管理', '用户管理');
    const times = [];
    for (let i = 0; i < RETURNS; i += 1) times.push(await timeReturn(page));
    const median = times.toSorted((a, b) => a - b)[(RETURNS - 1) / 2];
    console.log(`Rows after ${times.join(', ')} ms: a median of ${median}, against a budget of 100.`);
    if (noCache) console.log(`After over a minute away: ${await timeReturn(page, LONG_ABSENCE_MS)} ms.`);
    expect(median).toBeLessThanOrEqual(100);
  });
}

test('the heap over 200 tabs, opened and closed', async ({ page, qmc }) => {
  test.slow();
  await signIn(page, qmc);
  const devtools = await page.context().newCDPSession(page);
  const readings = [];
  for (let opened = 1; opened <= 200; opened += 1) {
    // As the browser's own buttons navigate, since no one sidebar holds all these pages.
    await page.evaluate(
      (path) => {
        history.pushState(null, '', path);
        dispatchEvent(new PopStateEvent('popstate'));
      },
      PAGES[opened % PAGES.length],
    );
    // Locators would keep what they find alive.
    await page.waitForFunction(() => document.querySelector('[data-remote] tr[data-row-key]') !== null);
    await page.evaluate(() =>
      document.querySelector<HTMLElement>('.tab-strip button[aria-label^=关闭]').click(),
    );
    await page.waitForFunction(() => document.querySelector('[data-remote]') === null);
    if (opened % 20 !== 0) continue;
    await page.waitForTimeout(1000);
    for (let i = 0; i < 2; i += 1) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
    readings.push({ opened, megabytes: Math.round(usedSize / 1e4) / 100, nodes, listeners });
  }
  await expect(tabs(page)).toHaveText(['首页']);
  const growth = readings.at(-1).megabytes / readings[0].megabytes - 1;
  console.table(readings);
  console.log(`The heap grew by ${(growth * 100).toFixed(1)}%, against a budget of 20%.`);
  expect(growth).toBeLessThanOrEqual(0.2);
});
