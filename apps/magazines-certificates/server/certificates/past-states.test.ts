import { expect, test } from '@jest/globals';
import { csv, Records, useClock, useServer } from '@qmc/testing';
import { StoredRegister } from '../../testing/stored-register';

const server = useServer();
const setClock = useClock(server);
const register = new StoredRegister(server);
const certificates = new Records('certificate', () => server.admin);
const statistics = new Records('statistics', () => server.admin, 'system');

const numbers = async (filters) =>
  (await certificates.list({ filters }))
    .map(({ number }) => number)
    .sort()
    .join();

test('an imported register counts from its own dates, and the levels of two schemes stay apart', async () => {
  await setClock('2030-06-01T10:00');
  for (const name of ['质量', '服务']) await register.scheme(name);
  for (const name of '甲乙丙丁戊') await register.enterprise(name);
  await certificates.import(
    csv(
      '证书编号,获证企业,认证方案,等级,发证日期,有效期至,状态',
      'lapsed,甲,质量,一级,2026-01-01,2028-12-31,过期',
      'old,乙,质量,一级,2025-10-01,2028-09-30,已换证',
      'new,乙,质量,一级,2028-08-01,2031-07-31,有效',
      'paused,丙,服务,一级,2028-01-01,2030-12-31,有效',
      'revoked,丁,服务,二级,2028-01-01,2030-12-31,有效',
      'undated,戊,服务,一级,2028-01-01,2030-12-31,撤销',
    ),
  );
  const act = async (verb, keyword, effectiveOn) =>
    certificates.data(verb, {
      ids: [(await certificates.list({ keyword }))[0].id],
      reason: '原因',
      effectiveOn,
    });
  await act('suspend', 'paused', '2028-12-31');
  await act('resume', 'paused', '2029-02-01');
  await act('revoke', 'revoked', '2029-01-01');

  const validOn = (day) => numbers({ validOn: { from: day, to: day } });
  expect(await validOn('2028-07-31')).toBe('LAPSED,OLD,PAUSED,REVOKED');
  expect(await validOn('2028-12-31')).toBe('LAPSED,NEW,REVOKED');
  expect(await validOn('2029-01-01')).toBe('NEW');
  expect(await validOn('2030-06-01')).toBe(await numbers({ status: 'valid' }));

  const { lines } = await statistics.data('selectYear', { year: 2029, detailed: true });
  const line = (name) => lines.find(({ label }) => label === name);
  expect(
    ['有效证书', '发出的证书', '撤销的证书', '续证率'].map((label) =>
      line(label).years.map(({ value }) => value),
    ),
  ).toEqual([
    ['2', '3'],
    ['0', '4'],
    ['1', '0'],
    [null, '50.0'],
  ]);
  expect(line('有效证书')).toMatchObject({ unit: '张', group: '证书', change: '-1', growth: '-33.3' });
  expect(
    line('有效证书')
      .breakdowns.find(({ field }) => field === 'level')
      .parts.map(({ label, count }) => `${label} ${count}`),
  ).toEqual(['质量 一级 1', '服务 一级 1']);
});
