import { addDays, today } from '@qmc/contract';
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
import { readPrintedPages } from '@qmc/magazines-certificates/testing';

const day = (offset) => addDays(today(), offset);
const drawer = (page) => page.locator('.ant-drawer:visible');
const stage = (page) => drawer(page).locator('[aria-current=step]');
const options = (page) => page.locator('.ant-select-dropdown:visible .ant-select-item-option');

async function pick(page, form, label, name) {
  await form.getByLabel(label, { exact: true }).fill(name);
  await options(page).filter({ hasText: name }).first().click();
}

/** Takes an action whose button is in `within`, and waits for its dialog to go. */
async function take(page, label, values = {}, within = drawer(page)) {
  await button(within, new RegExp(`^${label}( |$)`)).click();
  const form = dialogNamed(page, new RegExp(`^${label}`));
  await fill(form, values);
  await button(form, label).click();
  await expect(form).toBeHidden();
}

/** From an application to the visit, with the first evaluators who qualify. */
async function beginVisit(page, visitOn = today()) {
  await take(page, '受理');
  await button(drawer(page), '安排评估组').click();
  const form = dialogNamed(page, /^安排评估组/);
  await fill(form, { 现场开始日: visitOn, 现场结束日: visitOn });
  for (const label of ['评估组长', '组员']) {
    await form.getByLabel(label).click();
    if (label === '评估组长')
      await expect(options(page).filter({ hasText: '是实习评审员' })).toHaveClass(/disabled/);
    await options(page).first().click();
    await form.getByText('先填日期').click();
    await expect(options(page)).toHaveCount(0);
  }
  await button(form, '安排评估组').click();
  await take(page, '开始现场评估');
}

async function report(page) {
  await take(page, '完成整改');
  await take(page, '提交报告', { 评估结论: '推荐通过' });
  await expect(stage(page)).toContainText('待评审');
}

async function correct(page) {
  await take(page, '登记整改', { 整改措施: '已补做', 整改证据: '内审报告' });
  await take(page, '验证关闭');
}

/** Records one case at a new meeting, at which the first expert is recused. */
async function review(page, qmc, name, holder, vote) {
  const experts = qmc.sql('select name from expert order by id limit 4').map((each) => each.name);
  await go(page, '/assessment/review');
  await button(page, '新建评审会').click();
  const form = dialogNamed(page, '新增评审会');
  await fill(form, { 会议名称: name });
  for (const expert of experts) await pick(page, form, '评审专家', expert);
  await form.getByLabel('评审专家').blur();
  await button(form, '保存').click();
  const sheet = dialogNamed(page, new RegExp(`^${name}`));
  await pick(page, sheet, '加入一个项目', holder);
  await expect(sheet.getByRole('group', { name: holder })).toContainText('回避与申请企业有利害关系');
  if (vote === '通过') await button(sheet, `其余都通过 ${holder}`).click();
  else {
    for (const expert of experts.slice(1)) {
      await choose(page, sheet.getByLabel(`${expert}对${holder}的表决`), vote);
      await expect(options(page)).toHaveCount(0);
    }
    await sheet.getByLabel(`${holder}的理由`).fill('补充一年的度量数据');
  }
  await button(sheet, '保存').click();
  await take(page, '作出决定', {}, sheet);
  await expect(sheet).toHaveAccessibleName(/已决定/);
  return sheet;
}

test('three accounts take a case from its application to a printed certificate, past a 整改 and a recusal', async ({
  page,
  colleague: director,
  qmc,
}) => {
  test.slow();
  const HOLDER = '新到示例服务有限公司';
  const { id: enterpriseId } = await qmc.api('/api/qualityManage/enterprise/add', { name: HOLDER });
  const [expert] = qmc.sql('select id, version from expert order by id limit 1');
  await qmc.api('/api/qualityManage/expert/update', { ...expert, tiedEnterpriseIds: enterpriseId });

  await test.step('the agency applies, assesses and reports', async () => {
    await signIn(page, qmc, '/assessment/list', 'agency');
    await expect(rows(page)).toHaveText(Array(6).fill(/衡准示例评价中心/));
    await button(page, '登记申请').click();
    const form = dialogNamed(page, '新增评估项目');
    await pick(page, form, '申请企业档案', HOLDER);
    await pick(page, form, '认证方案', '服务能力评价');
    await pick(page, form, '评价机构', '衡准');
    await pick(page, form, '申请等级', '一级');
    await button(form, '保存').click();
    await pickFile(drawer(page), {
      name: '申请书.pdf',
      mimeType: 'application/pdf',
      buffer: Buffer.from('%PDF-1.4'),
    });
    await expect(drawer(page).getByRole('link', { name: '申请书.pdf' })).toBeVisible();
    await beginVisit(page);
    await button(page, '登记不符合项').click();
    const finding = dialogNamed(page, /^新增不符合项/);
    await choose(page, finding.getByLabel('类别'), '严重');
    await fill(finding, { 不符合事实: '没有开展内部审核' });
    await button(finding, '保存').click();
    await take(page, '结束现场评估');
    await button(drawer(page), '完成整改').click();
    await expect(dialogNamed(page, /^完成整改/)).toContainText('1 个严重不符合项');
    await button(page, '取消').click();
    await correct(page);
    await report(page);
  });

  await test.step('the panel asks for a 整改, and then passes it', async () => {
    await signIn(director, qmc, '/404', 'director');
    await button(await review(director, qmc, '初评会', HOLDER, '整改'), '关闭')
      .last()
      .click();
    await expect(drawer(page)).toContainText('补充一年的度量数据');
    await correct(page);
    await report(page);
    await button(await review(director, qmc, '复评会', HOLDER, '通过'), '打印纪要').click();
    await expect(dialogNamed(director, '打印会议纪要')).toContainText('票数：通过 3，回避 1。结论：通过。');
    const [minutes] = await readPrintedPages(await director.pdf());
    expect(minutes.text).toMatch(/共1页复评会纪要.*与申请企业有利害关系.*专家签名/s);
    await expect(stage(page)).toContainText('已通过');
  });

  await test.step('the clerk publicises the list, the director signs it, and the clerk issues and prints', async () => {
    const panel = (each) => each.getByRole('region', { name: '批次', exact: true });
    const { pathname, search } = new URL(page.url());
    await signIn(page, qmc, undefined, 'clerk');
    await go(page, pathname + search);
    await button(drawer(page), /批服务能力评价$/).click();
    await take(page, '开始公示', { 公示开始日: day(-8), 公示截止日: day(-1) }, panel(page));
    await take(page, '结束公示', {}, panel(page));
    await expect(panel(page).locator('[aria-current=step]')).toHaveText('待签发');
    await director.goto(qmc.url);
    await director.getByText(/^签发“/).click();
    await take(director, '签发', {}, panel(director));
    await expect(panel(page)).toContainText('示例主管已于');
    await button(panel(page), '发证').click();
    await button(page, /^发出 \d 张证书/).click();
    await button(panel(page), '打印本批证书').click();
    const { content } = await download(page, button(dialogNamed(page, '打印证书'), '下载 PDF'));
    expect((await readPrintedPages(content)).at(-1).text).toMatch(new RegExp(`${HOLDER}.*一级`, 's'));

    await go(page, '/enterprise/list?keyword=xindao');
    await button(rows(page), '服务能力评价 一级').click();
    await button(drawer(page), '发证依据的评估项目').click();
    await expect(stage(page)).toContainText('已通过');
  });
});

test('an overdue certificate opens its surveillance, whose pass records the audit', async ({
  page,
  colleague: director,
  qmc,
}) => {
  await signIn(page, qmc, '/certificate', 'clerk');
  await button(page, '监督逾期').click();
  const [{ id, number }] = qmc.sql(
    `select id, number from certificate where status = 'valid' and audit_due_on < ? and expires_on > ?`,
    today(),
    day(190),
  );
  const open = async () => {
    await button(page, `更多操作 ${number}`).click();
    await page.getByRole('menuitem', { name: '发起监督评估' }).click();
  };
  await open();
  await pick(page, dialogNamed(page, '新增评估项目'), '评价机构', '衡准');
  await button(page, '保存').click();
  await beginVisit(page);
  await take(page, '结束现场评估');
  await report(page);

  // Asked again, the certificate leads to the case that it has.
  await go(page, `/certificate?keyword=${number}`);
  await open();
  await expect(stage(page)).toContainText('待评审');

  await signIn(director, qmc, undefined, 'director');
  await director.getByText('待决定的评估项目').click();
  await rows(director).filter({ hasText: '监督' }).getByRole('button').first().click();
  await button(drawer(director), '作出决定').click();
  await director.getByRole('radio', { name: '通过', exact: true }).check();
  await button(dialogNamed(director, /^作出决定/), '作出决定').click();
  await button(drawer(director), number).click();
  await expect(director.getByRole('region', { name: '时间线' })).toContainText(/监督审核通过.*评估项目 PG-/);
  expect(qmc.sql('select last_audit_on, audit_due_on from certificate where id = ?', id)).toEqual([
    { last_audit_on: today(), audit_due_on: null },
  ]);
});
