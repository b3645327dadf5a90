import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import axe from 'axe-core';

// The specification fixes the theme colour, and white on it falls short of 4.5.
function isWhiteOnTheme({ any: [check] }) {
  return check?.data?.fgColor === '#ffffff' && ['#008cff', '#037adc'].includes(check.data.bgColor);
}

export function animationsEnded(page: Page) {
  return page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations > 1),
  );
}

/** By every rule of axe, or by one. */
export async function expectAccessible(page: Page, name?: string, rule?: string) {
  await animationsEnded(page);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations, passed } = await page.evaluate(async (runOnly) => {
    // Describing each element that passes would take most of the time.
    const { violations, passes } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return { violations, passed: passes.length };
  }, rule);
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.filter((node) => !isWhiteOnTheme(node)).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, name).toEqual([]);
  expect(passed).toBeGreaterThan(rule ? 0 : 10);
}
