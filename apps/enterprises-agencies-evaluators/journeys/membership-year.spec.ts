import { today } from '@qmc/contract';
import {
  button,
  choose,
  dialogNamed,
  download,
  expect,
  fill,
  go,
  pickFile,
  rows,
  signIn,
  test,
} from '@qmc/e2e';
import { MailService } from '@qmc/notices-banners/testing';
import { bareParse, workbook } from '@qmc/spreadsheet/testing';

const COUNT = 300;
const YEAR = Number(today().slice(0, 4));
const nameOf = (index) => `年度示例${String(index).padStart(3, '0')}公司`;
const sheet = (table) => ({
  name: '表.xlsx',
  mimeType: 'application/octet-stream',
  buffer: workbook({ 表: table }),
});

let smtp;
test.beforeEach(async () => {
  smtp = await new MailService().start();
});
test.afterEach(() => smtp.stop());

test("300 members are billed, pay by bank, are reminded, and stand in the year's report", async ({
  page,
  colleague,
  qmc,
}) => {
  await qmc.api('/api/outreachManage/mail/saveSettings', smtp.settings);
  const all = Array.from({ length: COUNT }, (_each, index) => index);
  const owed = () =>
    qmc.sql(
      `select count(*) as count, sum(balance) as fen from dues where tier = 'vice-president' and balance > 0`,
    )[0];

  await signIn(page, qmc, '/member?import=new', 'clerk');
  const importing = dialogNamed(page, '导入会员');
  await pickFile(
    importing,
    sheet([
      ['单位名称', '会员级别', '入会日期', '状态', '邮箱'],
      ...all.map((index) => [nameOf(index), '副会长', `${YEAR - 3}/5/1`, '正常', `m${index}@example.com`]),
    ]),
  );
  await button(importing, '下一步').click();
  await button(importing, `导入 ${COUNT} 条`).click();
  await button(importing, '完成').click();

  await go(page, '/dues');
  await button(page, '开出年度账单').click();
  const billing = dialogNamed(page, '开出年度账单');
  await expect(billing).toContainText(`另有 ${COUNT} 个会员开不了单`);
  await button(billing, '设置会费标准').click();
  await button(page, '新增会费标准').click();
  await choose(page, dialogNamed(page, '新增会费标准').getByLabel('会员级别'), '副会长');
  await fill(dialogNamed(page, '新增会费标准'), { 起始年度: String(YEAR), 每年会费: '3,000' });
  await button(page, '保存').click();
  await expect(rows(page)).toHaveCount(4);
  await go(page, '/dues');
  await button(page, '开出年度账单').click();
  await expect(billing).toContainText('合计 900,000.00 元');
  await button(billing, `开出 ${COUNT} 笔账单`).dblclick();
  await expect(billing).toBeHidden({ timeout: 60_000 });
  expect(owed()).toEqual({ count: COUNT, fen: 90_000_000 });

  // Of the last ten, one pays a part, one has its owner pay, and eight pay nothing.
  const statement = sheet([
    ['交易日期', '借方发生额', '贷方发生额', '对方户名', '用途'],
    ...all.slice(0, 290).map((index) => [today(), '', 3000, nameOf(index), '会费']),
    [today(), '', 1000, nameOf(290), '会费'],
    [today(), '', 3000, '某位股东', ''],
    [today(), 500, '', '示例物业公司', '物业费'],
  ]);
  await qmc.api('/api/qualityManage/bankLine/ignore', {
    ids: qmc.sql('select id from bank_line').map(({ id }) => id),
    ignored: true,
  });
  await signIn(colleague, qmc, '/dues/bank', 'cashier');
  const uploadStatement = async (news) => {
    await button(colleague, '导入银行流水').click();
    await pickFile(dialogNamed(colleague, '导入银行流水'), statement);
    await expect(colleague.getByText(news)).toBeVisible();
  };
  await uploadStatement('新增 292 笔收入');
  await button(colleague, '确认入账 290 笔').click();
  await expect(colleague.getByText('已入账 290 笔')).toBeVisible({ timeout: 60_000 });
  await expect(rows(colleague)).toHaveText([/不够缴清/, /没有这个名称的会员/]);
  await button(rows(colleague).first(), /^入账/).click();
  await expect(rows(colleague)).toHaveCount(1);
  await rows(colleague).getByRole('combobox').fill(nameOf(291));
  await colleague.getByTitle(nameOf(291), { exact: true }).click();
  await button(rows(colleague), /^入账/).click();
  await expect(rows(colleague)).toHaveCount(0);
  await uploadStatement('新增 0 笔收入，292 笔以前导入过');
  expect(owed()).toEqual({ count: 9, fen: 2_600_000 });

  await go(colleague, `/dues?keyword=${nameOf(292)}`);
  await expect(rows(colleague)).toHaveCount(1);
  await button(colleague, `收款 ${YEAR}`).click();
  await fill(dialogNamed(colleague, /^收款/), { 收款金额: '300', 票据号: '示例-1' });
  await button(dialogNamed(colleague, /^收款/), '收款').click();
  await expect(rows(colleague)).toContainText('2,700.00');
  await button(rows(colleague), String(YEAR)).click();
  await button(colleague, /^冲销/).click();
  await fill(dialogNamed(colleague, /^冲销/), { 原因: '记错了会员' });
  await button(dialogNamed(colleague, /^冲销/), '冲销').click();
  await expect(dialogNamed(colleague, /未缴$/)).toContainText('已冲销');
  await button(colleague, '减免').click();
  await fill(dialogNamed(colleague, /^减免/), { 原因: '理事会同意' });
  await button(dialogNamed(colleague, /^减免/), '减免').click();
  await expect(rows(colleague).first()).toContainText('已减免');

  await page.goto(`${qmc.url}/dues?f.tier=vice-president`);
  await button(page, '未缴清').click();
  await expect(rows(page)).toHaveCount(8);
  await button(page, '按会员级别').click();
  await expect(page.getByRole('group', { name: '按会员级别' })).toContainText(
    '副会长300900,000.00874,000.003,000.0023,000.0097.4%',
  );
  await button(page, '通知缴费').click();
  await dialogNamed(page).getByText('催缴提醒', { exact: true }).click();
  await expect(dialogNamed(page).getByLabel('样例')).toContainText('还没有收到');
  await button(page, '发送 8 封邮件').click();
  await expect.poll(() => smtp.recipients.length, { timeout: 60_000 }).toBe(8);
  expect((await smtp.mailTo('m290@example.com')).text).toContain('合计 2,000.00 元');
  await button(page, '打印').click();
  await expect(dialogNamed(page).getByRole('article')).toHaveCount(8);
  expect((await page.pdf()).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(8);

  await page.goto(`${qmc.url}/member?keyword=${nameOf(299)}`);
  await button(page, `更多操作 ${nameOf(299)}`).click();
  await page.getByRole('menuitem', { name: '退会' }).click();
  await button(dialogNamed(page), '退会').click();
  await expect(rows(page)).toContainText('退会');

  await go(page, '/statistics');
  const [{ members }] = qmc.sql(
    `select count(*) as members from member where status in ('active', 'arrears')`,
  );
  const [{ fen }] = qmc.sql(
    'select sum(balance) as fen from dues where year = ? and deleted_at is null',
    YEAR,
  );
  const { content } = await download(page, button(page, '导出年度报告'));
  const { SheetNames, Sheets } = bareParse(content);
  expect(SheetNames.slice(0, 4)).toEqual([`${YEAR} 年度总览`, '会员', '会费', '证书']);
  const valueOf = (label) => Sheets[SheetNames[0]]['!data'].find((cells) => cells[1].v === label)[3].v;
  expect([valueOf('会员'), valueOf('未收')]).toEqual([members, fen / 100]);
  await button(page, `${YEAR} 年会员 ${members} 家`).click();
  await expect(page.getByText(`共 ${members} 条`)).toBeVisible();
});

test('an applicant is admitted, and gets a certificate on one page', async ({ page, qmc }) => {
  await signIn(page, qmc, '/member?f.status=applying', 'clerk');
  await rows(page).first().getByRole('button').first().click();
  await button(page, '批准入会').click();
  await button(dialogNamed(page, /^批准入会/), '批准入会').click();
  await button(page, '打印会员证书').click();
  await expect(dialogNamed(page, '打印会员证书')).toContainText('会员编号：SL-HY-1018');
  expect((await page.pdf()).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});
