import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { ENTERPRISES } from './qmc';
import type { Qmc } from './qmc';

export function releaseApi(qmc: Qmc, verb: string, input = {}) {
  return qmc.api(`/api/systemManage/release/${verb}`, { remote: ENTERPRISES, ...input });
}

export async function releasesOf(qmc: Qmc) {
  return (await releaseApi(qmc, 'selectList')).content;
}

/** The two builds of the enterprise remote that the demo starts with. The second is live. */
export async function demoVersions(qmc: Qmc) {
  return (await releasesOf(qmc)).map(({ version }) => version).reverse();
}

/** Waits until the tab in front runs this release. */
export function expectRunning(page: Page, version: string) {
  return expect(page.locator('[data-remote]:visible')).toHaveAttribute('data-release', version);
}

export function releaseLine(page: Page) {
  return page.getByRole('main').getByRole('status').filter({ hasText: '模块' });
}
