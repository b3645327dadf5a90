import type { Page } from '@playwright/test';
import { rows } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES } from '../support/qmc';
import type { Qmc } from '../support/qmc';
import { demoVersions, expectRunning, releaseApi } from '../support/releases';
import { slowLink } from '../support/slow-link';
import { openFirstList } from './support/first-lists';

// Longer than all of the page's own work, so that the whole multiples of it are the round trips.
const LATENCY_MS = 3000;

async function enter(page: Page, qmc: Qmc, origin: string) {
  await page.goto(origin + (await qmc.loginLink('admin')));
  await expect(page.getByRole('heading', { name: /您好/ })).toBeVisible();
  await page.goto('about:blank');
}

test('round trips before a cold deep link shows rows', async ({ page, qmc }) => {
  const link = await slowLink(qmc);
  try {
    await enter(page, qmc, link.origin);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    Object.assign(link, { latency: LATENCY_MS, requests: [] });
    await page.goto(`${link.origin}/enterprise/list`, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('tr[data-row-key]'), null, { timeout: 60_000 });
    const elapsed = performance.now() - link.requests[0].at;

    const trips = Math.floor(elapsed / LATENCY_MS);
    console.table(link.requests.map(({ path, at }) => ({ ms: Math.round(at - link.requests[0].at), path })));
    console.log(`Rows after ${Math.round(elapsed)} ms at ${LATENCY_MS} ms a request: ${trips} round trips.`);
    expect(trips).toBeLessThanOrEqual(4);
  } finally {
    link.close();
  }
});

test("what a returning user downloads after one remote's release", async ({ page, qmc }) => {
  const [earlier, later] = await demoVersions(qmc);
  const link = await slowLink(qmc);
  const visit = async (version: string) => {
    await page.goto(`${link.origin}/enterprise/list`);
    await expectRunning(page, version);
    await expect(rows(page)).toHaveCount(20);
    await openFirstList(page, 'users-roles');
    await openFirstList(page, 'logs-dictionaries');
    await page.goto('about:blank');
  };
  try {
    await releaseApi(qmc, 'rollback');
    await enter(page, qmc, link.origin);
    await visit(earlier);
    await releaseApi(qmc, 'promote', { version: later });
    link.requests = [];
    await visit(later);

    const files = link.requests.map(({ path }) => path).filter((path) => /^\/(assets|remotes)\//.test(path));
    const others = files.filter((path) => !path.startsWith(`/remotes/${ENTERPRISES}/${later}/`));
    console.log(`${files.length - others.length} files of the new release, and ${others.length} others.`);
    expect(files).not.toEqual([]);
    expect(others).toEqual([]);
  } finally {
    link.close();
  }
});
