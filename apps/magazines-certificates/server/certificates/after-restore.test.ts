import { expect, test } from '@jest/globals';
import { backupOf, csv, restoreInPlace, useServer } from '@qmc/testing';
import { ADDRESS, printRoom } from '../../testing/print-room';
import { checkAddress } from '../printing/check-address';

const server = useServer();
const { certificates, enterprises, addScheme, issue, take, setOutlet } = printRoom(server);
const pageOf = async (address) => {
  const { status, response } = await server.visitor.get(address);
  return `${status} ${response.body}`;
};

test('after a restore no number is issued twice, the public is told as of when, and a lost code finds its import', async () => {
  await setOutlet({ enabled: true, address: ADDRESS });
  const clerk = await server.addAccount('li', { roles: ['certification-clerk'] });
  const scheme = await addScheme();
  const revoked = await issue(scheme);
  const backup = await backupOf(server);
  const lost = await issue(scheme, { name: '甲（北京）公司' });
  const last = await issue(scheme);
  await take('revoke', revoked);
  await restoreInPlace(server, backup);

  await expect(issue(scheme)).rejects.toThrow('完成恢复后的核对');
  await expect(take('renew', revoked)).rejects.toThrow('完成恢复后的核对');
  expect(await clerk.alerts()).toEqual([expect.stringContaining('核对证书之后才能发证')]);
  expect((await clerk.data('/api/systemManage/notification/selectList')).content[0].address).toBe(
    '/certificate',
  );
  expect(await pageOf(checkAddress(revoked))).toMatch(/^200 [^]*<h1>截至 [\d :-]+ 有效<\/h1>/);
  expect(await pageOf(checkAddress(revoked))).not.toContain('现行有效');
  expect(await pageOf(checkAddress(lost))).toContain('这不表示证书无效');

  await take('revoke', revoked);
  await enterprises.add('甲(北京)公司');
  const row = [lost.number, '甲(北京)公司', scheme.name, '一级', lost.issuedOn, lost.expiresOn];
  await certificates.import(csv('证书编号,获证企业,认证方案,等级,发证日期,有效期至', row.join()));
  const { series } = await certificates.as(clerk).data('selectHold');
  expect(series).toEqual([{ first: 'SL-0001', schemeName: scheme.name, last: 'SL-0002' }]);
  const reconcile = (number) =>
    certificates.as(clerk).post('reconcile', { series: [{ first: 'SL-0001', last: number }] });
  for (const wrong of ['3', 'SL-3', 'XX-0003', 'SL-00e3'])
    expect((await reconcile(wrong)).msg).toContain('应形如 SL-0001');
  expect((await reconcile('SL-0001')).msg).toContain('已经有 SL-0002');
  expect((await reconcile(last.number.toLowerCase())).status).toBe(200);

  expect([(await issue(scheme)).number, await clerk.alerts()]).toEqual(['SL-0004', []]);
  expect(await pageOf(checkAddress(revoked))).toContain('已被撤销');
  expect(await pageOf(checkAddress(lost))).toContain('现行有效');
  // A number alone finds nothing, and a code from before the numbers were printed still does.
  expect(await pageOf(checkAddress({ ...lost, holderName: '别的公司' }))).toMatch(/^404/);
  expect(await pageOf(`/outlet/certificates/${revoked.id}/page`)).toMatch(/^200/);
});

test('a lost renewal that is imported again replaces its predecessor once more', async () => {
  const scheme = await addScheme();
  const first = await issue(scheme);
  const backup = await backupOf(server);
  const { number, issuedOn, expiresOn } = await take('renew', first);
  await restoreInPlace(server, backup);
  await certificates.import(
    csv(
      '证书编号,获证企业,认证方案,等级,发证日期,有效期至',
      [number, first.holderName, scheme.name, '一级', issuedOn, expiresOn].join(),
    ),
  );
  await certificates.data('reconcile', { series: [] });
  expect(await certificates.list()).toMatchObject([
    { status: 'replaced' },
    { number, status: 'valid', predecessorId: first.id },
  ]);
});
