import type { Page } from '@playwright/test';
import { holdCalls, openFromMenu, rows, signIn, tab, tabs } from '../support/actions';
import { expect, test } from '../support/fixtures';

const LIST = '认证企业管理';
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

/** Milliseconds from a click on the list's tab until a frame with its rows has been painted. */
async function timeReturn(page: Page, absence = 0) {
  await tab(page, '用户管理').click();
  await expect(page.locator('[data-remote="users-roles"] tr[data-row-key]').first()).toBeVisible();
  await page.waitForTimeout(500 + absence);
  const release = await holdCalls(page, '**/api/**');
  const elapsed = await tab(page, LIST).evaluate(async (link: HTMLElement, title) => {
    const start = performance.now();
    link.click();
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() - start > 5000) throw new Error('No rows came without a reply');
    } while (!document.querySelector(`section[aria-label="${title}"]:not([hidden]) tr[data-row-key]`));
    // A task that is queued in a frame's callback runs after that frame's layout and paint.
    await new Promise((resolve) => setTimeout(resolve));
    return Math.round(performance.now() - start);
  }, LIST);
  await expect(rows(page)).toHaveCount(20);
  release();
  await page.unrouteAll({ behavior: 'wait' });
  return elapsed;
}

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
