import { expect, test } from '@jest/globals';
import { csv, useServer } from '@qmc/testing';
import { MAX_BATCH_ENTRIES } from '../../contract';
import { approvalsOf, CODES, day } from '../../testing/approvals';

const server = useServer();
const office = approvalsOf(server);
const { desk, enterprises, agencies, evaluators, schemes, certificates, batches, entries, objections } =
  office;
const { take, step, signOff, preview, load } = office;
const PAST = { publicityFrom: day(-9), publicityTo: day(-1) };
const WHY = { reason: '经核实' };
const at = ({ id, version }) => ({ id, version });
const stateOf = async ({ id }) => (await batches.data('detail', { id })).status;
const refusal = async (reply) => `${(await reply).status} ${(await reply).msg}`;

/** Each row gives name, code, level, agency and evaluator. */
async function draft(rows, name = '第一批') {
  const batch = await batches.add({ name, schemeId: desk.scheme.id });
  const file = csv('企业名称,信用代码,等级,评价机构,评审组长', ...rows);
  expect((await load(entries, file, { batchId: batch.id, createMissing: 'true' })).rejected).toEqual([]);
  return [batch, ...(await entries.list({ filters: { batchId: batch.id } }))];
}
async function finished(rows, name?) {
  const made = await draft(rows, name);
  await step(batches, 'publicize', made[0], PAST);
  await step(batches, 'finish', made[0]);
  await signOff(made[0]);
  return made;
}
const object = (entry, receivedOn = day(0)) =>
  objections.post('add', { entryId: entry.id, subject: '业绩不实', objector: '匿名的同行', receivedOn });
const certify = (enterpriseId, more = {}) =>
  certificates.add({ enterpriseId, schemeId: desk.scheme.id, level: '三级', reason: '通过', ...more });

test('entries are typed or imported, once each, and found across batches by name, pinyin and code', async () => {
  const { id: enterpriseId } = await enterprises.add({ name: '青岚公司', creditCode: CODES[0] });
  const [first] = await draft(['青岚公司,,1级,,', '北辰公司,,二级,,']);
  const second = await batches.add({ name: '第二批', schemeId: desk.scheme.id });
  const values = { batchId: second.id, enterpriseId, level: '二级' };
  await schemes.add({ name: '别的', levels: '金牌', termMonths: 12, numberPattern: 'B' });
  expect(await refusal(entries.post('add', { ...values, level: '金牌' }))).toMatch(
    /^422 .*只有一级、二级、三级/,
  );
  await entries.add(values);
  expect(await refusal(entries.post('add', values))).toBe('422 这个批次中已有青岚公司');
  for (const keyword of ['青岚', 'qinglan', 'qlgs', CODES[0]])
    expect((await entries.list({ keyword })).map(({ labels }) => labels.batchId)).toEqual([
      '第一批',
      '第二批',
    ]);

  const again = csv('单位名称,等级', '青岚公司,一级', '北辰公司,三级', '北辰公司,一级');
  const { counts } = await load(entries, again, { batchId: first.id });
  expect(counts).toEqual({ created: 0, unchanged: 1, updated: 1, rejected: 1 });
  expect((await entries.import(await entries.download('export', {}))).counts).toMatchObject({ unchanged: 3 });
});

test('a batch takes no more than its limit, and the preview says so for the right rows', async () => {
  const batch = await batches.add({ name: '大批', schemeId: desk.scheme.id });
  const file = csv('企业名称,等级', ...Array.from({ length: 450 }, (_, index) => `企业${index}号,一级`));
  const seen = await preview(entries, file, { batchId: batch.id, createMissing: 'true' });
  expect([seen.counts.created, seen.missing[0].count]).toEqual([MAX_BATCH_ENTRIES, MAX_BATCH_ENTRIES]);
  expect(seen.rejected[0]).toMatchObject({
    row: MAX_BATCH_ENTRIES + 2,
    message: expect.stringContaining('最多'),
  });
  await entries.step('commitImport', { id: seen.id });
  const { id: enterpriseId } = await enterprises.add('又一家');
  expect((await entries.post('add', { batchId: batch.id, enterpriseId, level: '一级' })).msg).toContain(
    '最多',
  );
});

test('the list is frozen during publicity, whose last day counts, and every step out of turn is refused', async () => {
  const empty = await batches.add({ name: '空的', schemeId: desk.scheme.id });
  expect(await refusal(take(batches, 'publicize', empty))).toMatch(/^409 .*还没有企业/);
  const [batch, entry] = await draft(['甲,,一级,,']);
  const refused = async (...verbs) => {
    for (const verb of verbs)
      expect([verb, (await take(batches, verb, batch, verb === 'withdraw' ? WHY : {})).status]).toEqual([
        verb,
        409,
      ]);
  };
  await refused('finish', 'issue', 'withdraw');
  expect((await object(entry)).status).toBe(409);
  for (const period of [{ publicityFrom: day(1) }, { publicityFrom: day(-1), publicityTo: day(-2) }])
    expect((await take(batches, 'publicize', batch, period)).status).toBe(422);

  await step(batches, 'publicize', batch, { publicityFrom: day(-6) });
  expect(await refusal(take(batches, 'finish', batch))).toContain(`公示到 ${day(0)}（含当天）`);
  await refused('publicize', 'issue');
  const { id: enterpriseId } = await enterprises.add('乙');
  const attempts = [
    entries.post('add', { batchId: batch.id, enterpriseId, level: '一级' }),
    entries.post('update', { ...at(entry), level: '二级' }),
    entries.post('delete', { ids: [entry.id] }),
    take(entries, 'remove', entry, WHY),
    take(entries, 'amend', entry, WHY),
  ];
  for (const attempt of attempts) expect(await refusal(attempt)).toMatch(/^409 .*公示中/);
  const late = await load(entries, csv('企业名称,等级', '甲,二级', '乙,一级'), { batchId: batch.id });
  expect(late.counts.rejected).toBe(2);
  expect((await batches.post('update', { id: batch.id, version: 2, name: '改名' })).status).toBe(422);

  await step(batches, 'withdraw', batch, WHY);
  await entries.data('update', { ...at(entry), level: '二级' });
  await step(batches, 'publicize', batch, PAST);
  expect(await stateOf(batch)).toBe('ended');
  await refused('publicize', 'issue');
  await step(batches, 'finish', batch);
  await signOff(batch);
  await refused('publicize', 'finish');
  await step(batches, 'issue', batch);
  await refused('publicize', 'finish', 'withdraw', 'issue');
  expect((await take(entries, 'remove', entry, WHY)).status).toBe(409);
});

test('open objections hold finishing back, and an upheld one takes its entry out for good', async () => {
  const [batch, kept, lost] = await draft(['甲,,一级,,', '乙,,一级,,']);
  await step(batches, 'publicize', batch, PAST);
  expect((await object(kept, day(-10))).status).toBe(422);
  const [weak, strong] = [(await object(kept)).data, (await object(lost)).data];
  expect(await refusal(take(batches, 'finish', batch))).toMatch(/^409 .*还有 2 条异议/);
  await step(objections, 'dismiss', weak, WHY);
  await step(objections, 'uphold', strong, WHY);
  expect((await take(objections, 'dismiss', strong, WHY)).status).toBe(409);
  expect((await objections.post('delete', { ids: [strong.id] })).status).toBe(409);
  expect((await take(entries, 'relist', lost, WHY)).status).toBe(409);
  await step(batches, 'finish', batch);
  await signOff(batch);
  expect((await object(kept)).status).toBe(409);
  expect(await step(batches, 'issue', batch)).toEqual({ issued: 1, renewed: 0 });
  expect(await entries.list()).toMatchObject([
    { status: 'issued', labels: { certificateId: 'FW-001' } },
    { status: 'removed', removedFor: '异议成立：经核实', certificateId: null },
  ]);
});

test('the preview lists every obstacle, nothing is issued past one, and each can be cleared', async () => {
  await evaluators.add({ name: '张三', validTo: day(-1) });
  const [batch, plain, staffed, holder, paused] = await finished([
    '甲,,一级,,',
    '乙,,一级,某机构,张三',
    '丙,,二级,,',
    '丁,,一级,,',
  ]);
  const old = await certify(holder.enterpriseId, { agencyId: staffed.agencyId, scope: '原范围' });
  await step(certificates, 'suspend', await certify(paused.enterpriseId), WHY);
  await agencies.data('suspend', { ids: [staffed.agencyId], ...WHY });
  await schemes.data('retire', { ids: [desk.scheme.id] });

  expect(await batches.data('previewIssue', { id: batch.id })).toMatchObject({
    obstacles: [expect.stringContaining('已停用')],
    entries: [
      { obstacles: [], replaces: null },
      {
        obstacles: [
          expect.stringContaining('“某机构”现为“暂停”'),
          expect.stringContaining('“张三”的资格已于'),
        ],
      },
      {
        obstacles: [],
        replaces: 'FW-001',
        formerLevel: old.level,
        formerExpiry: old.expiresOn,
      },
      { obstacles: [expect.stringContaining('“FW-002”已暂停')] },
    ],
  });
  // A list offers the action without planning it, which would read every entry of every batch.
  expect((await batches.list())[0].allowed.actions).toContain('issue');
  expect(await refusal(take(batches, 'issue', batch))).toMatch(/^409 一张证书也没有发出.*共 4 个问题/);

  await schemes.data('activate', { ids: [desk.scheme.id] });
  expect((await take(entries, 'amend', plain, { agencyId: staffed.agencyId, ...WHY })).status).toBe(422);
  await step(entries, 'amend', staffed, {
    agencyId: (await agencies.add('好机构')).id,
    evaluatorId: null,
    ...WHY,
  });
  for (const entry of [paused, plain]) await step(entries, 'remove', entry, WHY);
  await step(entries, 'relist', plain, WHY);
  await signOff(batch);
  expect(await step(batches, 'issue', batch)).toEqual({ issued: 2, renewed: 1 });
  expect(await certificates.list({ filters: { batchId: batch.id } })).toMatchObject([
    { number: 'FW-003', holderName: '甲', origin: 'issued', issuedOn: day(0) },
    { number: 'FW-004', labels: { agencyId: '好机构' }, evaluatorId: null },
    { number: 'FW-005', level: '二级', predecessorId: old.id, agencyId: null, scope: '原范围' },
  ]);
  expect((await certificates.data('detail', { id: old.id })).status).toBe('replaced');
});

test('a failure at the last entry leaves no certificate and uses no number', async () => {
  const [batch, , last] = await finished(['甲,,一级,,', '乙,,一级,,']);
  const setDeleted = (deletedAt) =>
    server.write(({ db }) =>
      db.updateTable('enterprise').set({ deletedAt }).where('id', '=', last.enterpriseId).execute(),
    );
  await setDeleted('2026-01-01');
  expect((await take(batches, 'issue', batch)).status).toBe(404);
  expect([await certificates.list(), await stateOf(batch)]).toEqual([[], 'finished']);
  await setDeleted(null);
  await step(batches, 'issue', batch);
  expect((await certificates.list()).map(({ number }) => number)).toEqual(['FW-001', 'FW-002']);
});

test('concurrent calls issue each batch once, and an enterprise of both ends with one valid certificate', async () => {
  const both = [
    await finished(['甲,,一级,,', '乙,,一级,,']),
    await finished(['丙,,一级,,', '甲,,二级,,'], '第二批'),
  ];
  const targets = await Promise.all(both.map(async ([{ id }]) => at(await batches.data('detail', { id }))));
  const replies = await Promise.all(
    [...targets, ...targets, ...targets].map((each) => batches.post('issue', each)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409, 409]);
  const all = await certificates.list();
  expect(all.map(({ number }) => number).sort()).toEqual(['FW-001', 'FW-002', 'FW-003', 'FW-004']);
  expect(all.filter(({ holderName }) => holderName === '甲').map(({ status }) => status)).toEqual([
    'replaced',
    'valid',
  ]);
});

test('two enterprises of one publicised batch can be merged, and then only one entry is issued', async () => {
  const [batch, kept, twin] = await finished(['青岚公司,,一级,,', '青蓝公司,,一级,,']);
  await enterprises.data('merge', {
    keep: { id: kept.enterpriseId, version: 1 },
    drop: { id: twin.enterpriseId, version: 1 },
  });
  expect((await take(batches, 'issue', batch)).msg).toContain('青蓝公司：与名单中的另一条是同一家企业');
  await step(entries, 'remove', twin, WHY);
  expect(await step(batches, 'issue', batch)).toEqual({ issued: 1, renewed: 0 });
});

test("an auditor only reads, and nobody adds to another unit's batch", async () => {
  const [batch, entry] = await draft(['甲,,一级,,']);
  const auditor = await server.addAccount('auditor', { roles: ['read-only-auditor'] });
  expect(await entries.as(auditor).list()).toMatchObject([{ allowed: { update: false, delete: false } }]);
  for (const verb of ['publicize', 'issue'])
    expect((await take(batches.as(auditor), verb, batch)).status).toBe(403);

  await server.addUnit('east');
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  const east = await server.addAccount('east', { roles: ['local'], unitId: 'east' });
  const values = { batchId: batch.id, enterpriseId: (await enterprises.add('乙')).id, level: '一级' };
  expect((await entries.as(east).post('add', values)).status).toBe(403);
  await step(batches, 'publicize', batch);
  const objection = { entryId: entry.id, subject: '事', objector: '人', receivedOn: day(0) };
  expect((await objections.as(east).post('add', objection)).status).toBe(403);
});

test('the outlet gives any site the publicised lists, without drafts, removed entries or people', async () => {
  await evaluators.add('张三');
  const [batch, , lost] = await draft([`甲,${CODES[0]},一级,某机构,张三`, '乙,,一级,,']);
  const [hidden] = await draft(['丙,,一级,,'], '草稿');
  await step(batches, 'publicize', batch);
  await step(objections, 'uphold', (await object(lost)).data, WHY);
  const get = (path = '') => server.visitor.get(`/outlet/approved-lists${path}`);
  expect((await get()).status).toBe(404);
  await server.admin.data('/api/publishManage/outlet/update', { enabled: true });

  const listed = { id: batch.id, name: '第一批', scheme: '服务评价', status: 'publicity', issuedOn: null };
  const period = { publicityFrom: day(0), publicityTo: day(6) };
  expect((await get()).data).toEqual({ content: [{ ...listed, ...period }], totalElements: 1 });
  const { data, response } = await get(`/${batch.id}`);
  expect(data.entries).toEqual([
    {
      name: '甲',
      creditCode: CODES[0],
      level: '一级',
      scope: null,
      agency: '某机构',
      certificateNumber: null,
    },
  ]);
  expect([response.headers['access-control-allow-origin'], response.headers['set-cookie']]).toEqual([
    '*',
    undefined,
  ]);
  expect([(await get(`/${hidden.id}`)).status, (await get('?size=0')).status]).toEqual([404, 422]);
  await step(batches, 'withdraw', batch, WHY);
  expect((await get(`/${batch.id}`)).status).toBe(404);
});

test("a unit's clerk can take out of their batch what head office put on it", async () => {
  await server.addUnit('east');
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  const east = await server.addAccount('east', { roles: ['local'], unitId: 'east' });
  const batch = await batches.as(east).add({ name: '东区', schemeId: desk.scheme.id });
  await entries.add({ batchId: batch.id, enterpriseId: (await enterprises.add('甲')).id, level: '一级' });
  await load(entries, csv('企业名称,等级', '乙,一级'), { batchId: batch.id, createMissing: 'true' });
  const [typed, imported] = await entries.as(east).list();
  expect(typed.allowed.update).toBe(true);
  expect((await take(entries.as(east), 'remove', imported, WHY)).status).toBe(200);

  const [, others] = await draft(['丙,,一级,,']);
  expect((await take(entries.as(east), 'remove', others, WHY)).status).toBe(403);
});

test('an entry that was objected to can leave a withdrawn list, and the objector stays masked', async () => {
  const [batch, entry] = await draft(['甲,,一级,,']);
  await step(batches, 'publicize', batch);
  const contact = '13800138000';
  const raised = await objections.add({
    entryId: entry.id,
    subject: '事',
    objector: '人',
    contact,
    receivedOn: day(0),
  });
  await step(objections, 'dismiss', raised, WHY);
  await step(batches, 'withdraw', batch, WHY);
  await step(entries, 'remove', entry, WHY);
  expect(await entries.list()).toMatchObject([{ status: 'removed' }]);
  expect(await objections.list()).toMatchObject([{ contact: '138****8000' }]);
  expect(JSON.stringify(await objections.data('reveal', { id: raised.id, field: 'contact' }))).toContain(
    contact,
  );
});

test("a list is not publicised under another enterprise's name or code", async () => {
  await enterprises.add({ name: '甲（北京）公司', formerNames: '老甲厂', creditCode: CODES[0] });
  const [batch, entry] = await draft([`乙公司,${CODES[0]},一级,,`]);
  const publicizeAs = async (values) => {
    await entries.data('update', { ...at(await entries.data('detail', { id: entry.id })), ...values });
    return refusal(take(batches, 'publicize', batch));
  };
  expect(await publicizeAs({ name: '丙公司' })).toMatch(
    /^409 名单中的“丙公司”对应企业档案“甲（北京）公司”，但名称不同/,
  );
  expect(await publicizeAs({ name: '甲(北京)公司', creditCode: CODES[1] })).toMatch(/^409 .*但信用代码不同/);
  expect(await publicizeAs({ name: '老甲厂', creditCode: CODES[0] })).toMatch(/^200/);
});

test("a level is read as its own scheme spells it, whatever another scheme's are", async () => {
  await schemes.add({ name: '别的', levels: '1级、2级、3级', termMonths: 12, numberPattern: 'B' });
  const rows = ['甲,,3级,,', '乙,,2,,'];
  const [batch, ...listed] = await draft(rows);
  expect(listed.map(({ level }) => level)).toEqual(['三级', '二级']);
  const again = await load(entries, csv('企业名称,信用代码,等级,评价机构,评审组长', ...rows), {
    batchId: batch.id,
  });
  expect(again.counts).toMatchObject({ unchanged: 2 });

  const term = `${day(-9)},${day(9)}`;
  await load(
    certificates,
    csv(
      '证书编号,获证企业,认证方案,等级,发证日期,有效期至',
      `1,甲,服务评价,1,${term}`,
      `2,甲,别的,一级,${term}`,
    ),
  );
  expect((await certificates.list()).map(({ level }) => level)).toEqual(['一级', '1级']);
});

test('a certificate that ran out shortly before its batch is issued is renewed, with its scope', async () => {
  const [batch, lately, longAgo] = await finished(['青岚公司,,一级,,', '北辰公司,,一级,,']);
  const old = { scope: '软件开发', issuedOn: day(-1000) };
  const previous = await certify(lately.enterpriseId, { ...old, expiresOn: day(-2) });
  await certify(longAgo.enterpriseId, { ...old, expiresOn: day(-400) });
  expect(await step(batches, 'issue', batch)).toEqual({ issued: 1, renewed: 1 });
  expect(await certificates.list({ filters: { batchId: batch.id } })).toMatchObject([
    { origin: 'renewed', predecessorId: previous.id, scope: '软件开发' },
    { origin: 'issued', predecessorId: null },
  ]);
});

test('the home page has open objections, and the batches that await their next step', async () => {
  const [batch, entry] = await draft(['青岚公司,,一级,,']);
  const todos = async () =>
    (await desk.clerk.get('/api/user/dashboard')).data.tiles
      .filter(({ label, count }) => /名单|异议/.test(label) && count > 0)
      .map(({ label, count }) => `${label} ${count}`);
  await step(batches, 'publicize', batch, PAST);
  const { data: raised } = await object(entry, day(-2));
  expect(await todos()).toEqual(['“第一批”待处理的异议 1', '公示期满的名单 1']);
  await step(objections, 'dismiss', raised, WHY);
  await step(batches, 'finish', batch);
  await signOff(batch);
  expect(await todos()).toEqual(['待发证的名单 1']);
  await step(batches, 'issue', batch);
  expect(await todos()).toEqual([]);
});
