import { expect, test } from '@jest/globals';
import { csv, useServer } from '@qmc/testing';
import { refusal, useOffice } from '../testing/office';

const server = useServer();
const { desk, api, evaluator, application, open, change, certify } = useOffice(server);
const cases = api.assessment;

async function staffOf({ id: agencyId }, login) {
  await cases.as(server.admin).data('openOffice', { agencyId });
  return server.addAccount(login, { roles: ['assessment-agency'], unitId: agencyId });
}

test('an agency’s accounts see and work on its cases, whoever entered them and whenever, and no others', async () => {
  const other = await api.agency.add('乙中心');
  const [before, foreign] = [await open('onSite'), await open('onSite', { agencyId: other.id })];
  for (const { id } of [before, foreign])
    await api.finding.add({ assessmentId: id, severity: 'minor', fact: '缺记录' });
  const staff = await staffOf(desk.agency, 'jia');
  const moved = await open('applied', { agencyId: other.id });
  await change(cases, moved, { agencyId: desk.agency.id });
  await api.enterprise.add('导入公司');
  await cases.import(
    csv('企业名称,认证方案,评价机构,类型,等级,申请日期', '导入公司,示例评价,甲中心,初次,三级,2026-01-01'),
  );
  const own = await open('reviewing', {}, staff);
  expect(await cases.as(staff).names()).toEqual([before.name, moved.name, '导入公司', own.name]);
  expect(await api.finding.as(staff).list()).toMatchObject([{ assessmentId: before.id }]);
  expect(
    (await api.finding.as(staff).post('add', { assessmentId: foreign.id, severity: 'minor', fact: '越界' }))
      .status,
  ).toBe(404);
  expect(await refusal(cases.as(staff).post('add', await application({ agencyId: other.id })))).toBe(
    '422 只能登记本机构的项目',
  );
  await change(cases, moved, { agencyId: other.id });
  expect(await cases.as(staff).names()).not.toContain(moved.name);
  expect(
    (await cases.as(server.admin).data('selectOffices')).content.map(({ accounts }) => accounts),
  ).toEqual([1, null]);
});

test('they are offered only their own evaluators and certificates, and enterprises by name alone', async () => {
  const other = await api.agency.add('乙中心');
  const staff = cases.as(await staffOf(desk.agency, 'jia'));
  const [mine] = [await certify(), await certify({ agencyId: other.id })];
  await evaluator({ name: '外人', agencyId: other.id });
  await api.enterprise.add({ name: '青岚公司', creditCode: '91350100M000100Y43', contact: '秘密联系人' });
  const found = (keyword) => staff.data('selectOptions', { field: 'enterpriseId', keyword });
  expect([await found('qinglan'), await found('秘密')]).toMatchObject([
    [{ label: '青岚公司', detail: null }],
    [],
  ]);
  expect((await staff.data('selectDue')).content).toMatchObject([{ id: mine.id }]);
  expect(await staff.data('selectAgencies')).toMatchObject([{ label: '甲中心' }]);
  expect(await staff.data('selectCandidates', { id: (await open('accepted')).id, keyword: '外人' })).toEqual(
    [],
  );
});

test('an agency sets no deadline, touches nothing that it has handed in, and opens no case on another’s certificate', async () => {
  const staff = await staffOf(desk.agency, 'jia');
  const [applied, handedIn] = [await open(), await open('reviewing')];
  const { data: file } = await cases.upload('attach', '审查意见.pdf', Buffer.from('%PDF-1.4'), {
    id: handedIn.id,
  });
  const own = cases.as(staff);
  const attempts = [
    await own.post('reassign', { ids: [applied.id], dueOn: '2099-01-01', reason: '太忙' }),
    await own.post('withdraw', { ids: [handedIn.id], reason: '怕不通过' }),
    await own.post('detach', { fileId: file.id }),
  ];
  expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403]);
  const { enterpriseId } = await certify({ agencyId: (await api.agency.add('乙中心')).id });
  for (const kind of ['initial', 'surveillance'])
    expect((await own.post('add', await application({ enterpriseId, kind }))).msg).toBe(
      '这家企业的项目须由协会登记和受理',
    );
});

test('the role is refused outside an agency’s unit', async () => {
  const values = { login: 'jia', name: '甲', roleIds: 'assessment-agency', unitId: 'root' };
  expect(await refusal(server.admin.post('/api/systemManage/account/add', values))).toMatch(
    /^422 .*须放在评价机构的单位中/,
  );
});
