import { beforeEach, expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { csv, Records, useServer } from '@qmc/testing';
import { SCHEME, useRegister } from '../../testing/register';

const server = useServer();
const desk = useRegister(server);
const { certificates, schemes, agencies, evaluators } = desk;
const [approvals, batches, entries] = ['accreditation', 'approvalBatch', 'approvalEntry'].map(
  (name) => new Records(name, () => server.admin),
);
const day = (offset) => addDays(today(), offset);
const outcome = async (reply) => ((await reply).status === 200 ? 'issued' : (await reply).msg);
const issue = async (values) => outcome(certificates.post('add', await desk.request(values)));
const change = async (records, { id }, values) =>
  records.data('update', { id, version: (await records.data('detail', { id })).version, ...values });

let agencyId;
beforeEach(async () => {
  agencyId = (await agencies.add({ name: '甲中心', schemes: '手填的领域' })).id;
});
const approve = (values?) =>
  approvals.add({ agencyId, schemeId: desk.scheme.id, highestLevel: '二级', ...values });

test('an agency with nothing recorded issues anything, and then only its schemes, levels and dates', async () => {
  expect(await issue({ agencyId })).toBe('issued');
  await approve({ schemeId: (await schemes.add({ ...SCHEME, name: '别的评价' })).id });
  expect(await issue({ agencyId })).toContain('没有“示例评价”的认可');
  const approval = await approve({ validFrom: day(-5) });
  expect(await issue({ agencyId })).toContain('最高只能评二级');
  expect(await issue({ agencyId, level: '二级' })).toBe('issued');
  expect(await issue({ agencyId, level: '三级', issuedOn: day(-6) })).toContain(`从 ${day(-5)} 才开始`);
  await change(approvals, approval, { validTo: day(-1) });
  expect(await issue({ agencyId, level: '三级', issuedOn: day(-2) })).toContain(`已于 ${day(-1)} 到期`);
  expect((await agencies.data('detail', { id: agencyId })).schemes).toBe('手填的领域');
});

test('deleting an agency’s last scheme lifts no limit, but undoing its import does', async () => {
  const imported = await approvals.import(csv('评价机构,认证方案,最高等级', '甲中心,示例评价,3级'));
  expect(await issue({ agencyId })).toContain('最高只能评三级');
  await approvals.step('undoImport', { id: imported.id });
  expect(await issue({ agencyId })).toBe('issued');

  agencyId = (await agencies.add('乙中心')).id;
  await approvals.data('delete', { ids: [(await approve()).id] });
  expect(await issue({ agencyId, level: '三级' })).toContain('没有“示例评价”的认可');
});

test('a trainee never leads, and a scheme may ask for more', async () => {
  const led = async (grade) => issue({ evaluatorId: (await evaluators.add({ name: '张三', grade })).id });
  expect([await led('trainee'), await led('regular'), await led(null)]).toEqual([
    expect.stringContaining('实习评审员'),
    'issued',
    'issued',
  ]);
  await change(schemes, desk.scheme, { leaderGrade: 'senior' });
  expect(await issue({})).toContain('须填写评审组长');
  expect([await led('regular'), await led(null), await led('senior'), await led('lead')]).toEqual([
    expect.stringContaining('须是高级评审员或以上'),
    expect.stringContaining('没有填写级别'),
    'issued',
    'issued',
  ]);
});

test.each([
  ['agency', '最高只能评三级'],
  ['leader', '实习评审员'],
])('every route checks the %s, but imported history does not', async (who, cause) => {
  const evaluatorId = (await evaluators.add({ name: '张三', grade: 'regular' })).id;
  await change(schemes, desk.scheme, { levels: '特级、一级、二级、三级' });
  const held = await desk.issue({ agencyId, evaluatorId });
  await desk.rename(held, '改名公司');
  const batch = await batches.add({ name: '第一批', schemeId: desk.scheme.id });
  const { enterpriseId } = await desk.request();
  await entries.add({ batchId: batch.id, enterpriseId, level: '一级', agencyId, evaluatorId });
  await batches.data('updateSignOff', { required: false });
  await batches.data('publicize', { ids: [batch.id], publicityFrom: day(-9), publicityTo: day(-1) });
  await batches.data('finish', { ids: [batch.id] });
  await (who === 'agency'
    ? approve({ highestLevel: '三级' })
    : change(evaluators, { id: evaluatorId }, { grade: 'trainee' }));

  const outcomes = [
    await issue({ agencyId, evaluatorId }),
    await outcome(batches.post('issue', { id: batch.id })),
  ];
  for (const [verb, more] of Object.entries({
    renew: {},
    reissue: {},
    upgrade: { level: '特级' },
    downgrade: { level: '二级' },
    audit: { agencyId, evaluatorId },
  }))
    outcomes.push(await outcome(desk.step(verb, held, more)));
  expect(outcomes).toEqual(Array(7).fill(expect.stringContaining(cause)));

  const register = csv(
    '证书编号,获证企业,认证方案,等级,评价机构,评审组长,发证日期,有效期至',
    '旧-1,改名公司,示例评价,一级,甲中心,张三,2015-01-01,2017-12-31',
  );
  expect((await certificates.import(register)).counts.created).toBe(1);
});

test('an upgrade starts a new term, a downgrade keeps the old one, and neither goes the other way', async () => {
  const first = await desk.issue({ level: '二级', issuedOn: day(-400) });
  expect((await desk.step('upgrade', first, { level: '三级' })).msg).toBe('请选择比二级高的等级：一级');
  expect((await desk.step('downgrade', first, { level: '二级' })).msg).toBe('请选择比二级低的等级：三级');
  const { data: lower } = await desk.step('downgrade', first, { level: '三级' });
  expect(lower).toMatchObject({
    origin: 'downgraded',
    predecessorId: first.id,
    expiresOn: first.expiresOn,
    auditDueOn: first.auditDueOn,
  });
  expect(lower.allowed.actions).not.toContain('downgrade');
  const { data: higher } = await desk.step('upgrade', lower, { level: '一级' });
  expect(higher).toMatchObject({ origin: 'upgraded', level: '一级', termFrom: today() });
  expect(await desk.timeline(lower)).toEqual([
    `${today()} 降级换证 原因 ${first.number}`,
    `${today()} 已升级换证 原因 ${higher.number}`,
  ]);
});

test('settings and approvals name only a scheme’s own levels, and keep those in it', async () => {
  await approve();
  await expect(change(schemes, desk.scheme, { levels: '一级、三级' })).rejects.toThrow(
    '最高可评等级是“二级”',
  );
  for (const wrong of [{ entryLevel: '四级' }, { panelLevels: '一级、四级' }])
    expect((await schemes.post('add', { ...SCHEME, name: '别的评价', ...wrong })).msg).toContain(
      '没有“四级”这个等级',
    );
  expect(
    (
      await approvals.post('add', {
        agencyId,
        schemeId: (await schemes.add({ ...SCHEME, name: '星级', levels: '五星' })).id,
        highestLevel: '一级',
      })
    ).msg,
  ).toContain('只有五星');
  expect(
    await approvals.data('selectOptions', { field: 'highestLevel', within: desk.scheme.id }),
  ).toHaveLength(3);
});
