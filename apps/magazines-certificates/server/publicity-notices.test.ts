import { expect, test } from '@jest/globals';
import { csv, Records, useServer } from '@qmc/testing';
import { approvalsOf, CODES, day } from '../testing/approvals';
import { demoPdf } from './demo-pdf';
import { dayInWords } from './publicity-wording';

const server = useServer();
const { desk, batches, entries, objections, step, load } = approvalsOf(server);
const projects = new Records('groupStandard', () => desk.clerk);
const notices = new Records('notice', () => desk.clerk, 'publish');
const draftOf = ({ noticeId }) => notices.data('draft', { id: noticeId });

async function publicised() {
  const batch = await batches.add({ name: '第一批', schemeId: desk.scheme.id });
  const file = csv(
    '企业名称,信用代码,等级,认证范围,备注',
    `青岚公司,${CODES[0]},一级,<b>泵</b>&阀,内部`,
    '北辰公司,,二级,,',
  );
  await load(entries, file, { batchId: batch.id, createMissing: 'true' });
  await step(batches, 'publicize', batch);
  return batch;
}

async function takeOff(name) {
  const [{ id: entryId }] = await entries.list({ keyword: name });
  const objection = await objections.add({
    entryId,
    subject: '业绩不实',
    objector: '同行',
    receivedOn: day(0),
  });
  await step(objections, 'uphold', objection, { reason: '经核实' });
}

test("a batch's notice has its period and the enterprises still listed, as text", async () => {
  const { id } = await publicised();
  await takeOff('北辰');
  const { notice, body } = await draftOf(await batches.data('draftNotice', { id }));
  expect(notice).toMatchObject({ title: '关于第一批通过企业名单的公示', stage: 'draft', expiresOn: day(6) });
  expect(dayInWords('2026-01-05')).toBe('2026年1月5日');
  expect(body).toContain(`${dayInWords(day(0))}至${dayInWords(day(6))}`);
  expect(Array.from(body.matchAll(/<t[hd]><p>(.*?)<\/p>/g), ([, cell]) => cell)).toEqual([
    ...['序号', '企业名称', '统一社会信用代码', '等级', '认证范围'],
    ...['1', '青岚公司', CODES[0], '一级', '&lt;b&gt;泵&lt;/b&gt;&amp;阀'],
  ]);
});

test('a second notice is made only on request, once, or when the first was deleted', async () => {
  const { id } = await publicised();
  const twice = (more?) => Promise.all([1, 2].map(() => batches.data('draftNotice', { id, ...more })));
  const [{ noticeId }, other] = await twice();
  expect(other.noticeId).toBe(noticeId);
  expect((await batches.data('draftNotice', { id })).earlier).toEqual({
    notice: { title: '关于第一批通过企业名单的公示', state: '草稿', isEditable: true },
    isOutdated: false,
  });
  await takeOff('北辰');
  expect((await batches.data('draftNotice', { id })).earlier.isOutdated).toBe(true);
  expect(await notices.list()).toHaveLength(1);

  await twice({ besides: noticeId });
  const ids = (await notices.list()).map((each) => each.id);
  expect(ids).toHaveLength(2);
  await notices.as(server.admin).data('delete', { ids });
  expect((await batches.data('draftNotice', { id })).earlier).toBeNull();
});

test("drafting takes a publicity and the rights of both sides, and tells nothing of another's notice", async () => {
  const batch = await publicised();
  const { id } = batch;
  const editor = await server.addAccount('editor', { roles: ['content-editor'] });
  expect(await batches.as(editor).post('draftNotice', { id })).toMatchObject({
    status: 403,
    msg: '须有“查看通过名单”的权限',
  });
  await batches.data('draftNotice', { id });
  await server.addRole('own', {
    scope: 'own',
    permissions: ['approval:view', 'notice:view', 'notice:add', 'notice:update'],
  });
  const stranger = await server.addAccount('li', { roles: ['own'] });
  expect((await batches.as(stranger).data('draftNotice', { id })).earlier.notice).toBeNull();

  await step(batches, 'withdraw', batch, { reason: '有误' });
  const project = await projects.add({ name: '规范', kind: 'new' });
  for (const reply of [
    await batches.post('draftNotice', { id }),
    await projects.post('draftNotice', { id: project.id }),
  ])
    expect(reply).toMatchObject({ status: 409, msg: expect.stringContaining('不在公示期内') });
});

test("a standard's notice has its public facts, and its own copies of the public attachments alone", async () => {
  const name = '规'.repeat(200);
  const project = await projects.add({
    name,
    kind: 'revision',
    drafters: '甲公司\n乙公司',
    contactEmail: 'std@example.com',
    remark: '内部',
  });
  const { id } = project;
  const pdf = demoPdf([['draft']]);
  const shown = (await projects.upload('attach', '草案.pdf', pdf, { id })).data;
  await projects.upload('attach', '内部.pdf', pdf, { id });
  await step(projects, 'publicise', project, { fileIds: [shown.id] });

  const drafted = await projects.data('draftNotice', { id });
  expect((await projects.data('draftNotice', { id })).earlier.isOutdated).toBe(false);
  const { notice, body } = await draftOf(drafted);
  expect([notice.title, notice.expiresOn]).toEqual([
    `关于团体标准《${name.slice(0, 186)}…》立项的公示`,
    day(14),
  ]);
  expect(body).toMatch(
    /<p>修订<\/p>.*<p>甲公司<\/p><p>乙公司<\/p>.*对立项有异议.*电子邮箱：std@example\.com/,
  );
  expect(body).not.toContain('内部');

  await projects.data('detach', { fileId: shown.id });
  const files = await notices.data('selectFiles', { id: notice.id });
  expect(files.map(({ fileName }) => fileName)).toEqual(['草案.pdf']);
  expect((await desk.clerk.get(notices.url(`file/${files[0].id}`))).response.rawPayload).toEqual(pdf);
});
