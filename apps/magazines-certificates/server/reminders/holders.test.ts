import { beforeEach, expect, test } from '@jest/globals';
import { readListAddress } from '@qmc/records/contract';
import { Records, useServer } from '@qmc/testing';
import { certificate, dueViews } from '../../contract';
import { inDays, StoredRegister } from '../../testing/stored-register';

const server = useServer();
const register = new StoredRegister(server);
const enterprises = new Records('enterprise', () => server.admin);
const certificates = new Records('certificate', () => server.admin);

let quality, service;
beforeEach(async () => {
  quality = await register.scheme('质量');
  service = await register.scheme('服务');
});

async function addHolders() {
  for (const [name, held] of Object.entries({
    两证: [
      [quality, 400],
      [service, 400, { level: '二级', status: 'suspended' }],
    ],
    末日: [[quality, 0, { level: '二级' }]],
    昨日: [[quality, -1]],
    撤销: [[service, 400, { status: 'revoked' }]],
    已删: [[quality, 400, { deletedAt: '2026-01-01T00:00:00.000Z' }]],
    无证: [],
  })) {
    const holder = await register.enterprise(name);
    for (const each of held) await register.certificate(holder, ...each);
  }
}

test('enterprises are found by one and the same certificate, current unless a status is named', async () => {
  await addHolders();
  for (const [filters, names] of [
    [{ certificateScheme: quality.id }, '两证 末日'],
    [{ certificateScheme: service.id }, '两证'],
    [{ certificateLevel: '二级' }, '两证 末日'],
    [{ certificateScheme: quality.id, certificateLevel: '二级' }, '末日'],
    [{ certificateScheme: quality.id, certificateStatus: 'suspended' }, ''],
    [{ certificateStatus: 'valid' }, '两证 末日'],
    [{ certificateStatus: ['expired', 'revoked'] }, '昨日 撤销'],
    [{ certificateStatus: 'none' }, '昨日 撤销 已删 无证'],
    [{ certificateStatus: 'none', certificateScheme: service.id }, '末日 昨日 撤销 已删 无证'],
    [{ certificateStatus: ['none', 'suspended'] }, '两证 昨日 撤销 已删 无证'],
    [{ certificateStatus: 'valid', name: '末' }, '末日'],
    [{ certificateStatus: [], certificateLevel: ' ' }, '两证 末日 昨日 撤销 已删 无证'],
    [{ certificateLevel: "' or 1=1" }, ''],
  ])
    expect([filters, (await enterprises.names({ filters })).join(' ')]).toEqual([filters, names]);
  expect(
    (await enterprises.post('selectList', { filters: { certificateStatus: { blank: true } } })).status,
  ).toBe(422);
});

test('the certificate filters work in counts, exports, saved views and pickers', async () => {
  await addHolders();
  const filters = { certificateStatus: 'valid' };
  expect((await enterprises.data('selectList', { filters, size: 1 })).totalElements).toBe(2);
  const exported = String(await enterprises.download('export', { filters, format: 'csv', fields: ['name'] }));
  expect(exported.match(/^(两证|末日|昨日|无证)/gm)).toEqual(['末日', '两证']);
  await enterprises.data('saveView', {
    name: '无证',
    search: '?f.certificateStatus=none&blank=certificateLevel',
  });
  expect(await enterprises.data('selectViews')).toEqual([
    { name: '无证', search: '?f.certificateStatus=none' },
  ]);
  const labels = async (field, query) =>
    (await enterprises.data('selectOptions', { field, ...query })).map(({ label }) => label);
  expect(await labels('certificateScheme')).toEqual(['服务', '质量']);
  expect(await labels('certificateLevel')).toEqual(['一级', '二级']);
  expect(await labels('certificateStatus', { values: ['valid', 'none'] })).toEqual(['有效', '无现行证书']);
});

test('whoever may not view certificates cannot filter by them', async () => {
  await register.enterprise('甲');
  await server.addRole('reader', { permissions: ['enterprise:view', 'enterprise:export'] });
  const reader = enterprises.as(await server.addAccount('li', { roles: ['reader'] }));
  const filters = { certificateStatus: 'none' };
  for (const [verb, body] of [
    ['selectList', { filters }],
    ['export', { filters }],
    ['selectOptions', { field: 'certificateLevel' }],
  ])
    expect(await reader.post(verb, body)).toMatchObject({
      status: 403,
      msg: expect.stringContaining('查看证书'),
    });
  expect(await reader.names()).toEqual(['甲']);
});

test('each tile counts current certificates up to its last day, and opens exactly those', async () => {
  const holder = await register.enterprise('甲');
  for (const days of [-1, 0, 30, 31, 60, 61, 90, 91]) await register.certificate(holder, quality, days);
  await register.certificate(holder, quality, 5, { status: 'suspended', auditDueOn: inDays(-1) });
  await register.certificate(holder, quality, 5, { status: 'revoked', auditDueOn: inDays(-1) });
  await register.certificate(holder, quality, -5, { auditDueOn: inDays(-400) });
  await register.certificate(holder, quality, 400, { auditDueOn: inDays(0) });
  const tilesOf = async (role) =>
    (await (await server.addAccount(role, { roles: [role] })).get('/api/user/dashboard')).data.tiles
      .filter(({ address }) => address.startsWith('/certificate'))
      .flatMap((tile) => tile.parts ?? tile);
  const tiles = await tilesOf('certification-clerk');
  expect(tiles.map(({ label, count }) => [label, count])).toEqual([
    ['监督逾期的证书', 1],
    ['有效证书', 8],
    ['30 天内到期', 3],
    ['60 天内到期', 5],
    ['90 天内到期', 7],
  ]);
  for (const { address, count } of tiles) {
    const { filters } = readListAddress(certificate, address.slice(address.indexOf('?')));
    expect(await certificates.list({ filters })).toHaveLength(count);
  }
  expect([tiles.at(-1), tiles[0]].map(({ address }) => address)).toEqual(
    dueViews().map(({ search }) => `/certificate${search}`),
  );
  expect((await tilesOf('read-only-auditor')).map(({ label }) => label)).toEqual(['有效证书']);
});
