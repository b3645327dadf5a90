import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { useServer } from '@qmc/testing';
import { refusal, useOffice } from '../../testing/office';

const server = useServer();
const { desk, api, step, open, change } = useOffice(server);
const meetings = api.reviewMeeting;

async function convene(cases, experts = [{}, {}, {}]) {
  const ids = [];
  for (const [at, values] of experts.entries())
    ids.push((await api.expert.add({ name: `专家${at}`, ...values })).id);
  const { id } = await meetings.add({ name: '第一次评审会', heldOn: today(), expertIds: ids.join() });
  await meetings.data('saveSheet', { id, add: cases.map((each) => each.id) });
  const sheet = () => meetings.data('selectSheet', { id });
  /** Votes are in the experts' order; `-` leaves one out. */
  const record = async (at, votes, result, more = {}) => {
    const { assessmentId } = (await sheet()).rows[at];
    const opinions = votes
      .split(' ')
      .flatMap((vote, each) => (vote === '-' ? [] : { expertId: ids[each], vote, comment: null }));
    return meetings.post('saveSheet', {
      id,
      entries: [{ assessmentId, opinions, result, level: null, reason: '理由', ...more }],
    });
  };
  return {
    id,
    ids,
    sheet,
    record,
    conclude: (client = desk.director) => meetings.as(client).post('conclude', { id }),
  };
}

test('a meeting decides all its cases or none, each within what its votes carry', async () => {
  const cases = [await open('reviewing', { level: '一级' }), await open('reviewing', { level: '一级' })];
  const { id, ids, record, conclude } = await convene(cases);
  const inTheWay = async (...entry) => (await record(1, ...entry)).data.rows[1].obstacle;
  await record(0, 'passed passed failed', 'passed');
  expect(await inTheWay('passed passed -', 'passed')).toBe('还有 1 位专家没有表决');
  expect(await inTheWay('passed passed recused', 'passed')).toContain('须有 3 位专家表决');
  expect(await inTheWay('passed lowered rework', 'passed')).toBe('票数不够“通过”，最多是“降级通过”');
  expect(await refusal(conclude())).toMatch(/^409 一个项目也没有决定/);
  expect(await api.approvalEntry.list()).toEqual([]);

  expect(await inTheWay('passed lowered rework', 'lowered', { level: '二级' })).toBeNull();
  expect((await conclude()).status).toBe(200);
  expect((await api.approvalEntry.list()).map(({ level }) => level)).toEqual(['一级', '二级']);
  expect(await refusal(record(0, 'failed failed failed', 'failed'))).toMatch(/^409 .*已作出决定/);
  expect(await api.expert.data('timeline', { id: ids[2] })).toMatchObject([
    {
      note: `${cases[0].name}（不通过）、${cases[1].name}（整改）`,
      address: `/assessment/review?sheet=${id}`,
    },
  ]);
});

test('an expert on the team, of the agency or the enterprise, or with a tie is recused, and the minutes keep why', async () => {
  const record = await open('reviewing', { level: '一级' });
  const tied = [
    { name: desk.team[0].name },
    { employer: '甲中心' },
    { employer: record.name },
    { tiedEnterpriseIds: record.enterpriseId },
  ];
  const panel = await convene([record], [{}, {}, {}, ...tied]);
  expect((await panel.record(0, 'passed passed passed passed', 'passed')).msg).toContain('须回避');
  await panel.record(0, 'passed passed passed', 'passed');
  await panel.conclude();
  await change(api.expert, { id: panel.ids[6] }, { tiedEnterpriseIds: null });
  expect(
    (await panel.sheet()).rows[0].opinions.slice(3).map(({ vote, comment }) => `${vote} ${comment}`),
  ).toEqual([
    'recused 是本项目评估组的成员',
    'recused 在本项目的评价机构任职',
    'recused 在申请企业任职',
    'recused 与申请企业有利害关系',
  ]);
});

test('a meeting is not decided by an assessor, over a withdrawn case or with a retired expert', async () => {
  const cases = [await open('reviewing', {}, server.admin), await open('reviewing')];
  const { id, ids, record, conclude } = await convene(cases);
  for (const at of [0, 1]) await record(at, 'passed passed passed', 'passed');

  expect((await conclude(server.admin)).msg).toContain('须由另一人作出决定');
  await step('withdraw', cases[1], { reason: '暂缓' });
  expect((await conclude()).msg).toContain('请移出议程');
  await meetings.data('saveSheet', { id, remove: [cases[1].id] });
  await api.expert.data('retire', { ids: [ids[0]] });
  expect((await conclude()).msg).toContain('专家0已停用');
  const other = await meetings.add({ name: '第二次', heldOn: today(), expertIds: ids[1] });
  expect((await meetings.post('saveSheet', { id: other.id, add: [cases[0].id] })).msg).toContain(
    '已列入评审会',
  );
});

test('two people who record different cells of one case keep both', async () => {
  const record = await open('reviewing');
  const { id, ids, sheet } = await convene([record]);
  const save = (client, cells) =>
    meetings.as(client).data('saveSheet', { id, entries: [{ assessmentId: record.id, ...cells }] });
  await Promise.all([
    save(desk.clerk, { opinions: [{ expertId: ids[0], vote: 'passed' }], reason: '甲写的' }),
    save(desk.director, {
      opinions: [
        { expertId: ids[0], comment: '乙写的' },
        { expertId: ids[1], vote: 'rework' },
      ],
    }),
  ]);
  expect((await sheet()).rows).toMatchObject([
    {
      reason: '甲写的',
      opinions: [{ vote: 'passed', comment: '乙写的' }, { vote: 'rework' }, { vote: null }],
    },
  ]);
});
