import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { federationNameOf } from '@qmc/federation/release';
import { archiveOf, releaseOf } from '../../server/testing/releases';
import { button, choose, dialogNamed, expect, expectRunning, rows, signIn, tab, test } from '../support';

const REMOTE = 'assessments';

test('the assessments are rolled back while a clerk goes on issuing certificates', async ({
  page,
  colleague: clerk,
  qmc,
  scratch,
}) => {
  const [{ version: good }] = JSON.parse(await qmc.release('list', REMOTE, '--json'));
  const entry = `window.${federationNameOf(REMOTE, '9.0.0')} = { init() {}, get: async () => () => ({ default: () => '列表不见了' }) };`;
  const archive = join(scratch, 'release.tgz');
  await writeFile(
    archive,
    await archiveOf(
      releaseOf(
        REMOTE,
        '9.0.0',
        { 'remoteEntry.js': entry },
        { screens: ['AssessmentList', 'ReviewMeetingList'] },
      ),
    ),
  );
  await qmc.release('publish', archive);
  await qmc.release('promote', REMOTE, '9.0.0');
  await signIn(page, qmc, '/assessment/list', 'director');
  await expect(page.getByText('列表不见了')).toBeVisible();

  await signIn(clerk, qmc, '/certificate', 'clerk');
  await button(clerk, '发证').click();
  await clerk.evaluate(() => (window.neverReloaded = true));
  const form = dialogNamed(clerk, '发证');
  const [{ name }] = qmc.sql('select name from enterprise order by id desc limit 1');
  await form.getByLabel('获证企业').fill(name);
  await clerk.getByTitle(name, { exact: true }).click();
  await choose(clerk, form.getByLabel('认证方案'), '服务能力评价');

  expect(await qmc.release('rollback', REMOTE)).toContain(`is now on ${good}`);
  await choose(clerk, form.getByLabel('等级'), '三级');
  await button(form, '发证').click();
  await expect(clerk.getByText(/^已发出证书 SL-FW-/)).toBeVisible();
  expect(await clerk.evaluate(() => window.neverReloaded)).toBe(true);

  await tab(page, '首页').click();
  await tab(page, '评估项目').click();
  await expectRunning(page, good);
  await expect(rows(page).first()).toContainText('示例评价中心');
});
