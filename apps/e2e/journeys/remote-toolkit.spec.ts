import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, signIn, tab, tabs } from '../support/actions';
import { Checkout } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { addMenu } from '../support/menus';
import { ENTERPRISES } from '../support/qmc';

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

test('a new screen goes live by one release and one menu row, with roles, validators, all of antd and a tab per record', async ({
  page,
  qmc,
  scratch,
}) => {
  const checkout = await Checkout.within(scratch);
  await writeFile(join(checkout.folder, 'apps', ENTERPRISES, 'web/trial.screen.tsx'), SCREEN);
  await checkout.ship(qmc, '2');
  addMenu(qmc, '试用', '1', '/trial', `${ENTERPRISES}/Trial`, { hidden: 1 });

  const manifest = await (await fetch(`${qmc.loopback}/remotes/${ENTERPRISES}/2/manifest.json`)).json();
  expect(manifest).toMatchObject({
    screens: expect.arrayContaining(['EnterpriseList', 'Trial']),
    shared: { 'antd/es/rate': expect.any(String) },
  });
  expect(manifest.operations).toContainEqual({
    method: 'POST',
    path: '/api/qualityManage/agency/suspend',
    input: ['ids', 'reason'],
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
