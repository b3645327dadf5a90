import { expect, test } from '@jest/globals';
import { archiveOf, registryOf, releaseOf } from '@qmc/testing';
import { addMenu, useConsole } from '@qmc/testing/console';

const server = useConsole();
const registry = registryOf(server);

/** The operator's page, once `demo` has 1 live, 2 waiting, and a release that the server cannot serve. */
async function openDeploy(second = {}) {
  await registry.goLive('1');
  await registry.publish('unfit', undefined, {
    operations: [{ method: 'POST', path: '/api/gone', input: [] }],
  });
  if (second) await registry.publish('2', undefined, second);
  await addMenu(server, '示例页面', '1', '/sample', 'demo/List');
  const page = await server.visit('/deploy', 'ops');
  const section = page.css('section[data-deploy=demo]');
  await section.click('详情');
  return { page, section, dialog: page.dialog(), live: section.css('[data-live]') };
}

async function reportFailure(login) {
  const browser = server.browser();
  await browser.follow(await server.loginLink(login));
  const failure = { remote: 'demo', version: '2', screen: 'List', kind: 'crashed', recoveredOn: '1' };
  await browser.data('/api/user/releases/failure', { ...failure, message: 'x is not a function' });
}

test('an upload is refused by name, or shows its progress and then its notes as text', async () => {
  const { page, section, dialog } = await openDeploy(null);
  const sent = () => server.network.statusesOf('/release/publish');
  await page.click('上传发布包');
  for (const [name, content, cause] of [
    ['big.tgz', Buffer.alloc(20 * 2 ** 20 + 1), '超过 20 MB'],
    ['notes.json', Buffer.from('{}'), '发布包'],
  ]) {
    await dialog.upload(name, content);
    await dialog.role('alert').shows(new RegExp(`${name}.*没有上传.*${cause}`));
  }
  expect([sent(), page.css('.ant-notification-notice').all]).toEqual([[422], []]);

  const release = server.network.hold('/release/publish');
  const about = { commit: 'abcdef0123', notes: `<i>新</i>${'很长的说明'.repeat(20)}结尾` };
  await dialog.upload('2.tgz', await archiveOf(releaseOf('demo', '2', undefined, { about })));
  await dialog.role('progressbar').is();
  release();
  await section.shows('2 个新版本待上线');
  await section.click('展开');
  await section.rows.having(/^2未上线/).shows(/<i>新<\/i>.*结尾.*ops.*abcdef01 KB/);
});

test('the gate names what is missing', async () => {
  const { section, dialog } = await openDeploy();
  await section.click('上线 unfit');
  await dialog.shows('服务器没有接口 POST /api/gone');
  await dialog.button('确认上线').isDisabled();
});

test('a canary is started, widened and ended', async () => {
  const { section, dialog } = await openDeploy();
  await section.click('灰度 2');
  await dialog.field('角色').choose('认证专员');
  await dialog.click('开始灰度');
  await section.click('调整范围 2');
  await dialog.fill({ 用户比例: '500' });
  await dialog.shows('用户比例应为 0 到 100 之间的整数');
  await dialog.fill({ 用户比例: '５０' });
  await dialog.click('确认调整');
  await section.shows('2 · 认证专员、50% 的用户');
  expect(section.text).toContain('灰度中');
  await section.click('回滚');
  await dialog.click('结束灰度');
  await dialog.click('确认结束');
  await section.having('灰度中').isGone();
});

test('a dialog that a colleague has overtaken changes nothing', async () => {
  const { section, dialog, live } = await openDeploy();
  await registry.must('startCanary', { version: '2', percent: 1 });
  await section.click('全量上线 2');
  await registry.goLive('3');
  await live.shows(/^3$/);
  await dialog.click('确认上线');
  await dialog.shows('刚被 admin 换成了 3 版');
  await dialog.click('取消');
  await section.click('上线 2');
  await dialog.click('确认上线');
  await section.shows(/自动回滚观察至.*线上 2/);
});

test('failures are listed, and an automatic rollback is explained wherever it matters', async () => {
  const { page, section, dialog } = await openDeploy();
  const history = page.role('region', '发布历史');
  await registry.must('promote', { version: '2' });
  await reportFailure('clerk');
  await section.shows('有故障');
  await section.button('1 人遇到故障').at(0).click();
  await dialog.rows.are([/clerk.*示例页面运行时出错x is not a function1$/]);
  await page.type('{Escape}');
  await reportFailure('auditor');
  await section.shows(/已自动回滚.*2 → 1/);
  await section.click('回滚');
  await dialog.shows(/系统已自动于.*回滚（2 → 1）/);
  await dialog.button('确认回滚').isDisabled();
  await dialog.click('取消');
  await section.click('上线 2');
  await dialog.shows(/被自动回滚.*2 位用户在这个版本遇到过故障/);
  await dialog.click('取消');
  await history.css('.deploy-automatic').shows('自动回滚2 → 1系统');
});

test('the history is paged, the oldest last', async () => {
  for (const version of 'abcdefgh') await registry.publish(version);
  const history = (await openDeploy()).page.role('region', '发布历史');
  await history.role('listitem', '2').withText('2').click();
  await history.rows.at(-1).shows('上传aadmin');
});

test('old releases are pruned after a preview, and automatic rollback is turned off', async () => {
  const { page, section, dialog } = await openDeploy();
  await server.setAll('release', { usedAt: '2001-01-01' }, { version: 'unfit' });
  await page.click('清理旧版本');
  await dialog.role('listitem').are(['demo unfit 1 KB']);
  expect((await server.rows('release')).filter(({ prunedAt }) => prunedAt)).toEqual([]);
  await dialog.click('确认清理');
  await section.shows('unfit已清理');
  await page.click('设置自动回滚');
  await dialog.fill({ 观察时长: '0' });
  await dialog.click('保存');
  await page.shows('自动回滚：已关闭');
});

test('a token is made for one remote', async () => {
  const { page, section, dialog } = await openDeploy();
  await section.link('发布令牌').click();
  await dialog.fill({ 名称: '流水线' });
  await dialog.role('checkbox', '上线、灰度或回滚模块').click();
  await dialog.click('创建');
  await page.click('我已保存');
  await page.rows.are([/^流水线仅限模块 demo查看模块版本、上传模块版本\d/]);
});

test('what an upgrade leaves behind is flagged', async () => {
  const other = 'logs-dictionaries';
  await registry.upload(await archiveOf(releaseOf(other, 'own')));
  await server.setAll('liveRelease', { version: 'own' }, { remote: other });
  await server.deleteAll('releaseEvent', { remote: other });
  const { page, section, dialog } = await openDeploy();
  await server.setAll('liveRelease', { version: 'unfit' }, { remote: 'demo' });
  await page.reload();
  await section.shows(/线上版本未通过检查.*服务器没有接口 POST \/api\/gone/);
  await page.css(`section[data-deploy=${other}]`).click(/^上线 程序自带的/);
  await dialog.click('确认上线');
  await page.css(`section[data-deploy=${other}] [data-live]`).shows(/^1$/);
});
