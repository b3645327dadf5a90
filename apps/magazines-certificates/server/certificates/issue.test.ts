import { beforeEach, expect, test } from '@jest/globals';
import { addRecord, deleteRecords } from '@qmc/records/server';
import { useClock, useServer } from '@qmc/testing';
import { certificate } from '../../contract';
import { SCHEME, useRegister } from '../../testing/register';

const server = useServer();
const desk = useRegister(server);
const setClock = useClock(server);
const { certificates, schemes, enterprises, agencies, evaluators } = desk;

beforeEach(() => setClock('2030-06-15T10:00'));

/** As an import writes one. */
async function addHistory(number, values = {}) {
  const request = {
    ...(await desk.request()),
    holderName: '示例老企业',
    issuedOn: '2029-01-10',
    expiresOn: '2032-01-09',
  };
  return server.write((context) => addRecord(context, certificate, { ...request, number, ...values }));
}

test("a certificate takes its holder's name and code as they are, and the scheme's number and term", async () => {
  const holder = await enterprises.add({ name: '示例机械', creditCode: '91350100M000100Y43' });
  const issued = await desk.issue({ enterpriseId: holder.id });
  await desk.rename(issued, '示例智造');
  expect(await desk.read(issued)).toMatchObject({
    number: 'SL-2030-001',
    holderName: '示例机械',
    creditCode: '91350100M000100Y43',
    issuedOn: '2030-06-15',
    expiresOn: '2033-06-14',
    auditDueOn: '2031-06-14',
    status: 'valid',
  });
  for (const keyword of ['2030-001', '机械', '智造', 'sljx', '91350100M000100Y43'])
    expect([keyword, (await certificates.list({ keyword })).length]).toEqual([keyword, 1]);
});

test('numbers stay unique and without gaps when many are issued and renewed at once, under two schemes of one pattern', async () => {
  const twin = await schemes.add({ ...SCHEME, name: '另一评价' });
  const held = [await desk.issue(), await desk.issue()];
  const requests = [];
  for (let i = 0; i < 24; i += 1) requests.push(await desk.request(i % 2 ? { schemeId: twin.id } : {}));
  const renewals = [...held, ...held].map(({ id, version }) =>
    certificates.post('renew', { id, version, reason: '复评' }),
  );
  const replies = await Promise.all([
    ...renewals,
    ...[...requests, ...requests].map((each) => certificates.post('add', each)),
  ]);

  expect(replies.map(({ status }) => status).toSorted()).toEqual([
    ...Array(26).fill(200),
    ...Array(26).fill(409),
  ]);
  expect((await certificates.list()).map(({ number }) => number).toSorted()).toEqual(
    Array.from({ length: 28 }, (_, i) => `SL-2030-${String(i + 1).padStart(3, '0')}`),
  );
});

test('no number is given twice: not a revoked one, an imported one, or one in the recycle bin', async () => {
  await addHistory('SL-2030-007');
  await addHistory('SL-2030-旧');
  const first = await desk.issue();
  await desk.step('revoke', first);
  const binned = await addHistory('SL-2030-009');
  await addHistory('SL-2030-1000');
  await server.write((context) => deleteRecords(context, certificate, [binned.id]));
  const later = [
    await desk.issue({ enterpriseId: first.enterpriseId }),
    await desk.issue({ issuedOn: '2029-12-31' }),
  ];
  expect([first, ...later].map(({ number }) => number)).toEqual([
    'SL-2030-008',
    'SL-2030-1001',
    'SL-2029-001',
  ]);
});

test('a refusal names its cause at its field, and uses up no number', async () => {
  const retired = await schemes.add({ ...SCHEME, name: '旧评价', levels: 'A、B' });
  await schemes.data('retire', { ids: [retired.id] });
  for (const [values, field, cause] of [
    [{ level: 'A' }, 'level', '只有一级、二级、三级'],
    [{ schemeId: retired.id, level: 'A' }, 'schemeId', '已停用'],
    [{ issuedOn: '2030-06-16' }, 'issuedOn', '今天'],
    [{ expiresOn: '2033-06-15' }, 'expiresOn', '最晚到 2033-06-14'],
    [{ expiresOn: '2030-06-14' }, 'expiresOn', '不能早于发证日期'],
    [{ reason: ' ' }, 'reason', '原因'],
  ])
    expect((await certificates.post('add', await desk.request(values))).data.fields).toEqual([
      { field, message: expect.stringContaining(cause) },
    ]);
  expect((await desk.issue()).number).toBe('SL-2030-001');
});

test('only agencies and evaluators in good standing are offered, or accepted on any new certificate or audit', async () => {
  const [agency, other] = [await agencies.add('甲机构'), await agencies.add('乙机构')];
  const lead = await evaluators.add({ name: '张三', validFrom: '2030-01-01', validTo: '2030-06-15' });
  const named = { agencyId: agency.id, evaluatorId: lead.id };
  expect(
    (await certificates.post('add', await desk.request({ ...named, issuedOn: '2029-12-31' }))).msg,
  ).toContain('从 2030-01-01 才开始');
  const held = await desk.issue(named);
  await desk.rename(held, '示例新名');
  expect(await certificates.data('selectEvaluators', { keyword: 'zs' })).toMatchObject([{ value: lead.id }]);

  await agencies.data('suspend', { ids: [agency.id], reason: '整改' });
  await setClock('2030-06-16T00:00');
  expect(await certificates.data('selectAgencies')).toMatchObject([{ value: other.id }]);
  expect(await certificates.data('selectEvaluators')).toEqual([]);
  for (const [values, cause] of [
    [{ agencyId: agency.id, evaluatorId: null }, '评价机构“甲机构”现为“暂停”'],
    [{ agencyId: null, evaluatorId: lead.id }, '评审员“张三”的资格已于 2030-06-15 到期'],
  ]) {
    const replies = [
      await certificates.post('add', await desk.request({ ...values, issuedOn: '2030-06-01' })),
    ];
    for (const verb of ['renew', 'reissue', 'audit']) replies.push(await desk.step(verb, held, values));
    expect(replies.map(({ msg }) => msg)).toEqual(Array(4).fill(expect.stringContaining(cause)));
  }
  expect((await desk.step('renew', held)).msg).toContain('甲机构');
  expect((await desk.step('renew', held, { agencyId: other.id, evaluatorId: null })).data).toMatchObject({
    agencyId: other.id,
  });
});

test('terms do not pile up through early renewals', async () => {
  const early = await desk.step('renew', await desk.issue(), { expiresOn: '2036-06-14' });
  expect(early.msg).toContain('最晚到 2033-06-14');
});

test('a renewal has a new number and term, which may run on from the old one', async () => {
  const old = await desk.issue({ issuedOn: '2027-08-01', scope: '轴承的生产' });
  expect(
    (await certificates.post('add', await desk.request({ enterpriseId: old.enterpriseId }))).msg,
  ).toContain('请对它复评换证');
  expect((await desk.step('renew', old, { issuedOn: '2027-07-31' })).msg).toContain('不能早于');
  expect((await desk.step('renew', old, { expiresOn: '2033-08-01' })).msg).toContain('最晚到 2033-07-31');
  const { data: renewed } = await desk.step('renew', old, {
    level: '二级',
    expiresOn: '2033-07-31',
    reason: '复评通过',
  });

  expect(renewed).toMatchObject({
    number: 'SL-2030-001',
    level: '二级',
    scope: '轴承的生产',
    predecessorId: old.id,
    auditDueOn: '2031-06-14',
  });
  expect(await desk.read(old)).toMatchObject({ status: 'replaced', auditDueOn: null });
  expect([await desk.timeline(old), await desk.timeline(renewed)]).toEqual([
    ['2027-08-01 发证 初次认证', '2030-06-15 已复评换证 复评通过 SL-2030-001'],
    ['2030-06-15 复评换证 复评通过 SL-2027-001'],
  ]);
});

test('an expired certificate is not renewed beside a newer one', async () => {
  const old = await desk.issue({ issuedOn: '2020-01-01' });
  await desk.issue({ enterpriseId: old.enterpriseId });
  expect((await desk.step('renew', old)).msg).toContain('已持有');
});

test('a reissue needs a change of name, and keeps the expiry and the audits due', async () => {
  const old = await desk.issue({ issuedOn: '2029-03-01' });
  await desk.step('audit', old, { auditedOn: '2030-01-20' });
  expect((await desk.step('reissue', old)).msg).toContain('请先在“认证企业管理”中改名');
  await desk.rename(old, '示例新名');
  await schemes.data('update', { id: desk.scheme.id, version: 1, auditWindows: '6', termMonths: 12 });
  expect((await desk.step('reissue', old)).data).toMatchObject({
    number: 'SL-2030-001',
    holderName: '示例新名',
    issuedOn: '2030-06-15',
    expiresOn: '2032-02-29',
    auditDueOn: '2031-02-28',
  });
  expect(await desk.read(old)).toMatchObject({ holderName: old.holderName, status: 'replaced' });
});

test('what was issued here takes a remark and follows a merge, and is neither edited nor deleted', async () => {
  const { id, enterpriseId, allowed } = await desk.issue();
  const kept = await enterprises.add('示例总部');
  expect(allowed).toMatchObject({ update: true, delete: false });
  for (const values of [
    { level: '二级' },
    { expiresOn: '2040-01-01' },
    { holderName: '别家' },
    { number: 'X' },
    { enterpriseId: kept.id },
    { lastAuditOn: '2030-06-15' },
  ]) {
    expect((await certificates.post('update', { id, version: 1, ...values })).msg).toContain('不能修改');
    expect((await certificates.post('updateMany', { records: [{ id, version: 1 }], values })).msg).toContain(
      '不能修改',
    );
  }
  expect((await certificates.post('delete', { ids: [id] })).msg).toContain('不能删除');
  await certificates.data('update', { id, version: 1, remark: '已寄出' });
  await enterprises.data('merge', {
    keep: { id: kept.id, version: 1 },
    drop: { id: enterpriseId, version: 1 },
  });
  expect(await desk.read({ id })).toMatchObject({ enterpriseId: kept.id, remark: '已寄出', level: '一级' });
});

test('imported history can be corrected, and deleted until its status is changed here', async () => {
  const [old, revoked] = [await addHistory('旧-1'), await addHistory('旧-2')];
  expect(old).toMatchObject({ origin: 'imported', auditDueOn: '2030-01-09' });
  expect(await certificates.data('update', { id: old.id, version: 1, issuedOn: '2029-02-10' })).toMatchObject(
    { auditDueOn: '2030-02-09' },
  );
  await desk.step('revoke', revoked);
  expect((await certificates.post('delete', { ids: [revoked.id] })).msg).toContain('导入后已有状态变更');
  expect(await certificates.data('delete', { ids: [old.id] })).toEqual({ count: 1 });
  expect(await desk.timeline(revoked)).toEqual([
    '2029-01-10 发证',
    '2030-06-15 导入台账',
    '2030-06-15 撤销 原因',
  ]);
});

test('a scheme keeps the levels in use, and refuses rules that it could not follow', async () => {
  await desk.issue({ level: '二级' });
  const edit = (values) => schemes.post('update', { id: desk.scheme.id, version: 1, ...values });
  for (const [values, cause] of [
    [{ levels: '一级、三级' }, '已有“二级”的证书'],
    [{ levels: '一级、二级、一级' }, '重复'],
    [{ levels: '、' }, '至少'],
    [{ auditWindows: '每年一次' }, '如“9-12、21-24”'],
    [{ termMonths: 12 }, '不能超过有效期'],
    [{ numberPattern: '{YYYY}' }, '不能用“{YYYY}”'],
  ])
    expect((await edit(values)).msg).toContain(cause);
  expect((await edit({ levels: '特级，二级' })).status).toBe(200);
  expect(await certificates.data('selectOptions', { field: 'level' })).toMatchObject([
    { value: '特级' },
    { value: '二级' },
  ]);
  expect((await schemes.post('delete', { ids: [desk.scheme.id] })).status).toBe(409);
});
