import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';

/** The kB of scripts and styles, with addresses that start with `prefix`, that cross the network while `work` runs. */
export async function kilobytesDuring(page: Page, work: () => Promise<unknown>, prefix = '/') {
  const files = new Map<string, number>();
  const count = (response) => {
    const [headers, { pathname }] = [response.headers(), new URL(response.url())];
    if (/javascript|css/.test(headers['content-type']) && pathname.startsWith(prefix))
      files.set(pathname, Number(headers['content-length']));
  };
  page.on('response', count);
  await work();
  await page.waitForLoadState('networkidle');
  page.off('response', count);
  return [...files.values()].reduce((total, bytes) => total + bytes, 0) / 1000;
}

/** Of a cold load of `address`, until `ready` shows. Browsers take brotli from 127.0.0.1, but not from a host name. */
export async function coldWeight(page: Page, address: string, ready = 'thead th', prefix?: string) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  const load = async () => {
    await page.goto(address);
    await expect(page.locator(ready).first()).toBeVisible();
  };
  return kilobytesDuring(page, load, prefix);
}

/** All that a cold load of the enterprise list takes over the network, in kB: the page and its replies too. */
export async function wholeWeight(page: Page, origin: string) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(`${origin}/enterprise/list`);
  await expect(page.locator('tr[data-row-key]')).toHaveCount(20);
  await page.waitForLoadState('networkidle');
  const sizes = await page.evaluate(() =>
    performance.getEntries().map((entry) => entry.encodedBodySize ?? 0),
  );
  return sizes.reduce((total, bytes) => total + bytes, 0) / 1000;
}
