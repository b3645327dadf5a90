import { beforeEach, expect, jest, test } from '@jest/globals';
import { DAY, findAccount, loadActor, timestamp } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import { csv, Records, useServer } from '@qmc/testing';
import { buffer } from 'node:stream/consumers';
import { Outreach, SmsService } from '../../../testing';
import { smsChannel } from '../sms/channel';
import { gather } from './gather';

const server = useServer();
const sms = new Outreach('sms', () => server.admin);
const members = new Records('member', () => server.admin);
const optOuts = new Records('smsOptOut', () => server.admin, 'outreach');

let templateId;
beforeEach(async () => {
  templateId = await sms.template('${name}您好');
});
const bindings = [{ variable: 'name', fact: '名称', text: '会员' }];
const preview = (audience, more = {}) => sms.data('preview', { templateId, audience, bindings, ...more });

test('the preview counts the distinct, invalid and opted-out numbers, and what is billed', async () => {
  await optOuts.add({ name: '未知', mobile: '+86 199 0000 0003' });
  const { id } = await optOuts.add({ name: '改了主意', mobile: '19900000004' });
  await optOuts.data('delete', { ids: [id] });
  const lines = [
    '张三 19900000001',
    '199-0000-0001',
    '',
    '1990000000',
    '19900000003',
    '19900000003',
    `${'长'.repeat(63)} 19900000004`,
  ];
  expect(await preview({ typed: lines.join('\r\n') })).toEqual({
    total: 6,
    sendable: 2,
    duplicates: 2,
    invalid: 1,
    optedOut: 1,
    billed: 3,
    warning: expect.stringContaining('有 63 个字'),
    sample: { name: '张三', address: '19900000001', subject: null, body: '【示例协会】张三您好' },
    problems: [
      { place: '输入的第 4 行', name: null, address: '1990000000', reason: '不是有效的手机号' },
      { place: '输入的第 5 行', name: null, address: '19900000003', reason: '已退订' },
    ],
    lastSentAt: null,
  });
});

test('nobody gets a message with a gap in it, or one over 500 characters', async () => {
  const audience = { typed: '19900000001\n张三 19900000001\n19900000002' };
  const named = await preview(audience, { bindings: [{ variable: 'name', fact: '名称' }] });
  expect([named.sample.body, named.problems]).toEqual([
    '【示例协会】张三您好',
    [expect.objectContaining({ address: '19900000002', reason: '没有“名称”，变量 ${name} 无内容可填' })],
  ]);
  const withText = (length) =>
    preview(audience, { bindings: [{ variable: 'name', text: '字'.repeat(length) }] });
  expect(await withText(492)).toMatchObject({ sendable: 2, billed: 16 });
  expect((await withText(493)).problems[0].reason).toBe('短信连签名有 501 个字，超过 500 个字的上限');
  expect(await sms.post('preview', { templateId, audience })).toMatchObject({
    status: 422,
    msg: '请为变量 ${name} 填写内容或选择来源',
  });
});

test('records are chosen by group or by hand, and their numbers stay masked', async () => {
  const first = await members.add({ name: '安示例', mobile: '19900000001' });
  const second = await members.add({ name: '白示例', mobile: '19900000002' });
  const third = await members.add('陈示例');
  await members.data('admit', { ids: [second.id, third.id] });
  const groups = [
    { source: 'member', filters: { status: ['active'] } },
    { source: 'member', ids: [first.id, third.id] },
  ];
  const { response, data } = await sms.post('preview', { templateId, bindings, audience: { groups } });
  expect(data).toMatchObject({
    total: 4,
    sendable: 2,
    duplicates: 1,
    sample: { name: '白示例', address: '199****0002' },
    problems: [{ place: '会员', name: '陈示例', reason: '没有手机号' }],
  });
  const found = await sms.post('selectCandidates', { source: 'member', keyword: 'bai' });
  expect(found.data.content).toMatchObject([{ name: '白示例', address: '199****0002' }]);
  expect(response.body + found.response.body).not.toMatch(/1990000/);
  expect((await sms.post('selectCandidates', { source: 'member', filters: { mobile: ['1'] } })).status).toBe(
    422,
  );
});

test('a sender reaches only the records that they may view, and cannot test guesses against a masked number', async () => {
  await server.addUnit('east');
  await server.addRole('local', { scope: 'unit', permissions: ['sms:send', 'member:view', 'member:add'] });
  const client = await server.addAccount('li', { roles: ['local'], unitId: 'east' });
  const theirs = await members.add({ name: '本部会员', mobile: '19900000001' });
  await members.as(client).add({ name: '华东会员', mobile: '19900000002' });
  const ask = (audience) => sms.as(client).post('preview', { templateId, bindings, audience });

  expect(
    (await sms.as(client).data('selectSources')).map(({ name, groups }) => [
      name,
      groups.map(({ field }) => field),
    ]),
  ).toEqual([['member', ['status', 'tier']]]);
  expect((await ask({ groups: [{ source: 'member' }] })).data).toMatchObject({
    total: 1,
    sample: { name: '华东会员' },
  });
  expect((await ask({ groups: [{ source: 'member', ids: [theirs.id] }] })).data.total).toBe(0);
  expect((await ask({ groups: [{ source: 'enterprise' }] })).status).toBe(403);
  expect((await ask({ groups: [{ source: 'account' }] })).status).toBe(403);
  const mixed = { groups: [{ source: 'member' }], typed: '19900000002' };
  expect(await ask(mixed)).toMatchObject({ status: 422, msg: expect.stringContaining('请分两次') });
  expect((await preview(mixed)).duplicates).toBe(1);
});

test.each(['add', 'update', 'import'])(
  'a sender who may %s opt-outs cannot hold them against a masked number',
  async (action) => {
    await members.add({ name: '安示例', mobile: '19900000001' });
    const aliyun = await new SmsService().start();
    await sms.data('saveSettings', aliyun.settings);
    await aliyun.stop();
    await server.addRole('guesser', { permissions: ['sms:send', 'member:view', `smsOptOut:${action}`] });
    const guesser = sms.as(await server.addAccount('li', { roles: ['guesser'] }));
    const draft = { templateId, bindings, audience: { groups: [{ source: 'member' }] } };
    const refusal = { status: 403, msg: expect.stringContaining('查看会员的敏感信息') };
    expect(await guesser.post('preview', draft)).toMatchObject(refusal);
    expect(await guesser.post('send', { ...draft, requestKey: 'key' })).toMatchObject(refusal);
    expect((await guesser.data('preview', { ...draft, audience: { typed: '19900000002' } })).sendable).toBe(
      1,
    );

    const { system, catalog } = server.store;
    const account = await findAccount(server.db, { login: 'li' });
    const actor = await loadActor(server.db, catalog, account, ['sms:send', 'member:view']);
    await expect(gather({ ...system, actor }, smsChannel, draft.audience)).rejects.toThrow('能编辑退订号码');
  },
);

test("the right to reveal one unit's numbers allows no guesses at another's", async () => {
  await server.addUnit('east');
  await server.addRole('wide', { permissions: ['sms:send', 'member:view', 'smsOptOut:add'] });
  await server.addRole('local', {
    scope: 'unit',
    permissions: ['member:view', 'member:add', 'member:reveal'],
  });
  const client = await server.addAccount('li', { roles: ['wide', 'local'], unitId: 'east' });
  const theirs = await members.add({ name: '本部会员', mobile: '19900000001' });
  const own = await members.as(client).add({ name: '华东会员', mobile: '19900000002' });
  const statusFor = async ({ id }) => {
    const audience = { groups: [{ source: 'member', ids: [id] }] };
    return (await sms.as(client).post('preview', { templateId, bindings, audience })).status;
  };
  expect([await statusFor(own), await statusFor(theirs)]).toEqual([200, 403]);
});

test('the ready-made clerk may write to every kind of record that they see', async () => {
  await members.add({ name: '安示例', mobile: '19900000001' });
  const clerk = sms.as(await server.addAccount('li', { roles: ['certification-clerk'] }));
  const groups = (await clerk.data('selectSources')).map(({ name }) => ({ source: name }));
  expect(groups.map(({ source }) => source)).toEqual([
    'member',
    'enterprise',
    'agency',
    'evaluator',
    'expert',
  ]);
  expect((await clerk.data('preview', { templateId, bindings, audience: { groups } })).sendable).toBe(1);
});

const upload = (content) => sms.upload('uploadList', '名单.xlsx', content);

async function workbook(headers, ...rows) {
  const columns = headers.map((header) => ({ header, kind: 'text' }));
  return buffer(writeTable('xlsx', { name: '名单', columns, rows: [rows] }));
}

test.each([
  [
    'a workbook',
    () => workbook(['姓名', '手机号'], ['张三', { number: 19900000001 }], ['李四', '199 0000 0002']),
  ],
  [
    'a title and a landline column',
    () =>
      csv(
        '参会名单',
        '序号;联系电话;姓名;手机（必填）',
        '1;010-55550100;张三;19900000001',
        '2;;李四;19900000002',
      ),
  ],
  ['headers that it does not know', () => csv('名称,找他', '张三,19900000001', '李四,19900000002')],
  ['no header', () => csv('张三,19900000001', '李四,19900000002')],
  ['lines of text', () => csv('张三 19900000001', '', '李四 +86 19900000002')],
  [
    'GBK',
    () =>
      Buffer.from(
        'd0d5c3fb2ccad6bbfa0ad5c5c8fd2c31393930303030303030310ac0eecbc42c3139393030303030303032',
        'hex',
      ),
  ],
])('a list is read from %s', async (_kind, content) => {
  const { data } = await upload(await content());
  expect(await preview({ listId: data.id })).toMatchObject({
    total: 2,
    sendable: 2,
    sample: { address: '19900000001', body: '【示例协会】张三您好' },
  });
});

test("a list's columns fill variables, and its faults are named by row", async () => {
  const { data } = await upload(
    csv('姓名,手机,称呼', '张三,19900000001/19900000002,张工', '李四,,李工', '王五,1.99E+10,王工'),
  );
  expect(data).toMatchObject({ count: 4, facts: ['名称', '称呼'] });
  expect(
    await preview({ listId: data.id }, { bindings: [{ variable: 'name', fact: '称呼' }] }),
  ).toMatchObject({
    sendable: 2,
    sample: { body: '【示例协会】张工您好' },
    problems: [
      { place: '名单第 3 行', name: '李四', reason: '没有手机号' },
      { place: '名单第 4 行', address: '1.99E+10', reason: '不是有效的手机号' },
    ],
  });
});

const numbers = (count) => Array.from({ length: count }, (_each, index) => String(19900000000 + index));

test.each([
  [csv('姓名,本人,家属', '张三,19900000001,19900000002'), '“本人”、“家属”都有手机号'],
  [csv('姓名,手机', '张三,无'), '没有找到有效的手机号'],
  [Buffer.from('%PDF-1.4'), 'PDF'],
  [Buffer.from(['手机', ...numbers(20_001)].join('\n')), '一次最多发给 20000 个收件人'],
])('a list that cannot be used is refused with the cause (%#)', async (content, cause) => {
  expect(await upload(content)).toMatchObject({ status: 422, msg: expect.stringContaining(cause) });
});

test('20,000 pasted numbers are the most', async () => {
  expect((await preview({ typed: numbers(20_000).join(' ') })).sendable).toBe(20_000);
  expect(
    (await sms.post('preview', { templateId, bindings, audience: { typed: numbers(20_001).join('\n') } }))
      .status,
  ).toBe(422);
});

test('pasted lines are read no further than the limit', async () => {
  const readLine = jest.fn(smsChannel.readLine);
  const gathered = gather(server.store.system, { ...smsChannel, readLine }, { typed: '1\n'.repeat(150_000) });
  await expect(gathered).rejects.toThrow('一次最多发给 20000 个收件人');
  expect(readLine).toHaveBeenCalledTimes(20_001);
});

test('a cell too long for a variable is not stored, and neither cut nor replaced by the fallback', async () => {
  const cells = [numbers(2000).join('/'), 'a'.repeat(30_000), 'b'.repeat(501), 'c'.repeat(490)];
  const { data } = await upload(csv('手机,甲,乙,丙', cells.join()));
  expect((await server.rows('recipientList'))[0].entries).not.toMatch(/aaa|bbb/);
  const by = (fact) => preview({ listId: data.id }, { bindings: [{ variable: 'name', fact, text: '会员' }] });
  const { sendable, problems } = await by('乙');
  expect([sendable, problems[0].reason]).toEqual([0, '“乙”超过 500 个字']);
  expect((await by('丙')).sendable).toBe(2000);
});

test('a row counts towards the size of a list once for each of its addresses', async () => {
  const titles = Array.from({ length: 30 }, (_each, index) => `列${index}`);
  const cells = [numbers(2000).join('/'), ...titles.map(() => 'a'.repeat(500))];
  expect(await upload(csv(['手机', ...titles].join(), cells.join()))).toMatchObject({
    status: 422,
    msg: '名单的内容太多，请删去用不到的列',
  });
});

test('a fallback counts towards the size of a send once for each recipient', async () => {
  const variables = Array.from({ length: 20 }, (_each, index) => `v${index}`);
  const reply = await new Outreach('mail', () => server.admin).post('preview', {
    subject: '通知',
    body: variables.map((variable) => `\${${variable}}`).join(),
    audience: {
      typed: numbers(2100)
        .map((number) => `${number}@example.com`)
        .join(),
    },
    bindings: variables.map((variable) => ({ variable, fact: '名称', text: 'a'.repeat(500) })),
  });
  expect(reply).toMatchObject({ status: 422, msg: expect.stringContaining('变量内容加起来太多') });
});

test("a list is its uploader's alone, for a day", async () => {
  const draft = { templateId, bindings, audience: { listId: (await upload(csv('19900000001'))).data.id } };
  const colleague = sms.as(await server.addAccount('li', { roles: ['administrator'] }));
  await server.runHourly();
  expect([
    (await sms.post('preview', draft)).status,
    (await colleague.post('preview', draft)).status,
  ]).toEqual([200, 404]);
  await server.setAll('recipientList', { createdAt: timestamp(-DAY - 1000) });
  await server.runHourly();
  expect(await server.rows('recipientList')).toEqual([]);
});

test('a list of opt-outs needs only its numbers', async () => {
  await optOuts.add({ name: '张三', mobile: '19900000001' });
  const file = csv('号码', '19900000001', '199 0000 0002', '19900000003');
  expect((await optOuts.import(file)).counts).toMatchObject({ created: 2, unchanged: 1, rejected: 0 });
  expect(await optOuts.names()).toEqual(['张三', '未知', '未知']);
  expect((await optOuts.preview(file)).counts.unchanged).toBe(3);
});
