import { readdirSync, statfsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { rows, signIn } from '../support/actions';
import { runNode } from '../support/program';
import { ROOT } from '../support/qmc';
import { formOf } from '../support/upload-form';
import { expect, test } from './support/fixtures';
import { settingsOf } from './support/seaweed';
import { ENTERPRISE_API } from './support/site';
import { mountSmallDisk } from './support/small-disk';

const BACKUPS = '/api/systemManage/backup';
const passphrase = 'river stone 41';
const MB = 2 ** 20;

async function settled(qmc) {
  const list = () => qmc.api(`${BACKUPS}/selectList`);
  const isBusy = ({ content, secondPlace }) =>
    secondPlace?.isCopying === true || content.some(({ state }) => state === 'making');
  await expect.poll(async () => isBusy(await list()), { timeout: 60_000, intervals: [200] }).toBe(false);
  return list();
}

test('a deleted data folder comes back as a working console, from a bucket and the passphrase', async ({
  page,
  scratch,
  seaweed,
  siteOn,
}) => {
  const qmc = await siteOn({}).instance().start();
  const { id } = await qmc.api(`${ENTERPRISE_API}/add`, { name: '幸存示例公司' });
  const file = await qmc.api(`${ENTERPRISE_API}/attach`, formOf('说明.txt', '示例内容', { id }));
  const { endpoint, bucket, accessKey, secretKey } = await seaweed.newBucket();
  const place = { endpoint, bucket, accessKey, secretKey, region: '', pathStyle: true };
  const name = (change) =>
    qmc.api(`${BACKUPS}/updateSecondPlace`, { bucket: { ...place, ...change }, passphrase });
  await expect(name({ secretKey: 'wrong' })).rejects.toThrow('Secret Key 不对');
  await name({});
  const list = await settled(qmc);
  expect(list).toMatchObject({ alert: null, secondPlace: { problem: null } });
  expect(JSON.stringify(list)).not.toContain('secretKey');
  await qmc.stop();
  await rm(qmc.dataDir, { recursive: true });

  const { stdout } = await runNode([join(ROOT, 'bin/qmc.js'), 'backup', 'fetch'], {
    env: settingsOf(place),
    cwd: scratch,
  });
  await qmc.succeed(['backup', 'restore', join(scratch, stdout.trim())], {
    QMC_BACKUP_PASSPHRASE: passphrase,
  });
  await qmc.start();
  await signIn(page, qmc, '/enterprise/list');
  await expect(rows(page)).toContainText('幸存示例公司');
  expect(
    await page.evaluate(async (path) => (await fetch(path)).text(), `${ENTERPRISE_API}/file/${file.id}`),
  ).toBe('示例内容');
});

test('files that would fill a small disk stay out of its backups, and the second place gets them', async ({
  scratch,
  siteOn,
}) => {
  const disk = mountSmallDisk();
  test.skip(typeof disk === 'string', String(disk));
  const qmc = await siteOn({}, disk.folder).instance().start();
  try {
    const { id } = await qmc.api(`${ENTERPRISE_API}/add`, { name: '示例公司' });
    for (const number of [1, 2, 3, 4])
      await qmc.api(`${ENTERPRISE_API}/attach`, formOf(`${number}.txt`, 'x'.repeat(18 * MB), { id }));
    await qmc.api(`${BACKUPS}/updateSecondPlace`, { folder: scratch, passphrase });
    await qmc.api(`${BACKUPS}/add`);
    expect(await settled(qmc)).toMatchObject({
      content: [{ state: 'ready', files: null }],
      alert: null,
      secondPlace: { problem: null },
    });
    expect(readdirSync(join(scratch, 'qmc-backups')).at(-1)).toMatch(/\.whole$/);
    const { bavail, bsize } = statfsSync(disk.folder);
    expect(bavail * bsize).toBeGreaterThan(90 * MB);
  } finally {
    await qmc.stop();
    disk.unmount();
  }
});
