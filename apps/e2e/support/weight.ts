import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { openFromMenu, rows } from './actions';
import type { Qmc } from './qmc';

/** The script and style bytes that cross the network while `work` runs, by address. */
async function bytesDuring(page: Page, work: () => Promise<unknown>) {
  const files = new Map<string, number>();
  const count = (response) => {
    const headers = response.headers();
    if (/javascript|css/.test(headers['content-type']))
      files.set(new URL(response.url()).pathname, Number(headers['content-length']));
  };
  page.on('response', count);
  await work();
  await page.waitForLoadState('networkidle');
  page.off('response', count);
  return files;
}

async function emptyCache(page: Page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

const kilobytes = (files: Iterable<[string, number]>) =>
  [...files].reduce((total, [, bytes]) => total + bytes, 0) / 1000;

/** Cold page weights in kB. Browsers take brotli from 127.0.0.1, and only gzip from a plain-HTTP host name. */
export async function pageWeights(page: Page, qmc: Qmc, origin: string) {
  const login = await bytesDuring(page, async () => {
    await page.goto(`${origin}/login`);
    await expect(page.getByLabel('用户名')).toBeVisible();
  });
  await page.goto(await qmc.succeed(['login-link', 'admin', '--server', origin]));
  await expect(page.getByRole('heading', { name: /您好/ })).toBeVisible();
  await page.goto('about:blank');
  await emptyCache(page);
  const deepLink = await bytesDuring(page, async () => {
    await page.goto(`${origin}/enterprise/list`);
    await expect(rows(page)).toHaveCount(20);
  });
  const further = await bytesDuring(page, async () => {
    await openFromMenu(page, '系统管理', '字典管理');
    await expect(page.getByRole('columnheader', { name: '字典值' })).toBeVisible();
  });
  return {
    login: kilobytes(login),
    deepLink: kilobytes(deepLink),
    furtherRemote: kilobytes([...further].filter(([path]) => path.startsWith('/remotes/'))),
  };
}
