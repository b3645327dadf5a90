import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { addMenu, button, expect, fill, signIn, tab, tabs } from '../support';
import { test } from './checkout';

const SCREEN = `
import { formatDate, ipv4Problem, isNationalId } from '@qmc/contract';
import { useSession, useTab } from '@qmc/shared/host';
import { ForRoles } from '@qmc/ui';
import { Rate } from 'antd';
import { useEffect } from 'react';

export default function Trial() {
  const { search, open, setTitle } = useTab();
  const { hasRole } = useSession();
  const id = new URLSearchParams(search).get('id');
  useEffect(() => setTitle('记录 ' + id), [id, setTitle]);
  return (
    <>
      <p>
        <ForRoles roles={id === 'wrong' ? 'operations' : ['operations', 'certification-clerk']}>shown </ForRoles>
        <ForRoles roles={['administrator']}>hidden </ForRoles>
        {[hasRole(['certification-clerk']), hasRole([]), isNationalId('11010519491231002X'), ipv4Problem('1'), formatDate(1704412800, 'dddd')].join(' ')}
      </p>
      <Rate />
      <button onClick={() => open('/trial?id=2')}>next</button>
    </>
  );
}`;

/** The enterprise list of a remote whose contract knows only these fields, besides the name. */
const listOf = (fields, more = '') => ({
  'contract/index.ts': `
    import { defineRecord, recordApi } from '@qmc/records/contract';
    const name = { type: 'name', label: '企业名称', max: 200, required: true };
    const record = { name: 'enterprise', area: 'quality', label: '企业', title: 'name' };
    export const api = recordApi(defineRecord({ ...record, fields: { name, ...${JSON.stringify(fields)} } }));`,
  'web/list.screen.tsx': `
    import { RecordListPage } from '@qmc/records/web';
    import { api } from '../contract';
    ${more}
    const fields = ${JSON.stringify(['name', ...Object.keys(fields)])};
    export default () => <RecordListPage api={api} searchHint="名称" columns={fields} form={[{ fields }]} />;`,
});

test('a new screen goes live by one release and one menu row, with roles, validators, all of antd and a tab per record', async ({
  page,
  qmc,
  checkout,
}) => {
  await checkout.addTrial({ 'web/trial.screen.tsx': SCREEN, ...listOf({}) });
  await checkout.ship(qmc, '2');
  expect(existsSync(join(checkout.folder, 'dist/remotes/trial'))).toBe(false);
  addMenu(qmc, '试用', '1', '/trial', 'trial/Trial', { hidden: 1 });

  const manifest = await (await fetch(`${qmc.loopback}/remotes/trial/2/manifest.json`)).json();
  expect(manifest).toMatchObject({
    screens: ['List', 'Trial'],
    shared: { 'antd/es/rate': expect.any(String) },
  });
  expect(manifest.operations).toContainEqual({
    method: 'POST',
    path: '/api/qualityManage/enterprise/delete',
    input: ['ids'],
  });

  await signIn(page, qmc, '/trial?id=1&part=a', 'clerk');
  await expect(page.locator('[data-remote] p')).toHaveText('shown true false true 请输入正确的IP地址 星期五');
  await expect(page.getByRole('radio')).toHaveCount(5);
  await button(page, 'next').click();
  await expect(page).toHaveTitle(/^记录 2/);
  await page.reload();
  await expect(tabs(page)).toHaveText(['首页', '记录 1', '记录 2']);
  await expect(tab(page, '记录 1')).toHaveAttribute('href', '/trial?id=1&part=a');
  await page.goto(`${qmc.url}/trial?id=wrong`);
  await expect(page.getByRole('alert')).toContainText('“试用”出错了');
});

test('a remote from an older contract leaves newer fields alone, and one from a newer is refused by name', async ({
  page,
  qmc,
  checkout,
}) => {
  await checkout.addTrial(listOf({ address: { type: 'text', label: '地址', max: 200 } }));
  await checkout.ship(qmc, 'older');
  addMenu(qmc, '旧版列表', '1', '/trial', 'trial/List');

  const ENTERPRISE = '/api/qualityManage/enterprise';
  await qmc.api(`${ENTERPRISE}/add`, { name: '新字段示例有限公司', legalRepresentative: '示例法人' });
  await signIn(page, qmc, '/trial?keyword=新字段');
  await button(page, /^编辑/).click();
  await fill(page.getByRole('dialog'), { 地址: '旧版本写的地址' });
  await expect(page.getByRole('dialog').getByLabel('法定代表人')).toHaveCount(0);
  await button(page, '保存').click();
  await expect(page.getByText('已保存企业')).toBeVisible();
  expect((await qmc.api(`${ENTERPRISE}/selectList`, { keyword: '新字段' })).content).toMatchObject([
    { address: '旧版本写的地址', legalRepresentative: '示例法人' },
  ]);

  const future = `import { useFuture, useSession } from '@qmc/shared/host'; useFuture(useSession().can('enterprise:fly'));`;
  await checkout.writeTrial(listOf({ fax: { type: 'text', label: '传真', max: 20 } }, future));
  await expect(checkout.ship(qmc, 'newer')).rejects.toThrow(
    /host interface does not export useFuture; the server has no permission enterprise:fly; POST \S+enterprise\/add does not take fax/,
  );
});

test('a remote that would bundle its own antd does not pack, nor does the shell or a bad version', async ({
  install,
  checkout,
}) => {
  await checkout.addTrial({
    'web/own.screen.tsx': `export { responsiveArray as default } from 'antd/es/_util/responsiveObserver';`,
  });
  for (const [remote, version, cause] of [
    ['trial', '1', /own\.screen\.tsx would bundle its own copy of antd/],
    ['shell', '1', /^qmc: .*not a remote.*trial.*\n$/],
    ['trial', '../1', /^qmc: .*not a version.*\n$/],
  ]) {
    const pack = ['release', 'pack', remote, '--version', version, '--out', 'x.tgz'];
    const { code, stderr } = await install().run(pack, {}, checkout.folder);
    expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
  }
});
