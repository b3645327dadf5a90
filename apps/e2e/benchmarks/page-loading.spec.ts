import type { Page } from '@playwright/test';
import { rows } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES } from '../support/qmc';
import type { Qmc } from '../support/qmc';
import { demoVersions, expectRunning, releaseApi } from '../support/releases';
import { slowLink } from '../support/slow-link';
import { openFirstList } from './support/first-lists';

async function enter(page: Page, qmc: Qmc, origin: string) {
  await page.goto(origin + (await qmc.loginLink('admin')));
  await expect(page.getByRole('heading', { name: /您好/ })).toBeVisible();
  await page.goto('about:blank');
}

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
