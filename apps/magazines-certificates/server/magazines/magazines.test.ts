import { describe, expect, test } from '@jest/globals';
import { writeOutlet } from '@qmc/outlet';
import { DRAWN_PICTURE, versionsOf } from '@qmc/records/contract';
import { demoPicture } from '@qmc/server-kit';
import { Records, useServer } from '@qmc/testing';
import { demoPdf } from '../demo-pdf';

const server = useServer();
const issues = new Records('qualityMagazine', () => server.admin, 'Cesa');
const PDF = demoPdf([['示例']]);
const FIRST = { journal: 'electronics', year: 2026, kind: 'regular', issue: 1 };

const add = (values?) => issues.add({ ...FIRST, ...values });
const refusal = ({ status, msg }) => `${status} ${msg}`;
const current = async (id) => versionsOf([await issues.data('detail', { id })]);
const step = async (verb, id, api = issues) => api.post(verb, { records: await current(id) });
const upload = (id, content = PDF, client = server.admin) =>
  client.send('PUT', issues.url(`upload/${id}?fileName=proof-3.pdf`), content, {
    'content-type': 'application/octet-stream',
  });
const createYear = (request?) =>
  server.admin.post('/api/CesaManage/qualityMagazine/createFrBatchNums', {
    journal: 'electronics',
    year: 2026,
    ...request,
  });
const lines = ({ data }) =>
  data.issues.map(
    ({ name, cumulative, issuedOn, skipped }) => `${name} ${skipped ?? `${cumulative} ${issuedOn}`}`,
  );

describe('an issue', () => {
  test('is named after its place, and keeps its numbers as printed', async () => {
    expect(await add({ lastIssue: 2, issn: 'issn 2434561x', cn: 'cn11—1234/tn' })).toMatchObject({
      title: '电子质量杂志 2026年第1-2期合刊',
      issn: '2434-561X',
      cn: '11-1234/TN',
      status: 'draft',
    });
  });

  test('is refused with a wrong number, or in a place that is taken', async () => {
    const { id } = await add({ issue: 7, lastIssue: 8 });
    await issues.data('delete', { ids: [id] });
    await add();
    for (const [values, expected] of [
      [{ issue: 2, issn: '0317-8472' }, /^422 ISSN/],
      [{ issue: 2, cn: '1234' }, /^422 CN/],
      [{ issue: 3, lastIssue: 3 }, /^422 合刊的末期/],
      [{ kind: 'supplement', lastIssue: 3 }, /^422 增刊不能/],
      [{}, /^409 .*不能重复/],
      [{ issue: 8 }, /^422 期号与已删除的2026年第7-8期合刊重叠/],
      [{ kind: 'supplement' }, /^200/],
      [{ journal: 'international' }, /^200/],
    ])
      expect(refusal(await issues.post('add', { ...FIRST, ...values }))).toMatch(expected);
  });

  test('takes only a whole PDF within the limit, and keeps the one it has otherwise', async () => {
    const { id } = await add();
    await upload(id);
    const before = await server.rows('upload');
    const long = Buffer.concat([PDF, Buffer.alloc(200_000, 32)]);
    for (const [content, expected] of [
      [Buffer.alloc(0), /^422 .*空文件/],
      [Buffer.from('<html>'), /^422 .*不是 PDF/],
      [Buffer.alloc(200_000, 1), /^422 .*不是 PDF/],
      [PDF.subarray(0, 300), /^422 .*不完整/],
      [long, /^422 .*不完整/],
    ])
      expect(refusal(await upload(id, content))).toMatch(expected);
    const headers = { 'content-type': 'application/pdf', 'content-length': 500 * 2 ** 20 + 1 };
    const huge = await server.admin.send('PUT', issues.url(`upload/${id}?fileName=a.pdf`), PDF, headers);
    expect(refusal(huge)).toMatch(/^413 .*500 MB/);
    expect(await server.rows('upload')).toEqual(before);
    expect((await upload(id, Buffer.concat([long, PDF]))).data.bytes).toBe(long.length + PDF.length);
  });

  test('is prepared by an editor, published by a reviewer, and then frozen until it is withdrawn', async () => {
    const staff = {};
    for (const role of ['content-editor', 'content-reviewer', 'read-only-auditor'])
      staff[role] = await server.addAccount(role, { roles: [role] });
    const [editor, reviewer, auditor] = Object.values(staff).map((client) => issues.as(client));
    const { id } = await editor.add(FIRST);
    expect(refusal(await step('publish', id, reviewer))).toMatch(/^409 .*还没有 PDF/);
    expect((await upload(id, PDF, staff['read-only-auditor'])).status).toBe(403);
    const { data: file } = await upload(id, PDF, staff['content-editor']);
    expect(refusal(await step('withdraw', id, reviewer))).toMatch(/^409 .*现为“草稿”/);
    expect((await step('publish', id, editor)).status).toBe(403);
    expect((await step('publish', id, reviewer)).status).toBe(200);
    expect(refusal(await step('publish', id, reviewer))).toMatch(/^409 .*现为“已发布”/);

    const [target] = await current(id);
    for (const reply of [
      await editor.post('update', { ...target, theme: '改' }),
      await editor.post('saveContents', { ...target, entries: [] }),
      await editor.post('detach', { fileId: file.id }),
      await editor.upload('attach', 'a.png', demoPicture(4, 4, [0, 0, 0]), { id, picture: 'cover' }),
      await editor.post('delete', { ids: [id] }),
      await upload(id),
    ])
      expect(refusal(reply)).toMatch(/^409 .*请先下架/);
    await step('withdraw', id, reviewer);
    expect((await upload(id)).status).toBe(200);
    expect(await auditor.list()).toMatchObject([{ id, labels: { status: '下架' } }]);
  });

  test('keeps its contents in order, and refuses a stale or faulty save', async () => {
    const { id, version } = await add();
    const entries = [
      { column: '专题', title: '乙', author: '示例', page: 9 },
      { column: null, title: '甲', author: null, page: 2 },
    ];
    expect(await issues.data('saveContents', { id, version, entries })).toMatchObject({ entryCount: 2 });
    const [target] = await current(id);
    for (const [body, expected] of [
      [{ id, version, entries: [] }, /^409/],
      [{ ...target, entries: [{ title: '丙', page: 0 }] }, /^422 .*页码/],
      [{ ...target, entries: Array(301).fill(entries[0]) }, /^422 .*300/],
    ])
      expect(refusal(await issues.post('saveContents', body))).toMatch(expected);
    expect(await issues.data('selectContents', { id })).toEqual(entries);
  });

  test("is found by Ctrl+K on its own journal's page", async () => {
    const { id } = await add({ journal: 'international', theme: '可靠性专号' });
    const { response } = await server.admin.post('/api/user/search', { keyword: '可靠性专号' });
    expect(response.body).toMatch(new RegExp(`/magazine/international\\?[^"]*open=${id}`));
    expect(response.body).not.toContain('/magazine/electronics');
  });
});

describe("a year's issues", () => {
  test('continue from the last issue, and a preview stores nothing', async () => {
    const last = { year: 2025, issue: 5, lastIssue: 6, cumulative: 99, issuedOn: '2025-10-31' };
    await add({ ...last, issn: '0317-8471', cn: '11-1234/TN' });
    await add({ journal: 'international', year: 2025, cumulative: 7, issn: '0378-5955' });
    const request = { frequency: 'bimonthly', combined: '３—４', supplements: 1 };
    const preview = await createYear({ ...request, preview: true });
    expect(lines(preview)).toEqual([
      '2026年第1期 101 2026-01-31',
      '2026年第2期 102 2026-03-31',
      '2026年第3-4期合刊 103 2026-05-31',
      '2026年第5期 105 2026-09-30',
      '2026年第6期 106 2026-11-30',
      '2026年增刊1 null null',
    ]);
    expect(preview.data.continues).toBe('2025年第5-6期合刊（总第99-100期）');
    expect(await issues.list()).toHaveLength(2);

    expect((await createYear(request)).data).toEqual(preview.data);
    const { content } = await issues.data('selectList', { filters: { journal: 'electronics' } });
    expect(content.map(({ cumulative }) => cumulative)).toEqual([106, 105, 103, 102, 101, null, 99]);
    expect(new Set(content.map(({ issn, cn }) => `${issn} ${cn}`))).toEqual(
      new Set(['0317-8471 11-1234/TN']),
    );
  });

  test('skip what exists, is binned or overlaps, and count from an issue of the same year', async () => {
    await add({ issue: 2, cumulative: 50 });
    await add({ issue: 3, lastIssue: 4 });
    await issues.data('delete', { ids: [(await add({ issue: 5 })).id, (await add({ issue: 8 })).id] });
    const reply = await createYear({ combined: '7-8、9至11' });
    expect(lines(reply)).toEqual([
      '2026年第1期 49 2026-01-01',
      '2026年第2期 已存在',
      '2026年第3期 与已有的2026年第3-4期合刊重叠',
      '2026年第4期 与已有的2026年第3-4期合刊重叠',
      '2026年第5期 在回收站中，可以恢复',
      '2026年第6期 54 2026-06-01',
      '2026年第7-8期合刊 与回收站中的2026年第8期重叠',
      '2026年第9-11期合刊 57 2026-09-01',
      '2026年第12期 60 2026-12-01',
    ]);
    expect([reply.data.created, reply.data.skipped, (await issues.list()).length]).toEqual([4, 5, 6]);
  });

  test('get no cumulative numbers across a missing year, unless one is given', async () => {
    await add({ year: 2024, cumulative: 10 });
    const request = { frequency: 'semimonthly', day: 15, preview: true };
    expect(lines(await createYear(request))[0]).toBe('2026年第1期 null 2026-01-15');
    expect(lines(await createYear({ ...request, firstCumulative: 30 }))[3]).toBe('2026年第4期 33 2026-02-28');
  });

  test.each([
    [{ issue: 9, issuedOn: '2025-10-01' }, 'monthly', null],
    [{ issue: 6, issuedOn: '2025-06-01' }, 'bimonthly', null],
    [{ issue: 6 }, 'monthly', null],
    [{ issue: 6, issuedOn: '2025-11-20' }, 'monthly', 101],
    [{ issue: 3, lastIssue: 4, issuedOn: '2025-07-20' }, 'quarterly', 102],
    [{ issue: 12 }, 'monthly', 101],
  ])('count on only from a complete year: after %j, a %s starts at %s', async (last, frequency, first) => {
    await add({ ...last, year: 2025, cumulative: 100 });
    expect((await createYear({ frequency, preview: true })).data.issues[0].cumulative).toBe(first);
  });

  test.each([
    [{ issue: 6, issuedOn: '2025-11-20' }, 'bimonthly', 6],
    [{ issue: 6, issuedOn: '2025-06-20' }, 'monthly', 12],
    [{ issue: 12, issuedOn: '2026-01-05' }, 'monthly', 12],
    [{ issue: 3, lastIssue: 4, issuedOn: '2025-07-20' }, 'quarterly', 4],
    [{ issue: 20, issuedOn: '2025-10-20' }, 'semimonthly', 24],
    [{ issue: 1, issuedOn: '2025-03-20' }, 'monthly', 12],
  ])('keep the frequency unless told: after %j, %s', async (last, frequency, created) => {
    await add({ ...last, year: 2025 });
    expect((await createYear({ preview: true })).data).toMatchObject({ frequency, created });
  });

  test('leave a binned issue its cumulative number', async () => {
    await createYear({ year: 2025, firstCumulative: 101 });
    const december = (await issues.list()).find(({ issue }) => issue === 12);
    await issues.data('delete', { ids: [december.id] });
    expect(refusal(await createYear({ firstCumulative: 112 }))).toMatch(
      /^422 总第112期已是回收站中的2025年第12期/,
    );
    expect(lines(await createYear())[0]).toBe('2026年第1期 113 2026-01-01');
  });

  test('are created once by calls at the same time', async () => {
    const replies = await Promise.all([createYear(), createYear(), createYear()]);
    expect(replies.map(({ data }) => data.created).sort()).toEqual([0, 0, 12]);
    expect(await issues.list()).toHaveLength(12);
  });

  test.each([{ combined: '12-13' }, { combined: '1-3、3-4' }, { combined: '3' }, { issn: '1234-5678' }])(
    'are refused for %j',
    async (request) => {
      const { status, data } = await createYear(request);
      expect([status, data.fields[0].field, await issues.list()]).toEqual([422, Object.keys(request)[0], []]);
    },
  );
});

describe('the outlet', () => {
  const address = 'https://qmc.example.com';
  const turn = (enabled) =>
    server.write(({ db }) => writeOutlet(db, { enabled, address, callsPerMinute: 6000 }));
  const outlet = (path, headers?) => server.visitor.get(`/outlet/magazines${path}`, headers);
  async function ready(values?) {
    const { id } = await add(values);
    await upload(id);
    await issues.upload('attach', 'a.png', demoPicture(4, 4, [0, 0, 0]), { id, picture: 'cover' });
    return id;
  }

  test('reaches an issue and its files only while it is published', async () => {
    await turn(true);
    const id = await ready();
    for (const [what, act, status] of [
      ['a draft', () => undefined, 404],
      ['published', () => step('publish', id), 200],
      ['the outlet off', () => turn(false), 404],
      ['the outlet on', () => turn(true), 200],
      ['withdrawn', () => step('withdraw', id), 404],
      ['binned', () => issues.data('delete', { ids: [id] }), 404],
      ['binned, whatever its status', () => server.setAll('qualityMagazine', { status: 'published' }), 404],
    ]) {
      await act();
      const statuses = [(await outlet('')).response.body.includes(id) ? 200 : 404];
      for (const path of ['', '/cover', '/file']) statuses.push((await outlet(`/${id}${path}`)).status);
      expect([what, statuses]).toEqual([what, Array(4).fill(status)]);
    }
  });

  test('gives any site the pages, the contents and ranges of the PDF', async () => {
    await turn(true);
    const id = await ready({ cumulative: 5, issuedOn: '2026-01-20' });
    const entries = [{ title: '甲', page: 2 }];
    await issues.data('saveContents', { ...(await current(id))[0], entries, pageOffset: 4 });
    for (const each of [id, await ready({ issue: 2 }), await ready({ journal: 'international', year: 2025 })])
      await step('publish', each);

    const { data, response } = await outlet(`/${id}`);
    expect(data).toEqual({
      ...FIRST,
      id,
      title: '电子质量杂志 2026年第1期',
      lastIssue: null,
      cumulative: 5,
      date: '2026-01-20',
      issn: null,
      cn: null,
      theme: null,
      bytes: PDF.length,
      fileUrl: `${address}/outlet/magazines/${id}/file`,
      coverUrl: `${address}/outlet/magazines/${id}/cover`,
      contents: [{ column: null, title: '甲', author: null, page: 2, pdfPage: 6 }],
    });
    expect(response.headers['access-control-allow-origin']).toBe('*');
    expect((await outlet('?journal=electronics&size=1&page=1')).data).toMatchObject({
      content: [{ id }],
      totalElements: 2,
    });
    expect((await outlet('?year=2025')).data.content).toMatchObject([{ journal: 'international' }]);
    expect(refusal(await outlet('?journal=other'))).toMatch(/^422 .*electronics/);
    const part = (await outlet(`/${id}/file`, { range: 'bytes=0-4' })).response;
    expect([part.statusCode, part.body]).toEqual([206, '%PDF-']);
    expect(part.headers['content-disposition']).toMatch(/^inline(?!.*proof)/);
  });
});

test('no issue takes another’s cumulative number, but two that share one can still be edited', async () => {
  await add({ lastIssue: 2, cumulative: 100 });
  const { id, version } = await add({ issue: 3, cumulative: 99 });
  for (const reply of [
    await issues.post('add', { ...FIRST, issue: 5, cumulative: 101 }),
    await issues.post('update', { id, version, lastIssue: 4 }),
  ])
    expect(refusal(reply)).toMatch(/^422 总第10[01]期已是2026年第1-2期合刊的总期号/);
  await add({ journal: 'international', cumulative: 100 });
  await server.setAll('qualityMagazine', { cumulative: 100 }, { id });
  await issues.data('update', { id, version, theme: '主题' });
});

test('a cover that was drawn from the PDF goes with it, a stored one too; an uploaded one stays', async () => {
  const picture = demoPicture(4, 4, [0, 0, 0]);
  const all = [];
  for (const names of [[DRAWN_PICTURE], ['封面.jpg'], ['封面.jpg', '封面.jpg']]) {
    const { id } = await add({ issue: all.length + 1 });
    await upload(id);
    for (const name of names) await issues.upload('attach', name, picture, { id, picture: 'cover' });
    all.push(id);
  }
  await server.upgrade(['magazines-certificates/041-drawn-covers']);
  for (const id of all) await upload(id);
  const files = await issues.data('selectShownFiles', { recordIds: all });
  expect(files.filter((file) => file.picture === 'cover').map(({ recordId }) => recordId)).toEqual([all[2]]);
});
