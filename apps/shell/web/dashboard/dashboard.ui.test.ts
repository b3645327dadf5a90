import { describe, expect, test } from '@jest/globals';
import { recordTypes } from '@qmc/records/server';
import { timestamp } from '@qmc/server-kit';
import { useConsole } from '@qmc/testing/console';

const card = (page) => page.role('region', '天气');

async function chooseCity(page) {
  await card(page).click('选择城市');
  await page.fill({ 城市名: '示例' });
  await page.type('{Enter}');
  await card(page).click('示例市 中国 示例省');
}

describe('on the demo', () => {
  const server = useConsole();

  test('the home page loads no remote, and each count opens a list of exactly that many', async () => {
    const page = await server.visit('/', 'clerk');
    await page.link(/企业总数/).is();
    await page.settle();
    expect(server.network.calls.filter(({ path }) => path.startsWith('/remotes/'))).toEqual([]);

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
      const link = page.role('main').link(name).at(0);
      const element = await link.is();
      const spoken =
        element.getAttribute('aria-label') ?? element.querySelector('title')?.textContent ?? link.text;
      await link.click();
      await page.shows(`共 ${/(\d+)\D*$/.exec(spoken)[1]} 条`);
      await page.tab('首页').click();
    }
  });

  test("a link's filter shows on the list and can be taken off; work that is done leaves the to-dos", async () => {
    const page = await server.visit('/');
    await page.link(/补录企业的联系人/).click();
    await page.rows.are(5);
    await page.click('取消筛选 联系人未填写');
    await page.rows.are(20);
    await server.setAll('enterprise', (row) => ({ contact: '张三', creditCode: row.ref('id') }));
    for (const { name, actions } of recordTypes(server.store.catalog))
      if (actions && name !== 'account') await server.setAll(name, { deletedAt: timestamp() });
    await server.deleteAll('bankLine');
    await page.tab('首页').click();
    await page.role('region', '今日待办').shows('今天没有需要您处理的事');
  });

  test('the work stands in the order of its urgency, with blanks to fill last', async () => {
    const page = await server.visit('/', 'clerk');
    await page
      .role('region', '今日待办')
      .shows(
        /待决定.*待批准的入会申请.*已逾期.*逾期未缴的会费.*待办理.*我今天要办的跟进.*待补录.*补录企业的联系人/,
      );
  });

  test('the pages that a user keeps opening lead the shortcuts', async () => {
    const page = await server.visit('/dict');
    const shortcuts = page.role('region', '快捷入口').link();
    const leaders = [];
    for (let visits = 1; visits <= 3; visits += 1) {
      await page.tab('字典管理').click();
      await page.rows.at(0).is();
      await page.tab('首页').click();
      await shortcuts.are(12);
      leaders.push(shortcuts.texts[0]);
    }
    expect(leaders.map((name) => name === '字典管理')).toEqual([false, false, true]);
  });

  test('weather is fetched only once a city is chosen, then comes from the cache, and can be turned off', async () => {
    const page = await server.visit('/');
    await card(page).shows('选择城市后');
    expect(server.weather.asked).toEqual([]);
    await chooseCity(page);
    await card(page).shows(/21°C示例市 多云今天多云0 ~ 22°星期.小雨/);
    const asked = server.weather.asked.length;
    await page.reload();
    expect(await card(page).link().is()).toHaveAttribute('href', 'https://open-meteo.com/');
    expect(server.weather.asked).toHaveLength(asked);
    await card(page).click('更换城市');
    await card(page).click('不显示天气');
    await card(page).shows('选择城市后');
  });

  test('without a network the weather card says so, and nothing else waits', async () => {
    const page = await server.visit('/');
    await chooseCity(page);
    await card(page).shows('21°C');
    await server.deleteAll('weatherCache');
    server.weather.fault = 'drops';
    const release = server.network.hold('/forecast');
    await page.reload();
    await page.link(/企业总数/).is();
    expect(card(page).now).toHaveAttribute('aria-busy', 'true');
    release();
    await card(page).shows('服务器连不上天气服务');
    expect(page.role('alert').all).toEqual([]);
    server.weather.fault = undefined;
    await card(page).click('重试');
    await card(page).shows('21°C');
  });
});

describe('on an empty store', () => {
  const server = useConsole({ isEmpty: true });

  test('the administrator is led through the first steps', async () => {
    const page = await server.visit('/');
    const guide = page.role('region', '使用向导');
    await guide.css('[aria-current]').shows('建立单位');
    await guide.link(/导入企业名单/).click();
    await page.shows('还没有企业，点击右上角的“新增企业”');
    await page.button('新增企业').at(0).click();
    await page.dialog().fill({ 企业名称: '示例电器厂' });
    await page.click('保存');
    await page.shows('共 1 条');
    await page.tab('首页').click();
    await guide.link(/导入企业名单/).shows('已完成');
    await guide.click('不再显示');
    await guide.isGone();
  });
});
