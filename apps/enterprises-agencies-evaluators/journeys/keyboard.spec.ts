import { button, expect, rows, signIn, test } from '@qmc/e2e';

const LIST = '/enterprise/list';
test('search waits for the end of a pinyin composition', async ({ page, qmc }) => {
  await page.clock.install();
  await signIn(page, qmc, LIST);
  await page.getByRole('searchbox').focus();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'bei', selectionStart: 3, selectionEnd: 3 });
  await expect(page.getByRole('searchbox')).toHaveValue('bei');
  await page.clock.runFor(2000);
  expect(new URL(page.url()).search).toBe('');
  await keyboard.send('Input.insertText', { text: '北辰' });
  await expect(page.getByText('共 6 条')).toBeVisible();
});

test('a record is edited from the keyboard alone, and the focus returns to its row', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/enterprise/list');
  await expect(rows(page)).toHaveCount(20);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('searchbox')).toBeFocused();
  const edit = button(rows(page).nth(9), /^编辑/);
  await edit.press('Enter');
  await expect(page.getByRole('dialog').getByLabel('企业名称')).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type('改');
  await page.keyboard.press('Enter');
  await expect(rows(page).nth(9)).toContainText('公司改');
  await expect(edit).toBeFocused();
});
