import { timestamp } from '@qmc/server-kit';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';
import { Outreach, SmsService, until } from '../../../testing';
import { outreach } from '..';
import { smsChannel } from './channel';

let aliyun;
afterEach(() => aliyun.stop());
afterEach(() => jest.restoreAllMocks());
const server = useServer();
const sms = new Outreach('sms', () => server.admin);

let templateId;
beforeEach(async () => {
  aliyun = await new SmsService().start();
  await sms.data('saveSettings', aliyun.settings);
  templateId = await sms.template('请准时参加');
});

const numbers = (count) => Array.from({ length: count }, (_each, index) => String(19900000000 + index));
const to = (count) => ({ templateId, audience: { typed: numbers(count).join('\n') } });
const outcomes = async (id) => (await sms.recipients(id)).map(({ outcome }) => outcome);
const bells = async () => (await server.rows('notification')).map(({ title }) => title);

/** Queues a send whose answers are held back, and waits until its first round has arrived. */
async function heldSend(count) {
  let release;
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  aliyun.onSend = () => released;
  const id = await sms.queue(to(count));
  await until(() => aliyun.sent.length >= 20);
  return { id, release };
}

test('each number gets its own values, as text, through the SDK', async () => {
  const tricky = '","code":"1 & ${name} <b>\\ +%';
  const draft = {
    templateId: await sms.template('${name}：${what}'),
    audience: { typed: '张三 19900000001\n李四 19900000002\n19900000001\n1990000' },
    bindings: [
      { variable: 'name', fact: '名称' },
      { variable: 'what', text: `${tricky}\r\n完` },
    ],
  };
  const detail = await sms.send(draft);
  const common = { signature: '示例协会', code: 'SMS_1' };
  expect(aliyun.sent.toSorted((a, b) => a.number - b.number)).toMatchObject([
    { ...common, number: '19900000001', values: { name: '张三', what: `${tricky} 完` } },
    { ...common, number: '19900000002', values: { name: '李四', what: `${tricky} 完` } },
  ]);
  expect(detail).toMatchObject({ state: 'done', counts: { accepted: 2, invalid: 1 }, billed: 2 });
  expect((await sms.data('preview', draft)).lastSentAt).toBe(detail.createdAt);
});

test('a refusal of one number touches no other, and only the refused are tried again', async () => {
  const [, busy, illegal, novel] = numbers(4);
  aliyun.refusals
    .set(busy, 'isv.BUSINESS_LIMIT_CONTROL')
    .set(illegal, 'isv.MOBILE_NUMBER_ILLEGAL')
    .set(novel, 'isv.NOVEL');
  const { id } = await sms.send(to(4));
  expect((await sms.recipients(id)).map(({ outcome, detail }) => [outcome, detail])).toEqual([
    ['accepted', null],
    ['refused', '发给这个号码太频繁，可稍后重发（isv.BUSINESS_LIMIT_CONTROL）'],
    ['refused', '阿里云不接受这个号码（isv.MOBILE_NUMBER_ILLEGAL）'],
    ['refused', '199****0003 被拒绝（isv.NOVEL）'],
  ]);
  aliyun.refusals.delete(busy);
  await sms.data('resume', { id, refused: true });
  expect((await sms.settled(id)).counts).toEqual({ accepted: 2, refused: 2 });
  expect(aliyun.numbers).toEqual(numbers(2));
});

test('an empty account pauses the send and rings the bell, and it goes on where it stopped', async () => {
  aliyun.balance = 25;
  const paused = await sms.send(to(50));
  expect(paused).toMatchObject({
    state: 'paused',
    obstacle: '账户余额不足，请充值（isv.AMOUNT_NOT_ENOUGH）',
    counts: { accepted: 25, pending: 25 },
  });
  expect(await bells()).toContain('短信“通知：请准时参加”已暂停');
  aliyun.balance = 100;
  await Promise.all([1, 2].map(() => sms.post('resume', { id: paused.id })));
  expect((await sms.settled(paused.id)).counts).toEqual({ accepted: 50 });
  expect(aliyun.numbers.sort()).toEqual(numbers(50));
});

test.each([
  ['a wrong secret', () => sms.data('saveSettings', { ...aliyun.settings, secret: 'wrong' }), 'Secret 不对'],
  [
    'an unknown key',
    () => sms.data('saveSettings', { ...aliyun.settings, accessKeyId: 'other' }),
    'ID 不存在',
  ],
  ['an unapproved signature', () => (aliyun.signatures = []), '签名不存在'],
  ...['isv.SMS_SIGNATURE_SCENE_ILLEGAL', 'isv.SMS_SIGN_ILLEGAL', 'isv.DENY_IP_RANGE'].map((code) => [
    code,
    () => numbers(30).forEach((number) => aliyun.refusals.set(number, code)),
    code,
  ]),
  ['a provider that is down', () => aliyun.stop(), '连不上短信服务'],
])('%s pauses the send with everybody still waiting', async (_what, cause, obstacle) => {
  await cause();
  const detail = await sms.send(to(30));
  expect([detail.state, detail.obstacle, detail.counts]).toEqual([
    'paused',
    expect.stringContaining(obstacle),
    { pending: 30 },
  ]);
});

test('a message without a clear answer is unknown and never repeated, until its receipt tells', async () => {
  await sms.data('saveSettings', { ...aliyun.settings, timeoutSeconds: 2 });
  const answers = [
    new Promise(() => undefined),
    [503, { Code: 'ServiceUnavailable' }],
    [200, '<html>'],
    [200, { Code: 'isp.NOVEL' }],
  ];
  aliyun.onSend = ({ number }) => answers[Number(number.at(-1))];
  const { id } = await sms.send(to(5));
  expect(await outcomes(id)).toEqual(['unknown', 'unknown', 'unknown', 'unknown', 'accepted']);
  expect((await sms.recipients(id))[0].detail).toContain('没有按时答复');
  expect((await sms.post('resume', { id, refused: true })).status).toBe(409);
  expect(aliyun.requests).toBe(5);

  aliyun.receipts = new Map(numbers(3).map((number, index) => [number, 3 - index]));
  for (const position of [0, 1, 2, 3]) await sms.data('checkReceipt', { id, position });
  expect(await outcomes(id)).toEqual(['delivered', 'undelivered', 'accepted', 'unknown', 'accepted']);
});

test('a provider that keeps failing pauses the send, rather than leave everybody in doubt', async () => {
  aliyun.onSend = () => [500, { Code: 'InternalError' }];
  expect(await sms.send(to(100))).toMatchObject({ state: 'paused', counts: { unknown: 20, pending: 80 } });
});

test('a repeated request sends nothing more, and one that differs under the same key is refused', async () => {
  const request = { ...to(3), requestKey: 'once' };
  const replies = await Promise.all([1, 2, 3].map(() => sms.data('send', request)));
  await sms.settled(replies[0].id);
  await sms.data('clearSettings');
  replies.push(await sms.data('send', request));
  expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
  expect(await sms.post('send', { ...to(4), requestKey: 'once' })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('已经开始发送'),
  });
  expect([aliyun.numbers.sort(), (await server.rows('dispatch')).length]).toEqual([numbers(3), 1]);
});

test('nothing is sent if the audience is not the one that was checked, or is empty', async () => {
  expect((await sms.post('send', { ...to(3), requestKey: 'a', expected: 2 })).status).toBe(409);
  expect((await sms.post('send', { ...to(0), requestKey: 'b' })).status).toBe(422);
  expect(await server.rows('dispatch')).toEqual([]);
});

test('cancelling spares those who are waiting, and still notes those on their way', async () => {
  const { id, release } = await heldSend(70);
  await sms.data('cancel', { id });
  release();
  expect(await sms.settled(id)).toMatchObject({
    state: 'cancelled',
    counts: { accepted: 20, cancelled: 50 },
  });
  expect([(await sms.post('resume', { id })).status, aliyun.requests]).toEqual([409, 20]);
});

test('an opt-out during a send is honoured', async () => {
  const { id, release } = await heldSend(21);
  await new Records('smsOptOut', () => server.admin, 'outreach').add({
    name: '未知',
    mobile: numbers(21)[20],
  });
  release();
  expect([(await sms.settled(id)).counts, aliyun.requests]).toEqual([{ accepted: 20, 'opted-out': 1 }, 20]);
});

test('an orderly stop leaves nobody in doubt, and the next start goes on', async () => {
  const run = jest.spyOn(
    outreach.jobs.find(({ kind }) => kind === 'outreach-sms'),
    'run',
  );
  const { id, release } = await heldSend(50);
  const stopped = server.stop();
  await until(() => run.mock.calls[0][0].signal.aborted);
  release();
  await stopped;
  expect(aliyun.requests).toBe(20);
  await server.start();
  expect((await sms.settled(id)).counts).toEqual({ accepted: 50 });
  expect(aliyun.numbers.sort()).toEqual(numbers(50));
});

test('a busy database costs a send none of its answers', async () => {
  const { id, release } = await heldSend(30);
  const busy = Object.assign(new Error('database is locked'), { code: 'SQLITE_BUSY' });
  jest.spyOn(smsChannel, 'optedOut').mockRejectedValueOnce(busy).mockRejectedValueOnce(busy);
  release();
  expect((await sms.settled(id)).counts).toEqual({ accepted: 30 });
  expect(aliyun.numbers.sort()).toEqual(numbers(30));
});

test('a job that fails keeps the answers that it has, and rings the bell', async () => {
  const { id, release } = await heldSend(30);
  jest.spyOn(smsChannel, 'optedOut').mockRejectedValueOnce(new Error('A fault'));
  release();
  const { state, counts, obstacle } = await sms.settled(id);
  expect([state, counts]).toEqual(['paused', { accepted: 20, pending: 10 }]);
  await until(async () => (await bells()).includes('短信“通知：请准时参加”已暂停'));
  expect(await server.rows('notification')).toContainEqual(expect.objectContaining({ body: obstacle }));
});

test('a long run of like refusals pauses the send', async () => {
  for (const number of numbers(50)) aliyun.refusals.set(number, 'isv.NOVEL');
  expect(await sms.send(to(50))).toMatchObject({
    obstacle: expect.stringContaining('连续 20 次拒绝（isv.NOVEL）'),
    counts: { refused: 20, pending: 30 },
  });
});

test('a send whose job was given up shows as paused, and goes on without those in doubt', async () => {
  aliyun.balance = 0;
  const { id } = await sms.send(to(3));
  // As the last of several crashes leaves it.
  await server.write(async ({ db }) => {
    await db.updateTable('dispatch').set({ state: 'sending', obstacle: null }).execute();
    await db.updateTable('dispatchRecipient').set({ outcome: 'sending' }).where('position', '=', 0).execute();
    await db.updateTable('job').set({ state: 'failed', lease: null, error: '不再自动重试' }).execute();
  });
  expect(await sms.data('detail', { id })).toMatchObject({ state: 'paused', obstacle: '不再自动重试' });
  aliyun.balance = 3;
  await sms.data('resume', { id });
  expect((await sms.settled(id)).counts).toEqual({ unknown: 1, accepted: 2 });
  expect(aliyun.numbers.sort()).toEqual(numbers(3).slice(1));
});

test('a colleague goes on with a send only if they may view those who still wait', async () => {
  await new Records('member', () => server.admin).add({ name: '机密会员', mobile: '19900000007' });
  aliyun.balance = 0;
  const { id } = await sms.send({ templateId, audience: { groups: [{ source: 'member' }] } });
  await sms.settled(id);
  aliyun.balance = 1;
  const resume = async (login, ...more) => {
    await server.addRole(login, { permissions: ['sms:view', 'sms:send', ...more] });
    return (
      await sms.as(await server.addAccount(login, { roles: [login] })).post('resume', { id, refused: true })
    ).status;
  };
  expect([await resume('editor'), await resume('clerk', 'member:view')]).toEqual([403, 200]);
  expect((await sms.settled(id)).counts).toEqual({ accepted: 1 });
});

test('the log shows no number, and names only the records that its reader may view', async () => {
  await new Records('member', () => server.admin).add({ name: '机密会员', mobile: '19900000007' });
  const audience = { groups: [{ source: 'member' }], typed: '张三 19900000001\n199 0000 002' };
  const { id } = await sms.send({ templateId, audience });
  await server.addUnit('east');
  await server.addRole('reader', { permissions: ['sms:view'] });
  await server.addRole('local', { scope: 'unit', permissions: ['sms:view', 'sms:send', 'member:view'] });
  const user = async (login, ...roles) => sms.as(await server.addAccount(login, { roles, unitId: 'east' }));
  const [reader, local, both] = [
    await user('a', 'reader'),
    await user('b', 'local'),
    await user('c', 'reader', 'local'),
  ];
  const auditor = await user('d', 'read-only-auditor');
  const shown = async (as, query?) =>
    (await as.recipients(id, query)).map(({ name, address }) => `${name} ${address}`);
  const typed = ['张三 199****0001', 'null 1*******02'];

  for (const as of [sms, auditor]) expect(await shown(as)).toEqual([...typed, '机密会员 199****0007']);
  for (const as of [reader, both]) {
    expect(await shown(as)).toEqual([...typed, 'null （无权查看）']);
    for (const keyword of ['机密', '19900000007', '1990000']) {
      expect(await shown(as, { keyword })).toEqual([]);
      expect((await as.data('selectList', { keyword })).totalElements).toBe(0);
    }
  }
  expect(await shown(auditor, { keyword: '199 0000 0007' })).toEqual(['机密会员 199****0007']);
  expect((await auditor.data('selectList', { keyword: '19900000007' })).totalElements).toBe(1);

  expect((await local.data('selectList')).content).toEqual([]);
  for (const verb of ['detail', 'selectRecipients', 'cancel', 'resume'])
    expect((await local.post(verb, { id })).status).toBe(404);
  for (const verb of ['cancel', 'resume']) expect((await both.post(verb, { id })).status).toBe(403);
  expect((await both.post('checkReceipt', { id, position: 0 })).status).toBe(403);
  expect((await new Outreach('mail', () => server.admin).post('detail', { id })).status).toBe(404);
  expect(JSON.stringify(await server.rows('auditLog'))).not.toContain('1990000');
});

test.each([
  ['smsSignature', { name: '【示例】' }, '不带括号'],
  ['smsTemplate', { text: '【示例】您好' }, '不含签名'],
  ['smsTemplate', { text: '${姓名}您好' }, '以字母开头'],
  ['smsTemplate', { text: '${name您好' }, '不是完整的变量'],
])('a %s that Aliyun could not have approved is refused: %j', async (type, values, cause) => {
  const [{ id: signatureId }] = await server.rows('smsSignature');
  const more = type === 'smsTemplate' ? { name: '另一个', code: 'SMS_2', signatureId } : {};
  expect(await server.admin.post(`/api/outreachManage/${type}/add`, { ...more, ...values })).toMatchObject({
    status: 422,
    msg: expect.stringContaining(cause),
  });
});

test('isp.SYSTEM_ERROR is tried again', async () => {
  aliyun.refusals.set(numbers(1)[0], 'isp.SYSTEM_ERROR');
  const id = await sms.queue(to(3));
  await until(async () => (await sms.data('detail', { id })).obstacle);
  aliyun.refusals.clear();
  await server.setAll('dispatchWait', { until: timestamp() });
  expect([(await sms.settled(id)).counts, aliyun.numbers.sort()]).toEqual([{ accepted: 3 }, numbers(3)]);
});

test('receipts are fetched unasked, through an outage, and a blocked signature rings the bell', async () => {
  const { id } = await sms.send(to(25));
  async function pass() {
    const [{ passes }] = await server.rows('receiptWatch');
    await server.setAll('receiptWatch', { dueAt: timestamp() });
    await until(async () => (await server.rows('receiptWatch'))[0].passes > passes);
    return sms.data('detail', { id });
  }
  await aliyun.stop();
  expect(await pass()).toMatchObject({
    counts: { accepted: 25 },
    receiptProblem: expect.stringContaining('查不到回执'),
  });
  await aliyun.start();
  aliyun.failure = 'PORT_NOT_REGISTERED';
  numbers(25).forEach((number, index) => aliyun.receipts.set(number, index < 2 ? 3 : 2));
  expect(await pass()).toMatchObject({
    counts: { delivered: 2, undelivered: 23 },
    receiptProblem: null,
    billed: 2,
  });
  expect((await sms.recipients(id))[24].detail).toContain('实名制报备');
  expect(await bells()).toContain('短信“通知：请准时参加”有 23 条没有送达');
});

test("the test shows each signature's filing, and fails while a carrier would block one", async () => {
  expect(await sms.data('test', aliyun.settings)).toEqual({
    passed: true,
    message: expect.stringContaining('示例协会（移动报备成功，联通报备成功，电信已报备待验证）'),
  });
  aliyun.filings.unicom = -1;
  expect(await sms.data('test', aliyun.settings)).toEqual({
    passed: false,
    message: expect.stringMatching(/联通报备中.*被运营商拦截/),
  });
});

test('the preview flags a variable of more than 35 characters', async () => {
  const templateId = await sms.template('${name}，您好');
  const warningFor = async (length) =>
    (
      await sms.data('preview', {
        templateId,
        audience: { typed: `${'长'.repeat(length)} 19900000001` },
        bindings: [{ variable: 'name', fact: '名称' }],
      })
    ).warning;
  expect([await warningFor(35), await warningFor(36)]).toEqual([
    null,
    expect.stringContaining('${name} 有 36 个字'),
  ]);
});
