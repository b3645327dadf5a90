import { beforeEach, expect, test } from '@jest/globals';
import { versionsOf } from '@qmc/records/contract';
import { useClock, useServer } from '@qmc/testing';
import { useRegister } from '../../testing/register';

const server = useServer();
const desk = useRegister(server);
const setClock = useClock(server);
const { certificates } = desk;

beforeEach(() => setClock('2030-06-15T10:00'));

const VERBS = ['suspend', 'resume', 'revoke', 'cancel', 'renew', 'reissue', 'audit'];

test.each([
  [
    'valid',
    null,
    {
      suspend: 'suspended',
      revoke: 'revoked',
      cancel: 'cancelled',
      renew: 'replaced',
      reissue: 'replaced',
      audit: 'valid',
    },
  ],
  ['suspended', 'suspend', { resume: 'valid', revoke: 'revoked', cancel: 'cancelled', audit: 'suspended' }],
  ['expired', null, { renew: 'replaced' }],
  ['revoked', 'revoke', {}],
  ['cancelled', 'cancel', {}],
  ['replaced', 'renew', {}],
])('a certificate that is %s takes its own steps, and no other', async (state, way, legal) => {
  for (const verb of VERBS) {
    const record = await desk.issue(state === 'expired' ? { issuedOn: '2020-01-01' } : {});
    if (way) await desk.step(way, record);
    await desk.rename(record, `${record.holderName}新名`);
    const { status } = await desk.step(verb, record);
    expect([verb, status, (await desk.read(record)).status]).toEqual([
      verb,
      legal[verb] ? 200 : 409,
      legal[verb] ?? state,
    ]);
  }
});

test('each change needs a reason, and stands on the timeline with its day and operator', async () => {
  const record = await desk.issue({ issuedOn: '2029-05-01' });
  expect((await desk.step('suspend', record, { reason: '' })).status).toBe(422);
  expect((await desk.step('suspend', record, { effectiveOn: '2029-04-30' })).msg).toContain('发证日期');
  expect((await desk.step('suspend', record, { effectiveOn: '2030-06-16' })).status).toBe(422);
  await desk.step('suspend', record, { effectiveOn: '2030-05-01', reason: '未按期监督' });
  expect((await desk.step('resume', record, { effectiveOn: '2030-04-30' })).msg).toContain('上一次状态变更');
  await desk.step('resume', record, { reason: '已补做' });
  await desk.step('audit', record, { auditedOn: '2030-06-10', findings: '无不符合项' });
  await desk.step('cancel', record, { reason: '企业申请' });

  expect(await desk.timeline(record)).toEqual([
    '2029-05-01 发证 初次认证',
    '2030-05-01 暂停 未按期监督',
    '2030-06-10 监督审核通过 无不符合项',
    '2030-06-15 恢复 已补做',
    '2030-06-15 注销 企业申请',
  ]);
  const { updatedByName } = await desk.read(record);
  expect((await certificates.data('timeline', { id: record.id })).map(({ operator }) => operator)).toEqual(
    Array(5).fill(updatedByName),
  );
});

test('a batch changes all or none, and of two opposed steps one wins', async () => {
  const [first, second] = [await desk.issue(), await desk.issue()];
  const records = versionsOf([first, second]);
  const replies = await Promise.all(
    ['revoke', 'cancel'].map((verb) => certificates.post(verb, { records: [records[1]], reason: '原因' })),
  );
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect((await certificates.post('suspend', { records, reason: '原因' })).msg).toContain(second.number);
  expect([(await desk.read(first)).status, await desk.timeline(second)]).toEqual([
    'valid',
    [expect.anything(), expect.anything()],
  ]);
});

test('issued on 29 February, it is valid to midnight in Shanghai on 28 February, wherever the server is', async () => {
  await setClock('2028-02-29T00:00');
  // The server's own day is still the 28th.
  expect(new Date().getDate()).toBe(28);
  const [valid, suspended, revoked] = [await desk.issue(), await desk.issue(), await desk.issue()];
  await desk.step('suspend', suspended);
  await desk.step('revoke', revoked);
  expect(valid).toMatchObject({ issuedOn: '2028-02-29', expiresOn: '2031-02-28' });
  const seen = async () => ({
    listed: (await certificates.list()).map(({ status }) => status),
    expired: (await certificates.list({ filters: { status: 'expired' } })).length,
    current: (await certificates.list({ filters: { status: ['valid', 'suspended'] } })).length,
    exported:
      String(await certificates.download('export', { format: 'csv', fields: ['status'] })).split('过期')
        .length - 1,
    last: (await desk.timeline(valid)).at(-1),
  });

  await setClock('2031-02-28T23:59:59.999');
  expect(await seen()).toEqual({
    listed: ['valid', 'suspended', 'revoked'],
    expired: 0,
    current: 2,
    exported: 0,
    last: '2028-02-29 发证 初次认证',
  });
  await setClock('2031-03-01T00:00');
  expect(await seen()).toEqual({
    listed: ['expired', 'expired', 'revoked'],
    expired: 2,
    current: 0,
    exported: 2,
    last: '2031-03-01 过期',
  });
  expect((await desk.step('resume', suspended)).msg).toContain('现为“过期”');
});

test('only a passed audit in or after its window moves the next one on, and the last can be withdrawn', async () => {
  const record = await desk.issue({ issuedOn: '2028-07-01' });
  const dueAfter = async (verb, values?) => {
    expect((await desk.step(verb, record, values)).status).toBe(200);
    return (await desk.read(record)).auditDueOn;
  };
  expect((await desk.step('withdrawAudit', record)).msg).toContain('没有登记过');
  expect((await desk.step('audit', record, { auditedOn: '2028-06-30' })).msg).toContain('不能早于');
  expect([
    await dueAfter('audit', { auditedOn: '2029-02-28' }),
    await dueAfter('audit', { auditedOn: '2029-04-01', result: 'failed' }),
    await dueAfter('audit', { auditedOn: '2029-08-01' }),
    await dueAfter('audit', { auditedOn: '2030-06-01' }),
    await dueAfter('withdrawAudit'),
    await dueAfter('withdrawAudit'),
  ]).toEqual(['2029-06-30', '2029-06-30', '2030-06-30', null, '2030-06-30', '2029-06-30']);
  expect((await desk.timeline(record)).slice(1)).toEqual([
    '2029-02-28 监督审核通过',
    '2029-04-01 监督审核不通过',
  ]);
});

test('the clerk issues and changes, and the auditor only reads', async () => {
  const [clerk, auditor] = [
    certificates.as(await server.addAccount('clerk', { roles: ['certification-clerk'] })),
    certificates.as(await server.addAccount('auditor', { roles: ['read-only-auditor'] })),
  ];
  const issued = await clerk.add(await desk.request());
  const revocation = { records: versionsOf([issued]), reason: '原因' };
  expect((await auditor.post('revoke', revocation)).status).toBe(403);
  expect((await clerk.post('revoke', revocation)).status).toBe(200);
  expect(await auditor.data('timeline', { id: issued.id })).toMatchObject([
    { operator: '示例clerk' },
    { action: 'revoke' },
  ]);
});
