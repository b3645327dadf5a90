import { test } from '@jest/globals';
import { today } from '@qmc/contract';
import { useConsole } from '@qmc/testing/console';

const server = useConsole();
const YEAR = today().slice(0, 4);

test('the dues screen opens on this year, and its sums follow the list and open their bills', async () => {
  const page = await server.visit('/dues', 'cashier');
  const bills = (await server.rows('dues')).filter(({ deletedAt }) => !deletedAt);
  await page.isAt(`/dues?from.year=${YEAR}&to.year=${YEAR}`);
  await page.shows(`共 ${bills.filter(({ year }) => String(year) === YEAR).length} 条`);
  await page.click('全部');
  const summary = page.role('group', '年度汇总');
  await summary.shows('全部年度');
  const unpaid = bills.filter(({ balance }) => balance > 0);
  const owed = unpaid.reduce((sum, { balance }) => sum + balance, 0) / 100;
  await summary.click(owed.toLocaleString('en', { minimumFractionDigits: 2 }));
  await page.rows.are(unpaid.length);
});

test("the charter's rules are saved, and a wrong one stays at its field", async () => {
  const page = await server.visit('/dues/rates', 'clerk');
  await page.click('修改缴费规则');
  const form = page.dialog('缴费规则');
  await form.fill({ 每年几月底前缴纳: '13', 收款账户: '' });
  await form.click('保存');
  await form.shows(/12/);
  await form.fill({ 每年几月底前缴纳: '６' });
  await form.click('保存');
  await page.shows(/每年 6 月底前缴纳.*收款账户还没有填写/);
});

test("a follow-up is noted and finished in its member's detail", async () => {
  const page = await server.visit('/member?keyword=SL-HY-1001', 'cashier');
  await page.rows.are(1);
  await page.rows.button().at(0).click();
  await page.role('tab', '跟进记录').click();
  await page.click('新增跟进记录');
  await page.dialog(/^新增跟进记录/).fill({ 内容: '等对方回电', 下次跟进: today() });
  await page.click('保存');
  await page.role('tabpanel').shows(/等对方回电示例出纳.*待跟进/);
  await page.click(`完成 ${today()}`);
  await page.dialog(/^完成/).click('完成');
  await page.role('tabpanel').shows('已完成');
});
