import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { holdCalls, rows, tab } from '../../support/actions';

export const LIST = '认证企业管理';

/** Milliseconds from a click on the list's tab until a frame with its rows has been painted. */
export async function timeReturn(page: Page, absence = 0) {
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
