import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, choose, fill, holdCalls, rows, sidebar, signIn } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { addMenu } from '../support/menus';
import { ENTERPRISES } from '../support/qmc';
import { publishSmall, RELEASE_API, reportFailure, smallArchive } from '../support/small-releases';

const sectionOf = (page, remote) => page.locator(`section[data-deploy="${remote}"]`);
const historyOf = (page) => page.getByRole('region', { name: '发布历史' });

test('the demo previews and rolls back its real releases, and an auditor only watches', async ({
  page,
  colleague,
  qmc,
}) => {
  const { content } = await qmc.api(`${RELEASE_API}/selectList`, { remote: ENTERPRISES });
  const [live, earlier] = ['live', 'lastGood'].map((role) => content.find((each) => each[role]).version);
  const section = sectionOf(page, ENTERPRISES);
  const dialog = page.getByRole('dialog');
  const link = `/deploy?remote=${ENTERPRISES}&preview=${earlier}`;

  await signIn(colleague, qmc, link, 'auditor');
  await expect(colleague.getByRole('dialog')).toContainText('您没有“预览未上线的模块版本”的权限');
  await colleague.keyboard.press('Escape');
  await expect(rows(sectionOf(colleague, ENTERPRISES))).toHaveCount(2);
  await expect(colleague.locator('.deploy > :first-child').getByRole('button')).toHaveText(
    Array(await colleague.locator('[data-deploy]').count()).fill('详情'),
  );

  await signIn(page, qmc, link);
  await expect(dialog).toContainText('通过检查：');
  expect(qmc.sql('select * from release_preview')).toEqual([]);
  await button(dialog, '开始预览').click();
  await dialog.getByRole('link').first().click();
  await expect(page.locator(`[data-remote="${ENTERPRISES}"]`)).toHaveAttribute('data-release', earlier);
  await page.goto(`${qmc.url}/deploy`);
  await button(section, `结束预览 ${earlier}`).click();
  await expect(section).not.toContainText('本浏览器在预览');

  await expect(section.locator('[data-live]')).toHaveText(live);
  await button(section, '回滚').press('Enter');
  await expect(dialog).toContainText(`从 ${live} 回滚到 ${earlier}`);
  await expect(button(dialog, '确认回滚')).toBeEnabled();
  await page.keyboard.type('<b>演练</b>');
  await page.keyboard.press('Enter');
  await expect(section.locator('[data-live]')).toHaveText(earlier);
  await expect(button(section, '回滚')).toBeFocused();
  await expect(sectionOf(colleague, ENTERPRISES).locator('[data-live]')).toHaveText(earlier);
  await expect(rows(historyOf(colleague)).first()).toContainText(`回滚${live} → ${earlier}admin<b>演练</b>`);

  // The menu editor offers the shell's screen, though no release has it.
  await page.goto(`${qmc.url}/menu`);
  const entry = page.getByRole('treeitem').filter({ hasText: '模块发布' });
  await expect(entry).not.toContainText('没有这个界面');
  await button(page, '更多操作 模块发布').click();
  await page.getByRole('menuitem', { name: '删除' }).click();
  await button(dialog, '删除').click();
  await button(page, '新增下级 系统运维').click();
  await fill(dialog, { 地址: '/deploy' });
  await dialog.getByRole('combobox', { name: '界面' }).fill('模块发布');
  await page.keyboard.press('Enter');
  await button(dialog, '保存').click();
  await expect(entry).toContainText('查看模块版本');
});

test('with every remote broken and the menu row deleted, /deploy still rolls back', async ({
  page,
  colleague,
  qmc,
}) => {
  qmc.sql("delete from menu where url = '/deploy'");
  await page.route('**/remotes/**', (route) => route.abort());
  await page.route('**/release/selectRemotes', (route) => route.abort());
  await signIn(page, qmc, '/deploy', 'ops');
  await expect(page.getByRole('main')).toContainText('模块版本加载失败');
  await page.unroute('**/release/selectRemotes');
  await button(page, '重试').click();
  const section = sectionOf(page, ENTERPRISES);
  await button(section, '回滚').click();
  await button(page.getByRole('dialog'), '确认回滚').click();
  await expect(section.locator('[data-live]')).toHaveText(/-demo\./);
  await expect(sidebar(page).getByRole('link', { name: '模块发布' })).toHaveCount(0);

  await signIn(colleague, qmc, '/deploy', 'clerk');
  await expect(colleague).toHaveURL(/\/401$/);
});

test('a release goes from upload through the gate and a canary to everyone, and back by itself', async ({
  page,
  qmc,
  scratch,
}) => {
  const remote = 'sample';
  await publishSmall(qmc, remote, '1');
  await qmc.api(`${RELEASE_API}/promote`, { remote, version: '1' });
  await publishSmall(qmc, remote, 'unfit', {
    operations: [{ method: 'POST', path: '/api/gone', input: [] }],
  });
  addMenu(qmc, '示例页面', '1', '/sample', `${remote}/List`);
  await signIn(page, qmc, '/deploy', 'ops');
  const section = sectionOf(page, remote);
  const dialog = page.getByRole('dialog');

  await test.step('upload', async () => {
    const sent = [];
    page.on('request', (request) => request.url().endsWith('/publish') && sent.push(request));
    await button(page, '上传发布包').click();
    for (const [name, content, cause] of [
      ['big.tgz', Buffer.alloc(20 * 2 ** 20 + 1), '超过 20 MB'],
      ['notes.json', '{}', '发布包'],
    ]) {
      await writeFile(join(scratch, name), content);
      await dialog.locator('input[type=file]').setInputFiles(join(scratch, name));
      await expect(dialog.getByRole('alert')).toContainText(new RegExp(`${name}.*没有上传.*${cause}`));
    }
    expect(sent).toHaveLength(1);
    await expect(page.locator('.ant-notification-notice')).toHaveCount(0);
    const letThrough = await holdCalls(page, '**/release/publish');
    const about = { commit: 'abcdef0123', notes: `<i>新</i>${'很长的说明'.repeat(20)}结尾` };
    await dialog
      .locator('input[type=file]')
      .setInputFiles(await smallArchive(scratch, remote, '2', { about }));
    await expect(dialog.getByRole('progressbar')).toBeVisible();
    letThrough();
    await expect(section).toContainText('2 个新版本待上线');
    await button(section, '展开').click();
    await expect(rows(section).nth(1)).toContainText(/^2未上线<i>新<\/i>.*结尾.*ops.*abcdef01 KB/);
  });

  await test.step('the gate names what is missing', async () => {
    await button(section, '上线 unfit').click();
    await expect(dialog).toContainText('服务器没有接口 POST /api/gone');
    await expect(button(dialog, '确认上线')).toBeDisabled();
    await button(dialog, '取消').click();
  });

  await test.step('canary', async () => {
    await button(section, '灰度 2').click();
    await choose(page, dialog.getByLabel('角色'), '认证专员');
    await page.keyboard.press('Tab');
    await button(dialog, '开始灰度').click();
    await button(section, '调整范围 2').click();
    await dialog.getByLabel('用户比例').fill('500');
    await expect(dialog).toContainText('请输入 0 到 100 的整数');
    await dialog.getByLabel('用户比例').fill('５０');
    await button(dialog, '确认调整').click();
    await expect(section).toContainText('2 · 认证专员、50% 的用户');
    await button(section, '回滚').click();
    await button(dialog, '结束灰度').click();
    await button(dialog, '确认结束').click();
    await expect(section).not.toContainText('灰度中');
  });

  await test.step('a dialog that a colleague has overtaken changes nothing', async () => {
    await qmc.api(`${RELEASE_API}/startCanary`, { remote, version: '2', percent: 1 });
    await button(section, '全量上线 2').click();
    await publishSmall(qmc, remote, '3');
    await qmc.api(`${RELEASE_API}/promote`, { remote, version: '3' });
    await expect(section.locator('[data-live]')).toHaveText('3');
    await button(dialog, '确认上线').click();
    await expect(dialog).toContainText('刚被 admin 换成了 3 版');
    await button(dialog, '取消').click();
    await button(section, '上线 2').click();
    await button(dialog, '确认上线').click();
    await expect(section).toContainText(/自动回滚观察至.*线上 2/);
  });

  await test.step('failures', async () => {
    const failure = { remote, version: '2', message: 'x is not a function', recoveredOn: '3' };
    await reportFailure(qmc, 'clerk', failure);
    await expect(section).toContainText('有故障');
    await button(section, '1 人遇到故障').first().click();
    await expect(rows(dialog)).toHaveText([/clerk.*示例页面运行时出错x is not a function3$/]);
    await page.keyboard.press('Escape');
    await reportFailure(qmc, 'auditor', failure);
    await expect(section).toContainText(/已自动回滚.*2 → 3/);
    await button(section, '回滚').click();
    await expect(dialog).toContainText(/系统已自动于.*回滚（2 → 3）/);
    await expect(button(dialog, '确认回滚')).toBeDisabled();
    await button(dialog, '取消').click();
    await button(section, '上线 2').click();
    await expect(dialog).toContainText(/被自动回滚.*2 位用户在这个版本遇到过故障/);
    await button(dialog, '取消').click();
    await expect(historyOf(page).locator('.deploy-automatic')).toContainText('自动回滚2 → 3系统');
    await historyOf(page).getByTitle('2', { exact: true }).click();
    await expect(rows(historyOf(page)).last()).toContainText('上传1admin');
  });

  await test.step('upkeep', async () => {
    qmc.sql("update release set used_at = '2001-01-01' where version = 'unfit'");
    await button(page, '清理旧版本').click();
    await expect(dialog.getByRole('listitem')).toHaveText(['sample unfit 1 KB']);
    expect(qmc.sql('select * from release where pruned_at is not null')).toEqual([]);
    await button(dialog, '确认清理').click();
    await expect(section).toContainText('unfit已清理');
    await button(page, '设置自动回滚').click();
    await dialog.getByLabel('观察时长').fill('0');
    await button(dialog, '保存').click();
    await expect(page.getByText('自动回滚：已关闭')).toBeVisible();
  });

  await test.step('a token for this remote', async () => {
    await section.getByRole('link', { name: '发布令牌' }).click();
    await fill(dialog, { 名称: '流水线' });
    await dialog.getByLabel('上线、灰度或回滚模块').uncheck();
    await button(dialog, '创建').click();
    await button(page, '我已保存').click();
    await expect(rows(page)).toHaveText([/^流水线仅限模块 sample查看模块版本、上传模块版本\d/]);
  });

  await test.step('what an upgrade leaves behind is flagged', async () => {
    qmc.sql("update live_release set version = 'unfit' where remote = ?", remote);
    await publishSmall(qmc, 'logs-dictionaries', 'own');
    qmc.sql("update live_release set version = 'own' where remote = 'logs-dictionaries'");
    qmc.sql("delete from release_event where remote = 'logs-dictionaries'");
    await page.goto(`${qmc.url}/deploy`);
    await expect(section).toContainText(/线上版本未通过检查.*服务器没有接口 POST \/api\/gone/);
    const other = sectionOf(page, 'logs-dictionaries');
    await button(other, /^上线 程序自带的/).click();
    await button(dialog, '确认上线').click();
    await expect(other.locator('[data-live]')).toHaveText(/-b/);
  });
});
