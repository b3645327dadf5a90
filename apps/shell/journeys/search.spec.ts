import { expect, signIn, test } from '@qmc/e2e';

async function search(page, keyword) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(keyword);
}

test('it waits for the end of a pinyin composition', async ({ page, qmc }) => {
  await signIn(page, qmc);
  await search(page, '');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'bei', selectionStart: 3, selectionEnd: 3 });
  await expect(page.getByRole('combobox')).toHaveValue('bei');
  expect(await page.getByRole('option').first().textContent()).toBe('认证企业管理');
  await keyboard.send('Input.insertText', { text: '北辰' });
  await expect(page.getByRole('option').first()).toContainText('北辰');
});
