import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { rows, signIn } from '../support/actions';
import { expect, test } from './support/fixtures';
import { ENTERPRISE_API } from './support/site';
import { formOf } from '../support/upload-form';

test('a busy cluster is backed up, and moves to one machine and back to a cluster with its files', async ({
  demo,
  page,
  postgres,
  pair: [one, two],
  scratch,
  sharedStore,
  siteOn,
}) => {
  test.slow();
  const { id } = await one.api(`${ENTERPRISE_API}/add`, { name: '迁移示例公司' });
  const file = await two.api(`${ENTERPRISE_API}/attach`, formOf('说明.txt', '示例内容', { id }));
  const out = join(scratch, 'backup.tar');
  let busy = true;
  const writers = [one, two].map(async (qmc, writer) => {
    for (let count = 0; busy; count += 1)
      await qmc.api(`${ENTERPRISE_API}/add`, { name: `备份期间 ${writer}-${count}` });
  });
  await one.succeed(['backup', 'create', '--out', out]).finally(() => (busy = false));
  await Promise.all(writers);
  const headers = { 'Authentication-Token': await one.token() };

  const withOtherFiles = siteOn({ QMC_DATABASE_URL: demo.env.QMC_DATABASE_URL }).instance();
  expect((await withOtherFiles.run(['backup', 'create', '--out', out])).stderr).toMatch(
    /None of the store's \d+ files/,
  );
  const withSameFiles = demo.instance({ QMC_DATABASE_URL: await postgres.newDatabase() });
  expect((await withSameFiles.run(['backup', 'restore', out])).stderr).toContain(
    'is using these stored files',
  );

  for (const env of [{}, await sharedStore()]) {
    const qmc = siteOn(env).instance();
    await qmc.succeed(['backup', 'restore', out]);
    await qmc.start();
    expect(await (await fetch(`${qmc.loopback}${ENTERPRISE_API}/file/${file.id}`, { headers })).text()).toBe(
      '示例内容',
    );
    await signIn(page, qmc, '/enterprise/list?keyword=迁移示例');
    await expect(rows(page)).toHaveCount(1);
    await rm(out);
    await qmc.succeed(['backup', 'create', '--out', out]);
    await qmc.stop();
  }
});

test('both instances find a scheduled backup due, and one is made', async ({ demo, pair: [one, two] }) => {
  const BACKUPS = '/api/systemManage/backup';
  await one.api(`${BACKUPS}/updateSchedule`, { every: 'day', hour: 2, weekday: 1, keep: 3 });
  await demo.sql(
    "update store_setting set value = regexp_replace(value, '\\d{4}-', '2020-') where name like 'backup%'",
  );
  await expect
    .poll(async () => (await two.api(`${BACKUPS}/selectList`)).content, { timeout: 90_000 })
    .toMatchObject([{ origin: 'scheduled', state: 'ready', problem: null }]);
  const { instances } = await two.api('/api/systemManage/monitor/selectStatus');
  expect(instances.filter(({ lost }) => !lost).map(({ pid }) => pid)).toEqual(
    expect.arrayContaining([one, two].map(({ server }) => server.child.pid)),
  );
});
