import type { Page } from '@playwright/test';
import { slipsIn } from '../../server/testing/wording';
import { animationsEnded, expectAccessible } from './accessibility';
import { go, keepSignedIn, signIn } from './actions';
import { expect, test } from './fixtures';
import { coldWeight } from './weight';

/** Collects what goes wrong on the page, and tells when no request is under way. */
function watch(page: Page) {
  const faults = [];
  const open = new Set();
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => open.add(request));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => {
    open.delete(request);
    if (request.failure().errorText !== 'net::ERR_ABORTED') faults.push(`Failed: ${request.url()}`);
  });
  page.on('response', (reply) => reply.status() >= 400 && faults.push(`${reply.status()}: ${reply.url()}`));
  return { faults, isQuiet: () => open.size === 0 };
}

/** What a table cuts although it is as short as a status, or as a name in a link. */
function shortTextsCut(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main td, main td *')]
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .filter((each) => getComputedStyle(each).textOverflow === 'ellipsis')
      .filter((each) => each.textContent.length <= (each.matches('button') ? 14 : 6))
      .map((each) => `Cut: ${each.textContent}`),
  );
}

function tablesTooWide(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main .ant-table-content')]
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .map((each) => `Scrolls sideways by ${each.scrollWidth - each.clientWidth} px`),
  );
}

/** Opens each of the app's menu pages from its built files. Those in `quoting` show what programs wrote. */
export function testEveryPage(app: string, quoting: string[] = []) {
  test('each page gives the administrator a clean screen', async ({ page, qmc }) => {
    const pages = qmc.sql('select url, name from menu where component like ?', `${app}/%`);
    expect(pages).not.toEqual([]);
    const { faults, isQuiet } = watch(page);
    await page.setViewportSize({ width: 1280, height: 720 });
    await signIn(page, qmc, '/404');
    const busy = page.locator('.progress-bar, .ant-spin-spinning, .ant-skeleton').filter({ visible: true });
    for (const { url, name } of pages) {
      // A screen leaves alone what it does not know of its address.
      const address = `${url}?a=1&b=2`;
      await go(page, address);
      const screen = page.locator(`main > section[aria-label="${name}"]:visible`);
      await expect(
        screen.locator('a, button, input, table').filter({ visible: true }).first(),
        url,
      ).toBeVisible();
      await expect
        .poll(async () => isQuiet() && (await busy.count()) === 0, { message: url, intervals: [50] })
        .toBe(true);
      const slips = quoting.includes(url) ? [] : slipsIn(await screen.innerText());
      faults.push(...(await shortTextsCut(page)), ...(await tablesTooWide(page)));
      expect.soft([page.url(), ...faults.splice(0), ...slips]).toEqual([qmc.url + address]);
    }
  });
}

function overflowing(page: Page) {
  return page.evaluate(() => {
    const scrollers = '.ant-table-content, .tab-strip ul, .ant-tabs-nav-wrap, [role=group][aria-label=视图]';
    const beyond = [...document.body.querySelectorAll('*')].filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const isBeyond = width > 0 && (left < -1 || right > innerWidth + 1);
      return isBeyond && !element.closest(scrollers) && element.checkVisibility({ visibilityProperty: true });
    });
    return [
      document.documentElement.scrollWidth,
      ...beyond.slice(0, 3).map(({ outerHTML }) => outerHTML.slice(0, 120)),
    ];
  });
}

/** The theme changes only colours, so the dark tour checks those, and is also the one on a phone. */
const INSPECTIONS = {
  'axe finds no serious violation': (page, name) => expectAccessible(page, name),
  async 'in the dark, text stands out, and nothing overflows at 375 px'(page, name) {
    await expectAccessible(page, name, 'color-contrast');
    const desktop = page.viewportSize();
    await page.setViewportSize({ width: 375, height: 667 });
    await animationsEnded(page);
    await expect.poll(() => overflowing(page), { message: name, intervals: [50] }).toEqual([375]);
    await page.setViewportSize(desktop);
  },
};

/**
 * Checks the accessibility and the layout of the app's kinds of screen. `tour` starts signed in, and calls `look` at
 * each: `look(name)` for the page as it is, or `look(address, text)` to go there and wait for that text first.
 */
export function testTour(tour: (tools: { page: Page; qmc; look }) => Promise<void>) {
  for (const [title, inspect] of Object.entries(INSPECTIONS))
    test(title, async ({ page, qmc }) => {
      if (title.includes('dark'))
        await page.addInitScript(() => (localStorage.settings = '{"darkMode":true}'));
      await signIn(page, qmc, '/404');
      await expect(page.getByRole('main')).toContainText('页面不存在');
      const look = async (place: string, text?: string) => {
        if (text) await go(page, place);
        if (text) await expect(page.locator('main > section:visible')).toContainText(text);
        await inspect(page, place);
      };
      await tour({ page, qmc, look });
    });
}

/** Holds the remote's own files for a cold load of its first list to `kilobytes`, compressed with brotli. */
export function testBudget(path: string, kilobytes: number) {
  test(`${path} loads at most ${kilobytes} kB of its remote`, async ({ page, qmc }) => {
    await keepSignedIn(page, qmc, 'admin', qmc.loopback);
    const weight = await coldWeight(page, qmc.loopback + path, undefined, '/remotes/');
    expect(weight).toBeGreaterThan(0);
    expect(weight).toBeLessThanOrEqual(kilobytes);
  });
}
