import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { csv, useServer } from '@qmc/testing';
import { day, refusal, useOffice } from '../../testing/office';

const server = useServer();
const { desk, api, read, evaluator, application, take, step, open, change, certify } = useOffice(server);
const cases = api.assessment;
const apply = async (values?) => (await cases.post('add', await application(values))).msg;

test('each stage has its owner and deadline, and the timeline keeps them', async () => {
  const record = await open();
  expect(record).toMatchObject({
    number: `PG-${today().slice(0, 4)}-00001`,
    stageFrom: day(-30),
    dueOn: day(-23),
  });
  await step('sendBack', record, { reason: '缺少签章', happenedOn: day(-20) });
  expect(await refusal(take('resubmit', record, { happenedOn: day(-21) }))).toMatch(/^422 办理日期不能早于/);
  await step('resubmit', record, { happenedOn: day(-18) });
  expect(await step('reassign', record, { dueOn: day(3), owner: '王五', reason: '休假' })).toMatchObject({
    dueOn: day(3),
    owner: '王五',
  });
  expect(await step('accept', record)).toMatchObject({ dueOn: day(14), owner: null });
  const { steps } = await cases.data('progress', { id: record.id });
  expect(steps.map(({ action, owner, dueOn, endedOn }) => [action, owner, dueOn, endedOn])).toEqual([
    ['sendBack', '甲中心', day(-23), day(-20)],
    ['resubmit', record.name, day(10), day(-18)],
    ['accept', '王五', day(3), today()],
  ]);
});

test('a document is filed under its stage, and a closed case takes more but gives none up', async () => {
  const record = await open();
  const attach = (folder) =>
    cases.upload('attach', '材料.pdf', Buffer.from('%PDF-1.4'), { id: record.id, folder });
  const { data: file } = await attach('application');
  await step('withdraw', record, { reason: '暂缓' });
  await attach('decision');
  expect((await cases.data('selectFiles', { id: record.id })).map(({ folder }) => folder)).toEqual([
    'application',
    'decision',
  ]);
  const attempts = [
    cases.post('detach', { fileId: file.id }),
    cases.post('delete', { ids: [record.id] }),
    change(cases, record, { remark: '改' }),
  ];
  for (const attempt of attempts) expect(await refusal(attempt)).toMatch(/^409 .*留作记录/);
  expect(await apply({ enterpriseId: record.enterpriseId })).not.toContain('进行中');
});

test('an application must suit what the enterprise holds and the scheme allows', async () => {
  await change(api.scheme, desk.scheme, { entryLevel: '三级' });
  expect(await apply()).toBe('初次申请最高为三级');
  expect(await apply({ kind: 'renewal' })).toContain('没有该方案的现行证书');
  const { enterpriseId } = await certify({ level: '三级', issuedOn: day(-300) });
  expect(await apply({ enterpriseId, level: '三级' })).toContain('已持有该方案的三级证书');
  expect(await apply({ enterpriseId, kind: 'surveillance' })).toContain('应为三级');
  expect(await apply({ enterpriseId, kind: 'renewal' })).toContain('请选升级');
  expect(await apply({ enterpriseId, kind: 'upgrade', level: '四级' })).toContain('须高于现有的三级');
  expect(await apply({ enterpriseId, kind: 'upgrade' })).toContain('满 12 个月');
  await change(api.scheme, desk.scheme, { holdMonths: 6 });
  await open('applied', { enterpriseId, kind: 'upgrade' });
  await open('applied', { enterpriseId, kind: 'surveillance', level: '三级' });
  expect(await apply({ enterpriseId, kind: 'renewal', level: '三级' })).toContain('已有进行中的评估项目');
  expect(await cases.list()).toHaveLength(2);
});

test('an agency that is not approved gets no case, and what was accepted stays as it was', async () => {
  const [waiting, accepted] = [await open(), await open('accepted')];
  await api.accreditation.add({ agencyId: desk.agency.id, schemeId: desk.scheme.id, highestLevel: '三级' });
  expect(await apply()).toContain('最高只能评三级');
  expect((await read(waiting)).allowed.obstacles.accept).toContain('最高只能评三级');
  await change(cases, waiting, { level: '三级' });
  await step('accept', waiting);
  expect(await refusal(change(cases, accepted, { level: '三级' }))).toMatch(
    /^422 申请等级在这个阶段不能修改/,
  );
  expect(await refusal(cases.post('delete', { ids: [accepted.id] }))).toMatch(/^409 .*请撤回/);
});

test('two applications at once for one enterprise make one case, and a repeated one no second', async () => {
  const values = await application();
  const replies = await Promise.all([
    cases.post('add', { ...values, requestKey: 'a' }),
    cases.post('add', { ...values, requestKey: 'b' }),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
  const first = replies.findIndex(({ status }) => status === 200);
  expect((await cases.add({ ...values, requestKey: 'ab'[first] })).id).toBe(replies[first].data.id);
});

test('the picker says why an evaluator does not qualify, and appointing refuses the same', async () => {
  await open('appointed');
  const [busy] = desk.team;
  const record = await open('accepted');
  const suspended = await evaluator();
  await api.evaluator.data('suspend', { ids: [suspended.id], reason: '暂停' });
  const [leader, trainee] = [await evaluator(), await evaluator({ grade: 'trainee' })];
  const unfit = [
    [busy, `${today()} 至 ${today()} 另有现场评估`],
    [suspended, '现为“暂停”'],
    [await evaluator({ agencyId: (await api.agency.add('乙中心')).id }), '不属于甲中心'],
    [await evaluator({ validTo: today() }), `注册资格已于 ${today()} 到期`],
    [await evaluator({ employer: `${record.name}质量部` }), '在申请企业任职'],
    [await evaluator({ tiedEnterpriseIds: record.enterpriseId }), '与申请企业有利害关系'],
  ];
  const visit = { visitFrom: today(), visitTo: day(1) };
  const appoint = (leaderId, memberIds?) => take('appoint', record, { ...visit, leaderId, memberIds });
  const offered = await cases.data('selectCandidates', {
    id: record.id,
    from: today(),
    to: day(1),
    keyword: '评审员',
  });
  for (const [{ id, name }, cause] of unfit) {
    expect(offered.find(({ value }) => value === id).obstacle).toBe(cause);
    expect((await appoint(leader.id, id)).msg).toBe(`${name}：${cause}`);
  }
  expect((await appoint(trainee.id, leader.id)).msg).toContain('是实习评审员，不能担任组长');
  expect((await appoint(leader.id)).msg).toContain('至少 2 人');

  // Free tomorrow, but not on the day on which the visit really begins.
  await step('appoint', record, {
    visitFrom: day(1),
    visitTo: day(2),
    leaderId: busy.id,
    memberIds: trainee.id,
  });
  expect((await take('startVisit', record)).msg).toContain('另有现场评估');
});

test('an open major finding stops the report, and cannot be edited away', async () => {
  const record = await open('onSite');
  const findings = api.finding;
  const raise = (severity) => findings.add({ assessmentId: record.id, severity, fact: '没有内审' });
  const [major, minor] = [await raise('major'), await raise('minor')];
  await step('endVisit', record);
  const inTheWay = async () => (await take('confirmCorrection', record)).msg;
  expect(await refusal(findings.post('delete', { ids: [major.id] }))).toMatch(/^409/);
  expect(await refusal(change(findings, major, { severity: 'minor' }))).toMatch(/^422/);
  expect(await refusal(change(findings, major, { fact: '补个签名' }))).toMatch(/^422/);
  await findings.data('correct', { id: major.id, correction: '已补做' });
  expect(await inTheWay()).toBe('还有 1 个严重不符合项没有验证关闭');
  expect((await findings.post('close', { ids: [major.id] })).msg).toContain('须有整改证据');
  await findings.upload('attach', '内审报告.pdf', Buffer.from('%PDF-1.4'), { id: major.id });
  await findings.data('close', { ids: [major.id] });
  expect(await inTheWay()).toBe('还有 1 个一般不符合项没有登记整改');
  await findings.data('correct', { id: minor.id, correction: '下月修订' });
  await step('confirmCorrection', record);
  await raise('major');
  expect((await take('submitReport', record, { conclusion: '通过' })).msg).toContain('严重不符合项');
});

test('a sheet of earlier cases imports at their stages, once, and comes back from its export unchanged', async () => {
  await evaluator({ name: '张三' });
  await evaluator({ name: '李四' });
  const sheet = csv(
    '申请单位,认证方案,评估机构,评估类型,申报等级,申请日期,状态,组长,组员,现场评估日期',
    '甲公司,示例评价,甲中心,初审,3级,2024/3/1,未通过,张三,李四',
    '甲公司,示例评价,甲中心,初审,三级,2025/3/1,评审中,张三,李四,2025/4/1',
    '甲公司,示例评价,甲中心,初审,三级,2025/4/1,已受理,,',
    '甲公司,示例评价,甲中心,初审,九级,2023/3/1,通过,,',
  );
  await api.enterprise.add('甲公司');
  const admin = cases.as(server.admin);
  const { counts, rejected } = await admin.import(sheet);
  expect([counts.created, rejected.map(({ row }) => row)]).toEqual([2, [4, 5]]);
  const [failed, waiting] = await cases.list();
  expect([failed.status, failed.dueOn, waiting.dueOn, waiting.labels.teamIds]).toEqual([
    'failed',
    null,
    day(30),
    '张三、李四',
  ]);
  expect(new Set([failed.number, waiting.number]).size).toBe(2);
  expect((await admin.import(sheet)).counts).toMatchObject({ created: 0, unchanged: 2 });
  expect((await admin.import(await cases.download('export'))).counts).toEqual({
    created: 0,
    updated: 0,
    unchanged: 2,
    rejected: 0,
  });
  expect((await take('decide', waiting, { result: 'passed' }, server.admin)).msg).toContain('须由另一人');
});

test('merging two enterprises takes their cases along, closed ones too', async () => {
  const record = await step('withdraw', await open(), { reason: '暂缓' });
  const { id, version } = await api.enterprise.add('保留的公司');
  await api.enterprise.data('merge', {
    keep: { id, version },
    drop: { id: record.enterpriseId, version: 1 },
  });
  expect((await read(record)).enterpriseId).toBe(id);
});

test('an open case is imported only if it could have been entered', async () => {
  await evaluator({ name: '张三', grade: 'trainee' });
  for (const name of ['甲', '乙', '丙', '丁']) await api.enterprise.add(name);
  const rows = [
    '甲,升级,待受理,,',
    '乙,初次,现场评估,,',
    '丙,初次,评审中,张三,2025/4/1',
    '丁,升级,通过,张三,2025/4/1',
  ];
  const { counts, rejected } = await cases.import(
    csv(
      '企业名称,类型,阶段,组长,现场开始日,认证方案,评价机构,等级,申请日期',
      ...rows.map((row) => `${row},示例评价,甲中心,二级,2025/3/1`),
    ),
  );
  expect([counts.created, ...rejected.map(({ message }) => message)]).toEqual([
    1,
    ...['没有该方案的现行证书', '评估组长', '实习评审员'].map((text) => expect.stringContaining(text)),
  ]);
});

test('a certificate that lapsed long ago counts for no holding period, and a renewed one does', async () => {
  const lapsed = await certify({ level: '三级', issuedOn: day(-3000) });
  await certify({ enterpriseId: lapsed.enterpriseId, level: '三级', issuedOn: today() });
  expect(await apply({ enterpriseId: lapsed.enterpriseId, kind: 'upgrade' })).toContain('满 12 个月');
  const renewed = await certify({ level: '三级' });
  await api.certificate.data('renew', { id: renewed.id, reason: '复评' });
  expect((await open('applied', { enterpriseId: renewed.enterpriseId, kind: 'upgrade' })).status).toBe(
    'applied',
  );
});

test('open cases keep their level in the scheme, and two of one scheme keep their enterprises apart', async () => {
  const [one, other] = [await open(), await open()];
  expect((await change(api.scheme, desk.scheme, { levels: '一级、贰级' })).msg).toContain('“二级”的评估项目');
  const [keep, drop] = [one, other].map(({ enterpriseId: id }) => ({ id, version: 1 }));
  expect((await api.enterprise.post('merge', { keep, drop })).msg).toContain('请先撤回一个');
});
