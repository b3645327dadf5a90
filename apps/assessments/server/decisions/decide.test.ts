import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { useServer } from '@qmc/testing';
import { day, refusal, useOffice } from '../../testing/office';

const server = useServer();
const { desk, api, read, application, take, step, open, decide, change, certify } = useOffice(server);
const progress = ({ id }) => api.assessment.data('progress', { id });
const timeline = async (records, { id }) =>
  (await records.data('timeline', { id })).map(({ label }) => label);

async function issueBatch() {
  const batches = api.approvalBatch;
  const ids = [(await batches.list()).at(-1).id];
  await batches.data('publicize', { ids, publicityFrom: day(-9), publicityTo: day(-1) });
  await batches.data('finish', { ids });
  await batches.as(desk.director).data('signOff', { ids });
  await batches.data('issue', { ids });
}

test('passes join one draft with nothing typed again, and the certificate links back', async () => {
  const [first, second] = [await open('reviewing', { scope: '运行维护' }), await open('reviewing')];
  await decide(first);
  await decide(second, { result: 'lowered', level: '三级', reason: '度量不足' });
  const entries = await api.approvalEntry.list();
  expect(entries).toMatchObject([
    {
      name: first.name,
      level: '二级',
      scope: '运行维护',
      agencyId: first.agencyId,
      evaluatorId: first.leaderId,
    },
    { name: second.name, level: '三级', batchId: entries[0].batchId },
  ]);
  expect((await change(api.approvalEntry, entries[1], { level: '一级' })).msg).toContain(
    `来自评估项目 ${second.number}`,
  );
  expect(
    (await api.assessment.post('add', await application({ enterpriseId: first.enterpriseId }))).msg,
  ).toContain('等待发证');

  await issueBatch();
  const [issued] = await api.certificate.list();
  expect((await progress(first)).certificate.label).toBe(issued.number);
  expect(await api.certificate.data('timeline', { id: issued.id })).toMatchObject([
    { address: `/assessment/list?open=${first.id}` },
    { action: 'issue' },
  ]);
  await decide(await open('reviewing'));
  expect(await api.approvalBatch.names()).toEqual(
    [1, 2].map((serial) => `${today().slice(0, 4)} 年第 ${serial} 批示例评价`),
  );
});

test('an enterprise’s row and timeline tell of its cases, lists, certificates and membership, to those who may see them', async () => {
  const record = await open('reviewing');
  const holder = { id: record.enterpriseId };
  const standings = async (client = desk.clerk) =>
    (await api.enterprise.as(client).list())[0].standings.map(({ label }) => label);
  expect(await standings()).toEqual(['初次 · 待评审']);
  await decide(record);
  await issueBatch();
  await desk.clerk.data('/api/qualityManage/member/add', {
    name: record.name,
    enterpriseId: holder.id,
    joinedOn: day(-99),
  });
  expect(await standings()).toEqual(['示例评价 二级']);
  expect(await timeline(api.enterprise, holder)).toEqual([
    '证书：发证',
    '评估：已通过',
    '名单：公示',
    '评估：申请',
    '会籍：入会',
  ]);
  expect(await timeline(api.evaluator, desk.team[1])).toEqual([`${record.name}（组员）`]);

  await server.addRole('reader', { permissions: ['enterprise:view'] });
  const reader = await server.addAccount('reader', { roles: ['reader'] });
  expect([await standings(reader), await timeline(api.enterprise.as(reader), holder)]).toEqual([[], []]);
});

test('whoever recorded the assessment, raised a finding or is on the team never decides, an administrator neither', async () => {
  const byAdmin = await open('reviewing', {}, server.admin);
  expect(await refusal(take('decide', byAdmin, { result: 'passed' }, server.admin))).toMatch(
    /^409 .*是您登记的/,
  );

  const record = await open('onSite');
  await api.finding.as(server.admin).add({ assessmentId: record.id, severity: 'major', fact: '没有内审' });
  expect((await take('abort', record, { reason: '逾期' }, server.admin)).msg).toContain('是您登记的');
  await change(api.evaluator, desk.team[1], { mobile: '13800000002', otherMobiles: '13800000001' });
  await server.setAll('account', { mobile: '13800000001' }, { login: 'director' });
  expect((await take('abort', record, { reason: '逾期' }, desk.director)).msg).toContain('评估组的成员');
  expect((await decide(await open('reviewing', { level: '一级' }))).msg).toContain('须经专家评审');
});

test('整改 becomes a major finding, as often as the scheme allows, and a failed case stays on record', async () => {
  const record = await open('reviewing');
  expect((await decide(record, { result: 'rework' })).msg).toBe('请填写整改要求');
  await decide(record, { result: 'rework', reason: '补充度量数据' });
  const [demand] = await api.finding.list();
  expect([demand.fact, (await take('confirmCorrection', record)).status]).toEqual(['补充度量数据', 409]);
  await api.finding.data('correct', { id: demand.id, correction: '已补充', evidence: '度量报告' });
  await api.finding.data('close', { ids: [demand.id] });
  await step('confirmCorrection', record);
  await step('submitReport', record, { conclusion: '已整改' });
  expect((await decide(record, { result: 'rework', reason: '再补' })).msg).toContain('只允许评审后整改 1 次');
  await decide(record, { result: 'failed', reason: '仍不足' });
  expect([(await read(record)).status, await api.approvalEntry.list()]).toEqual(['failed', []]);
  expect(
    (await server.rows('notification')).flatMap(({ title }) => title.split('的结论：')[1] ?? []),
  ).toEqual(['整改', '不通过']);
});

test('an upgrade cannot pass at the level that is held, and its certificate is an upgrade', async () => {
  const { enterpriseId } = await certify({ level: '四级' });
  const record = await open('reviewing', { enterpriseId, kind: 'upgrade' });
  expect((await decide(record, { result: 'lowered', level: '四级', reason: '不足' })).msg).toBe(
    '请选择降为哪一级：三级',
  );
  await decide(record);
  await issueBatch();
  expect((await api.certificate.list()).at(-1)).toMatchObject({ origin: 'upgraded', level: '二级' });
});

test.each([
  ['passed', [['valid', '二级', today()]], 'passed'],
  ['failed', [['valid', '二级', null]], 'failed'],
  [
    'lowered',
    [
      ['replaced', '二级', null],
      ['valid', '三级', today()],
    ],
    'passed',
  ],
])('a surveillance that is %s records its audit, and joins no list', async (result, certificates, audit) => {
  const { enterpriseId } = await certify();
  const record = await open('reviewing', { enterpriseId, kind: 'surveillance' });
  await api.evaluator.data('cancel', { ids: [record.leaderId], reason: '离职' });
  expect((await decide(record, { result, level: '三级', reason: '见报告' })).status).toBe(200);
  const held = await api.certificate.list();
  expect(held.map(({ status, level, lastAuditOn }) => [status, level, lastAuditOn])).toEqual(certificates);
  expect(await server.rows('surveillance')).toMatchObject([
    { certificateId: held.at(-1).id, result: audit, agencyId: desk.agency.id, evaluatorId: null },
  ]);
  expect([(await read(record)).certificateId, await api.approvalEntry.list()]).toEqual([held.at(-1).id, []]);
});

test('overdue surveillance and a near expiry offer their case, until it is open', async () => {
  await certify({ issuedOn: day(-100) });
  const [overdue, expiring] = [await certify(), await certify({ issuedOn: day(-1000) })];
  const due = async (query?) => (await api.assessment.data('selectDue', query)).content;
  expect(await due()).toMatchObject([
    { id: expiring.id, values: { kind: 'renewal' } },
    { id: overdue.id, values: { kind: 'surveillance' } },
  ]);
  const record = await open('reviewing', (await due())[0].values);
  await decide(record);
  expect(await due()).toMatchObject([{ id: overdue.id }]);
  expect(await due({ certificateId: expiring.id })).toMatchObject([{ assessmentId: record.id }]);
});

test('statistics give the days in each stage and each agency’s pass rate', async () => {
  for (const result of ['passed', 'passed', 'failed'])
    await decide(await open('reviewing'), { result, reason: '见报告' });
  await step('accept', await open('applied', { appliedOn: day(-1) }));
  await step('withdraw', await open(), { reason: '暂缓' });
  const measures = async (period?) =>
    (
      await desk.clerk.data('/api/systemManage/statistics/selectReport', { figure: 'assessments', ...period })
    ).measures.map(({ parts }) => parts[0]);
  expect(await measures()).toMatchObject([
    { label: '待受理', count: 4, value: 22.8 },
    { label: '甲中心', count: 3, value: 66.7 },
  ]);
  expect(await measures({ from: day(-2) })).toEqual([{ label: '待受理', count: 1, value: 1 }, undefined]);
  const file = await desk.clerk.post('/api/systemManage/statistics/export', {
    figure: 'assessments',
    format: 'csv',
  });
  expect(file.response.body).toContain('各机构的通过率（%）,甲中心,3,项,66.7');
});

test('no certificate overtakes an open case, and a failure takes a typed entry off its list', async () => {
  const record = await open('reviewing');
  const { enterpriseId } = record;
  await expect(certify({ enterpriseId })).rejects.toThrow(`${record.number} 还没有结论`);
  const { id } = await api.approvalBatch.add({ name: '手工批次', schemeId: desk.scheme.id });
  await api.approvalEntry.add({ batchId: id, enterpriseId, level: '一级' });
  expect((await api.approvalBatch.data('previewIssue', { id })).entries[0].obstacles).toEqual([
    expect.stringContaining('还没有结论'),
  ]);
  await decide(record, { result: 'failed', reason: '不足' });
  expect(await api.approvalEntry.list()).toMatchObject([{ status: 'removed' }]);
});

test('an upgrade does not pass once its certificate has been revoked', async () => {
  const { id, enterpriseId } = await certify({ level: '四级' });
  const record = await open('reviewing', { enterpriseId, kind: 'upgrade' });
  await api.certificate.data('revoke', { ids: [id], reason: '材料不实' });
  expect((await decide(record)).msg).toContain('申请已不符合条件');
  expect((await decide(record, { result: 'failed', reason: '证书已撤销' })).status).toBe(200);
});
