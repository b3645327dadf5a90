import { button, rows, signIn, tab } from '../support/actions';
import { expect, test } from '../support/fixtures';

const card = (page) => page.getByRole('region', { name: '天气' });

async function chooseCity(page) {
  await button(card(page), '选择城市').click();
  await page.getByLabel('城市名').fill('示例');
  await page.keyboard.press('Enter');
  await button(card(page), '示例市 中国 示例省').click();
}

test('the home page loads no remote, and each count opens a list of exactly that many', async ({
  page,
  qmc,
}) => {
  const remoteFiles = [];
  page.on('request', (request) => request.url().includes('/remotes/') && remoteFiles.push(request.url()));
  await signIn(page, qmc, undefined, 'clerk');
  await page.waitForLoadState('networkidle');
  expect(remoteFiles).toEqual([]);

  for (const name of [
    /补录企业的统一社会信用代码/,
    /补录企业的联系人/,
    /本月新增企业/,
    /企业总数/,
    /有效证书/,
    /^30 天内到期/,
    /^60 天内到期/,
    /^90 天内到期/,
    /监督逾期的证书/,
    /^\d+月：[1-9]\d* 条$/,
  ]) {
    const link = page.getByRole('main').getByRole('link', { name }).first();
    const [, spoken] = /link "(.+?)"/.exec(await link.ariaSnapshot());
    const [, count] = /(\d+)\D*$/.exec(spoken);
    await link.click();
    await expect(page.getByText(`共 ${count} 条`)).toBeVisible();
    await tab(page, '首页').click();
  }
});

test("a link's filter shows on the list and can be taken off; work that is done leaves the to-dos", async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc);
  await page.getByRole('link', { name: /补录企业的联系人/ }).click();
  await expect(rows(page)).toHaveCount(5);
  await button(page, '取消筛选 联系人未填写').click();
  await expect(rows(page)).toHaveCount(20);
  qmc.sql(`update enterprise set contact = '张三', credit_code = id`);
  for (const table of ['evaluator', 'member', 'invoice', 'reimbursement', 'notice', 'certificate'])
    qmc.sql(`update ${table} set deleted_at = updated_at`);
  await tab(page, '首页').click();
  await expect(page.getByRole('region', { name: '今日待办' })).toContainText('今天没有需要您处理的事');
});

test('the pages that a user keeps opening lead the shortcuts', async ({ page, qmc }) => {
  await signIn(page, qmc, '/dict');
  const shortcuts = page.getByRole('region', { name: '快捷入口' }).getByRole('link');
  const seen = [];
  for (let visits = 1; visits <= 3; visits += 1) {
    await tab(page, '字典管理').click();
    await expect(rows(page).first()).toBeVisible();
    await tab(page, '首页').click();
    seen.push(await shortcuts.first().innerText());
  }
  expect(seen.map((name) => name === '字典管理')).toEqual([false, false, true]);
  await expect(shortcuts).toHaveCount(12);
});

test('weather is fetched only once a city is chosen, then comes from the cache, and can be turned off', async ({
  page,
  qmc,
  weather,
}) => {
  await signIn(page, qmc);
  await expect(card(page)).toContainText('选择城市后');
  expect(weather.asked).toEqual([]);
  await chooseCity(page);
  await expect(card(page)).toContainText(/21°C示例市 多云今天多云0 ~ 22°星期.小雨/);
  const asked = weather.asked.length;
  await page.reload();
  await expect(card(page).getByRole('link')).toHaveAttribute('href', 'https://open-meteo.com/');
  expect(weather.asked).toHaveLength(asked);
  await button(card(page), '更换城市').click();
  await button(card(page), '不显示天气').click();
  await expect(card(page)).toContainText('选择城市后');
});

test('without a network the weather card says so, and nothing else waits', async ({ page, qmc, weather }) => {
  await signIn(page, qmc);
  await chooseCity(page);
  await expect(card(page)).toContainText('21°C');
  qmc.sql('delete from weather_cache');
  weather.fault = 'hangs';
  await page.reload();
  await expect(page.getByRole('link', { name: /企业总数/ })).toBeVisible();
  await expect(card(page)).toHaveAttribute('aria-busy', 'true');
  await expect(card(page)).toContainText('服务器连不上天气服务');
  await expect(page.getByRole('alert')).toHaveCount(0);
  weather.fault = undefined;
  await button(card(page), '重试').click();
  await expect(card(page)).toContainText('21°C');
});

test('an empty store leads its administrator through the first steps', async ({ page, install }) => {
  const qmc = await install().start();
  await signIn(page, qmc);
  const guide = page.getByRole('region', { name: '使用向导' });
  await expect(guide.locator('[aria-current]')).toContainText('建立单位');
  await guide.getByRole('link', { name: /导入企业名单/ }).click();
  await button(page, '新增企业').first().click();
  await page.getByRole('dialog').getByLabel('企业名称').fill('示例电器厂');
  await button(page, '保存').click();
  await expect(page.getByText('共 1 条')).toBeVisible();
  await tab(page, '首页').click();
  await expect(guide.getByRole('link', { name: /导入企业名单/ })).toContainText('已完成');
  await button(guide, '不再显示').click();
  await expect(guide).toBeHidden();
});
