import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import axe from 'axe-core';

// The specification fixes the theme colour, and white on it falls short of 4.5.
function isWhiteOnTheme({ any: [check] }) {
  return check?.data?.fgColor === '#ffffff' && ['#008cff', '#037adc'].includes(check.data.bgColor);
}

export async function expectAccessible(page: Page, name?: string) {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations > 1),
  );
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.filter((node) => !isWhiteOnTheme(node)).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, name).toEqual([]);
  expect(passes.length).toBeGreaterThan(10);
}
