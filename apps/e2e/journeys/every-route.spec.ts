import { signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';

// One for each ready-made role.
const LOGINS = 'admin editor reviewer clerk claimant approver finance cashier ops auditor'.split(' ');

// The customer's addresses, which must not move. The menu's further pages are added to them.
const FIXED =
  `/user/center /deploy /notice/list /notice/thisList /notice/create /notice/detail /notice/delivery
  /notice/banner /banner/list /carousel /platform /area /friendLink /linkManagement /video /oftenDownload /email
  /phoneCode /message /enterprise/list /evaluationAgency/list /evaluator/list /experts /member /branch /quality
  /Company /department /add /audit1 /all /invoice/invoiceManage /invoice/typeManage /invoice/reimburseManage
  /magazine/electronics /magazine/international /certificate /adopt /tbProjectList /dict /loginLog /operationLog
  /exceptionLog /statistics /backup /monitor /platform/unit /platform/user /platform/role /role /platform/right
  /menu /menu/list /online /audit/dashboard`.split(/\s+/);

const OWN_PAGES = { '/user/center': '个人中心', '/audit/dashboard': '首页' };

const SLIPS = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-\S*|\b(undefined|null|NaN)\b|\[object|Invalid Date|加载失败/g;
const ENGLISH = /\b[A-Za-z][a-z]+(?: [a-z]+)+\b|\bNo Data\b|\b(?:OK|Cancel|Loading)\b/g;
// They quote what programs wrote: errors, SQL, and the API's own summaries.
const QUOTING = ['/exceptionLog', '/monitor', '/apiReference'];

/** Collects what goes wrong on the page, and tells when no request is under way. */
function watch(page) {
  const faults = [];
  const open = new Set();
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => open.add(request));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => {
    open.delete(request);
    if (request.failure().errorText !== 'net::ERR_ABORTED') faults.push(`Failed: ${request.url()}`);
  });
  page.on('response', (reply) => reply.status() >= 400 && faults.push(`${reply.status()}: ${reply.url()}`));
  return { faults, isQuiet: () => open.size === 0 };
}

for (const login of LOGINS)
  test(`every address gives ${login} a clean screen or /401, as the role's permissions say`, async ({
    page,
    qmc,
  }) => {
    test.slow();
    const [{ role }] = qmc.sql('select role_ids as role from account where login = ?', login);
    const held = qmc
      .sql('select permission from role_permission where role_id = ?', role)
      .map(({ permission }) => permission);
    const pages = qmc.sql(`select url, name, permission from menu where component like '%/%'`);
    const { faults, isQuiet } = watch(page);
    await signIn(page, qmc, undefined, login);

    const go = (path) =>
      page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, path);
    const main = page.getByRole('main');
    for (const path of new Set([...FIXED, ...pages.map(({ url }) => url)])) {
      const { name = OWN_PAGES[path], permission: needed } = pages.find(({ url }) => url === path) ?? {};
      const allowed = !needed || role === 'administrator' || held.includes(needed);
      await go(path);
      await page.waitForFunction((to) => location.pathname === to, allowed ? path : '/401', {
        timeout: 15_000,
      });
      if (!allowed) continue;
      const screen = main.getByRole('region', { name, exact: true }).first();
      await expect(
        screen.locator('a, button, input, table, [role=tab], [role=tree]').filter({ visible: true }).first(),
        path,
      ).toBeVisible();
      const isBusy = () =>
        page.locator('.progress-bar, .ant-spin-spinning, .ant-skeleton').filter({ visible: true }).count();
      await expect
        .poll(async () => (await isBusy()) === 0 && isQuiet(), { message: path, intervals: [50] })
        .toBe(true);
      expect(new URL(page.url()).pathname).toBe(path);
      const text = await main.innerText();
      const slips = QUOTING.includes(path)
        ? []
        : [SLIPS, ENGLISH].flatMap((pattern) => text.match(pattern) ?? []);
      expect.soft([...faults.splice(0), ...slips], path).toEqual([]);
    }

    await go('/invoice');
    const seesInvoices =
      role === 'administrator' || held.some((code) => /^(invoice|reimbursement):/.test(code));
    await expect(page).toHaveURL(seesInvoices ? /\/(invoice\/\w+|add|audit1|all)$/ : /\/401$/);
    expect(faults).toEqual([]);
  });
