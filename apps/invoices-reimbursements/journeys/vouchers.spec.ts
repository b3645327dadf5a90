import { button, dialogNamed, download, expect, fill, signIn, test } from '@qmc/e2e';

test('the voucher dialog names a missing account, and exports once it has one', async ({ page, qmc }) => {
  await signIn(page, qmc, '/invoice/reimburseManage', 'finance');
  await button(page, '记账凭证').click();
  const dialog = dialogNamed(page, '导出记账凭证');
  await fill(dialog, {
    付款日期从: '2020-01-01',
    '付款（银行存款）的科目编码': '',
    '付款（银行存款）的科目名称': '',
  });
  await button(dialog, '保存科目并导出').click();
  await expect(dialog).toContainText('付款（银行存款）还没有科目编码');
  await fill(dialog, { '付款（银行存款）的科目编码': '1002' });
  const { content } = await download(page, button(dialog, '保存科目并导出'));
  expect(String(content.subarray(0, 2))).toBe('PK');
  await button(page, '记账凭证').click();
  await expect(dialog.getByLabel('付款（银行存款）的科目编码')).toHaveValue('1002');
});
