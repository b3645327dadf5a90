// Takes the pictures of the staff guide from the demo, each as the role that does the job.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import {
  button,
  captchaAnswer,
  enterpriseRow,
  expect,
  HEADERS,
  pickFile,
  ROOT,
  rows,
  signIn,
  test,
} from '../support';

async function save(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await page.mouse.move(0, 0);
  // Until the progress bar has faded, and what the last step asked for has come.
  await page.waitForTimeout(1200);
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
  await writeFile(join(ROOT, `docs/staff/images/${name}.webp`), Buffer.from(data, 'base64'));
}

const open = (text: string) => (page: Page) =>
  rows(page).filter({ hasText: text }).first().locator('button, a').first().click();

async function importTable(page: Page) {
  const headers = HEADERS.map((header) => (header === '企业名称' ? '单位名称' : header));
  const table = [headers, ...Array.from({ length: 36 }, (_, index) => enterpriseRow(index))];
  await button(page, '导入').click();
  await pickFile(page.getByRole('dialog'), {
    name: '示例名单.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(table.join('\n')),
  });
  await expect(page.getByRole('dialog')).toContainText('单位名称');
}

async function readInvoice(page: Page) {
  const scanner = page.getByPlaceholder('扫码枪');
  await scanner.fill(
    `01,32,,26990000000000300001,1280.00,${new Date().toISOString().slice(0, 10).replaceAll('-', '')},,0000`,
  );
  await scanner.press('Enter');
}

async function editDraft(page: Page) {
  await button(rows(page).filter({ hasText: '征集质量论文' }), /^编辑/).click();
  await expect(page.getByText('各会员单位')).toBeVisible();
}

async function writeMail(page: Page) {
  await page.getByPlaceholder('主题').fill('关于召开示例会员大会的通知');
  await page.getByPlaceholder(/^正文/).fill('${名称}：\n\n示例会员大会定于下月召开，请安排一位代表参加。');
  await page.getByPlaceholder(/粘贴邮箱/).fill('张三 <zhang@example.com>\n李四 <li@example.com>');
}

const PICTURES: Record<string, [login: string, address: string, then?: (page: Page) => Promise<unknown>]> = {
  home: ['clerk', '/audit/dashboard'],
  enterprises: ['clerk', '/enterprise/list?sort=name.asc'],
  enterprise: ['clerk', '/enterprise/list?sort=name.asc', open('质量管理成熟度')],
  import: ['clerk', '/enterprise/list', importTable],
  assessment: ['clerk', '/assessment/list', open('整改中')],
  'approved-list': ['clerk', '/adopt', (page) => page.getByText('示例第三批').first().click()],
  certificates: ['clerk', '/certificate'],
  dues: ['clerk', '/dues'],
  'invoice-entry': ['claimant', '/add', readInvoice],
  'invoice-audit': ['finance', '/audit1'],
  reimbursement: ['finance', '/invoice/reimburseManage', open('待财务审批')],
  statistics: ['admin', '/statistics'],
  'notice-editor': ['editor', '/notice/list?keyword=论文', editDraft],
  site: ['editor', '/outlet/web/www/'],
  banners: ['editor', '/notice/banner'],
  magazines: ['reviewer', '/magazine/electronics'],
  mail: ['editor', '/email', writeMail],
  users: ['admin', '/platform/user'],
  'operation-log': ['auditor', '/operationLog'],
  deploy: ['ops', '/deploy'],
};

for (const [name, [login, address, then]] of Object.entries(PICTURES))
  test(name, async ({ page, qmc }) => {
    await signIn(page, qmc, address, login);
    await then?.(page);
    await expect(page.getByRole('main')).not.toContainText(/正在加载|没有权限/);
    await save(page, name);
  });

test('login', async ({ page, qmc }) => {
  await page.goto(`${qmc.url}/login`);
  await captchaAnswer(page, qmc);
  await save(page, 'login');
});

test('phone', async ({ page, qmc }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await signIn(page, qmc, '/invoice/reimburseManage', 'approver');
  await open('待部门审批')(page);
  await expect(button(page, /^同意/)).toBeVisible();
  await save(page, 'phone');
});
