import { beforeEach, describe, expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { writeOutlet } from '@qmc/outlet';
import { versionsOf } from '@qmc/records/contract';
import { Records, useClock, useServer } from '@qmc/testing';
import { demoPdf } from '../demo-pdf';

const server = useServer();
let clerk;
const projects = new Records('groupStandard', () => clerk);
const comments = new Records('standardComment', () => clerk);
beforeEach(async () => {
  clerk = await server.addAccount('clerk', { roles: ['certification-clerk'] });
  await server.write(({ db }) =>
    writeOutlet(db, { enabled: true, address: 'https://qmc.example.com', callsPerMinute: 6000 }),
  );
});

const stopAt = useClock(server);
async function setClock(time) {
  await stopAt(time);
  clerk = await server.clientOf('clerk');
}

const day = (offset) => addDays(today(), offset);
const outcome = ({ status, msg }) => `${status} ${msg}`;
const current = async (id) => versionsOf([await projects.data('detail', { id })]);
const step = async (verb, id, input?) =>
  outcome(await projects.post(verb, { records: await current(id), ...input }));
const update = async (id, values) => projects.post('update', { ...(await current(id))[0], ...values });
const attach = async (id, name) => (await projects.upload('attach', name, demoPdf([[name]]), { id })).data.id;
const comment = (standardId, values?) =>
  comments.post('add', { standardId, commenter: '示例单位', content: '建议修改', ...values });
const outlet = (path = '') => server.visitor.get(`/outlet/standards${path}`);

const DONE = '200 成功';
const PATH = ['accept', 'draft', 'solicit', 'review', 'approve', 'publish'];

/** A project that took its steps up to `last` long ago. */
async function projectAfter(last?, values?) {
  const { id } = await projects.add({
    name: '示例规范',
    kind: 'new',
    contactEmail: 'std@example.com',
    ...values,
  });
  for (const [at, verb] of PATH.slice(0, PATH.indexOf(last) + 1).entries()) {
    const when = day(-300 + 40 * at);
    expect(await step(verb, id, verb === 'solicit' ? { startsOn: when } : { happenedOn: when })).toBe(DONE);
  }
  return id;
}

describe('a project', () => {
  test('is refused every step that its stage does not allow', async () => {
    const allowed = {
      proposed: 'accept terminate',
      accepted: 'draft terminate',
      drafting: 'solicit terminate',
      commenting: 'review sendBack terminate',
      reviewing: 'approve sendBack terminate',
      approved: 'publish sendBack terminate',
      published: 'reexamine abolish',
      reexamining: 'confirm abolish',
      abolished: '',
    };
    const verbs = new Set(Object.values(allowed).join(' ').trim().split(' '));
    const id = await projectAfter(undefined, { standardNumber: 'T/SL 1-2026' });
    const walk = [...PATH, 'reexamine', 'confirm', 'reexamine', 'abolish', undefined];
    const seen = new Set();
    for (const [at, next] of walk.entries()) {
      const { status } = await projects.data('detail', { id });
      seen.add(status);
      for (const verb of verbs)
        if (!allowed[status].split(' ').includes(verb))
          expect(`${status} ${verb} ${await step(verb, id, { reason: '原因' })}`).toMatch(/ 409 .*现为/);
      const when = { [next === 'solicit' ? 'startsOn' : 'happenedOn']: day(-400 + 40 * at) };
      if (next) expect(await step(next, id, { ...when, reason: '原因' })).toBe(DONE);
    }
    expect([...seen]).toEqual(Object.keys(allowed));
    expect((await projects.data('timeline', { id })).stages.at(-1)).toEqual({
      stage: 'abolished',
      label: '废止',
      happenedOn: day(-40),
      note: '原因',
    });
  });

  test('is published only under a number of its own, which it then keeps', async () => {
    const other = await projectAfter(undefined, {
      name: '另一项',
      standardNumber: 't/cas290－2017',
      replaces: 'T/CAS 1-2001，GB/T 1.1-2009',
    });
    expect(await projects.data('detail', { id: other })).toMatchObject({
      standardNumber: 'T/CAS 290—2017',
      replaces: 'T/CAS 1—2001、GB/T 1.1-2009',
    });
    const id = await projectAfter('approve');
    expect(await step('publish', id)).toMatch(/^422 .*还没有标准编号/);
    expect(await step('publish', id, { standardNumber: 'CAS 290' })).toMatch(/^422 标准编号应如/);
    expect(outcome(await update(id, { standardNumber: 'T/CAS 290–2017' }))).toMatch(/^422 .*另一项”重复/);
    const numbered = { standardNumber: 'T/CAS 291-2017' };
    expect(await step('publish', id, { ...numbered, effectiveOn: day(-1) })).toMatch(/^422 实施日期不能早于/);
    expect(await step('publish', id, { ...numbered, happenedOn: day(-200) })).toMatch(/^422 不能早于/);
    expect(await step('publish', id, numbered)).toBe(DONE);
    expect(outcome(await update(id, { standardNumber: null }))).toMatch(/^422 .*不能修改/);
    expect(outcome(await projects.post('delete', { ids: [id] }))).toMatch(/^409 .*不能删除/);
    expect((await update(id, numbered)).data).toMatchObject({
      standardNumber: 'T/CAS 291—2017',
      publishedOn: today(),
    });
  });

  test('is read by an auditor, and is nothing to an editor', async () => {
    const id = await projectAfter();
    const as = async (role) => projects.as(await server.addAccount(role, { roles: [role] }));
    const auditor = await as('read-only-auditor');
    const replies = [
      await auditor.post('timeline', { id }),
      await auditor.post('exportComments', { id }),
      await auditor.post('accept', { records: await current(id) }),
      await (await as('content-editor')).post('detail', { id }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 403, 403]);
  });
});

describe('asking for comments', () => {
  test('takes 30 days, of which the last counts until midnight in Shanghai', async () => {
    await setClock('2028-02-01T00:30:00');
    const id = await projectAfter('draft');
    expect(await step('solicit', id, { startsOn: '2028-02-02', endsOn: '2028-03-01' })).toMatch(
      /^422 .*29 天.*2028-03-02/,
    );
    expect(await step('solicit', id, { startsOn: '2028-02-02' })).toBe(DONE);
    for (const [time, status, review] of [
      ['2028-02-01T23:59:59', 404, /^409 .*2028-03-02 才截止/],
      ['2028-02-02T00:00:00', 200, /^409/],
      ['2028-03-02T23:59:59', 200, /^409/],
      ['2028-03-03T00:00:00', 404, /^200/],
    ]) {
      await setClock(time);
      expect([time, (await outlet(`/${id}`)).status]).toEqual([time, status]);
      expect(await step('review', id)).toMatch(review);
    }
  });

  test('needs a contact, can be extended, and cannot be cut short', async () => {
    const id = await projectAfter('draft', { contactEmail: null });
    expect(await step('solicit', id)).toMatch(/^409 .*没有联系电话或意见反馈邮箱/);
    await update(id, { contactPhone: '010-12345678' });
    await step('solicit', id, { startsOn: day(-10) });
    expect(await step('publicise', id, { endsOn: day(18) })).toMatch(/^422 .*不少于 30 天/);
    expect(await step('publicise', id, { startsOn: day(-40), endsOn: day(0) })).toMatch(/^422 开始日期不能/);
    expect(await step('publicise', id, { endsOn: day(400) })).toMatch(/^422 公示最长/);
    expect(await step('publicise', id, { endsOn: day(40) })).toBe(DONE);
    expect((await projects.data('timeline', { id })).publicities).toMatchObject([
      { startsOn: day(-10), endsOn: day(40) },
    ]);
  });

  test.each([
    ['is yet to begin', 5, /^409 .*请先撤下公示/],
    ['is on its last day', -29, /^409 .*请先撤下公示/],
    ['ended yesterday', -30, /^200/],
  ])('lets a project be deleted only once it is over: one that %s', async (_what, start, expected) => {
    const id = await projectAfter('draft');
    expect(await step('solicit', id, { startsOn: day(start) })).toBe(DONE);
    expect(outcome(await projects.post('delete', { ids: [id] }))).toMatch(expected);
  });

  test('does not count if it was withdrawn, or was about an earlier draft', async () => {
    const id = await projectAfter('review');
    await step('sendBack', id, { reason: '重大修改' });
    await step('solicit', id);
    expect(await step('withdrawPublicity', id, { reason: '文本有误' })).toBe(DONE);
    expect(await step('withdrawPublicity', id, { reason: '文本有误' })).toMatch(/^409 .*没有正在进行/);
    expect(await step('review', id)).toMatch(/^409 .*须重新公示/);
    expect(outcome(await projects.post('delete', { ids: [id] }))).toBe(DONE);
  });
});

describe('comments', () => {
  test('hold a project back until each is handled, with grounds unless it is adopted', async () => {
    const id = await projectAfter('solicit');
    const { data: first } = await comment(id);
    await comments.data('delete', { ids: [(await comment(id)).data.id] });
    expect(await step('review', id)).toMatch(/^409 .*还有 1 条意见没有处理/);
    const handle = (values) => comments.post('update', { id: first.id, version: 1, ...values });
    for (const handling of ['partly', 'rejected'])
      expect(outcome(await handle({ handling }))).toMatch(/^422 .*处理理由/);
    await handle({ handling: 'adopted' });
    expect(await step('review', id)).toBe(DONE);

    const { data: late } = await comment(id);
    expect(await step('approve', id)).toMatch(/^409 .*还有 1 条/);
    await comments.data('delete', { ids: [late.id] });
    expect(await step('approve', id)).toBe(DONE);
    for (const reply of [await comment(id), await comments.post('delete', { ids: [first.id] })])
      expect(outcome(reply)).toMatch(/^409 .*不能再增删或修改/);
  });

  test('stay frozen at every stage after approval', async () => {
    const id = await projectAfter('review', { standardNumber: 'T/SL 1-2026' });
    const { data: kept } = await comment(id, { handling: 'adopted' });
    for (const verb of ['approve', 'publish', 'reexamine', 'confirm', 'abolish']) {
      expect(await step(verb, id, { reason: '原因' })).toBe(DONE);
      const replies = [
        await comment(id),
        await comments.post('update', { id: kept.id, version: 1, content: '改' }),
        await comments.post('delete', { ids: [kept.id] }),
      ];
      expect([verb, ...replies.map(({ status }) => status)]).toEqual([verb, 409, 409, 409]);
    }
  });

  test("are handled by their project's unit, whoever entered them", async () => {
    await server.addUnit('east');
    await server.addRole('local', {
      scope: 'unit',
      permissions: ['groupStandard:view', 'groupStandard:add', 'groupStandard:update'],
    });
    const local = await server.addAccount('east', { roles: ['local'], unitId: 'east' });
    const { id } = await projects.as(local).add({ name: '示例规范', kind: 'new' });
    const { data } = await comment(id);
    const handled = await comments.as(local).post('update', { id: data.id, version: 1, handling: 'adopted' });
    expect(outcome(handled)).toBe(DONE);
    expect((await comment('missing')).status).toBe(422);
  });

  test("cannot be added to another unit's project", async () => {
    const standardId = await projectAfter();
    await server.addUnit('east');
    await server.addRole('local', {
      scope: 'unit',
      permissions: ['groupStandard:view', 'groupStandard:add'],
    });
    clerk = await server.addAccount('east', { roles: ['local'], unitId: 'east' });
    expect((await comment(standardId)).status).toBe(403);
    expect((await comment(await projectAfter())).status).toBe(200);
  });

  test("are exported by clause, without another project's", async () => {
    const id = await projectAfter();
    await comment(id, { clause: '4.10', content: '=1+1', handling: 'rejected', grounds: '已有规定' });
    await comment(id, { clause: '4.9', handling: 'adopted' });
    await comment(id, { clause: '附录A' });
    await comment(await projectAfter());
    const rows = await projects.sheet('exportComments', { id });
    expect(rows.map((row) => row.join('|').replace(/\|+$/, ''))).toEqual([
      '序号|章条编号|意见内容|提出单位或个人|处理结果|处理理由',
      '1|4.9|建议修改|示例单位|采纳',
      '2|4.10|=1+1|示例单位|不采纳|已有规定',
      '3|附录A|建议修改|示例单位|待处理',
    ]);
  });
});

describe('the outlet', () => {
  test('gives the public fields and the chosen attachments, and nothing else', async () => {
    const id = await projectAfter('draft', { remark: '内部', contactName: '秘书处' });
    const [open, secret] = [await attach(id, '征求意见稿.pdf'), await attach(id, '专家名单.pdf')];
    const foreign = await attach(await projectAfter(), '别的.pdf');
    expect(await step('solicit', id, { fileIds: [foreign] })).toMatch(/^422 .*不属于这个项目/);
    await step('solicit', id, { fileIds: [open] });
    await comment(id);
    const { data, response } = await outlet(`/${id}`);
    const fileUrl = `https://qmc.example.com/outlet/standards/${id}/files/${open}`;
    expect(data).toEqual({
      id,
      title: '示例规范',
      projectNumber: null,
      standardNumber: null,
      kind: '制定',
      stage: '征求意见',
      drafters: null,
      summary: null,
      replaces: null,
      effectiveOn: null,
      publicity: { type: 'comment', name: '征求意见', startsOn: today(), endsOn: day(29) },
      contact: { name: '秘书处', landline: null, email: 'std@example.com' },
      attachments: [{ fileName: '征求意见稿.pdf', bytes: demoPdf([['征求意见稿.pdf']]).length, fileUrl }],
    });
    expect(response.headers['access-control-allow-origin']).toBe('*');
    for (const fileId of [secret, foreign]) expect((await outlet(`/${id}/files/${fileId}`)).status).toBe(404);
    expect((await outlet('?type=comment')).data).toMatchObject({ content: [{ id }], totalElements: 1 });
    expect((await outlet('?type=project')).data.totalElements).toBe(0);
  });

  test('reaches a project and its file only during a publicity', async () => {
    const id = await projectAfter();
    const fileId = await attach(id, '建议书.pdf');
    for (const [what, act, status, fileStatus = status] of [
      ['a proposal', () => undefined, 404],
      ['in publicity', () => step('publicise', id, { fileIds: [fileId] }), 200],
      ['extended', () => step('publicise', id, { endsOn: day(60) }), 200],
      ['binned', () => server.setAll('groupStandard', { deletedAt: new Date().toISOString() }), 404],
      ['restored', () => projects.data('restore', { ids: [id] }), 200],
      ['withdrawn', () => step('withdrawPublicity', id, { reason: '有误' }), 404],
      ['in another, without files', () => step('publicise', id), 200, 404],
      ['the outlet off', () => server.write(({ db }) => writeOutlet(db, { enabled: false })), 404],
    ]) {
      await act();
      const listed = (await outlet()).response.body.includes(id) ? 200 : 404;
      const replies = [await outlet(`/${id}`), await outlet(`/${id}/files/${fileId}`)];
      expect([what, listed, ...replies.map((reply) => reply.status)]).toEqual([
        what,
        status,
        status,
        fileStatus,
      ]);
    }
  });
});

test('a round of comments that is withdrawn, and entered again with its true dates, leads on to review', async () => {
  const id = await projectAfter('draft');
  expect(await step('solicit', id)).toBe(DONE);
  expect(await step('withdrawPublicity', id, { reason: '日期填错' })).toBe(DONE);
  expect(await step('publicise', id, { startsOn: day(-280) })).toMatch(/^422 不能早于开始起草的日期/);
  expect(await step('publicise', id, { startsOn: day(-60) })).toBe(DONE);
  expect(await step('review', id, { happenedOn: day(-20) })).toBe(DONE);
  const { stages } = await projects.data('timeline', { id });
  expect(stages.slice(2).map(({ happenedOn }) => happenedOn)).toEqual([day(-60), day(-20)]);
});
