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

/** The first list in the menu of each further remote: its top menu, its title, and a group that must be opened. */
const FIRST_LISTS: Record<string, [string, string, string?]> = {
  'magazines-certificates': ['业务管理', '证书查询'],
  'invoices-reimbursements': ['业务管理', '我的发票', '发票报销'],
  'notices-banners': ['信息发布', '通知列表'],
  'users-roles': ['系统管理', '用户管理'],
  'logs-dictionaries': ['系统管理', '字典管理', '基础数据'],
};

export async function openFirstList(page: Page, remote: string) {
  await openFromMenu(page, ...FIRST_LISTS[remote]);
  await expect(page.locator(`[data-remote="${remote}"]`).getByRole('columnheader').last()).toBeVisible();
}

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
  const weights: Record<string, number> = { login: kilobytes(login), deepLink: kilobytes(deepLink) };
  for (const remote of Object.keys(FIRST_LISTS)) {
    const further = await bytesDuring(page, () => openFirstList(page, remote));
    weights[remote] = kilobytes([...further].filter(([path]) => path.startsWith('/remotes/')));
  }
  return weights;
}
