import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { DAY, timestamp } from '@qmc/server-kit';
import { Records, useServer } from '@qmc/testing';
import { MailService, Outreach, SmsService, until } from '../../../testing';
import { outreach } from '..';

let smtp;
afterEach(() => smtp.stop());
const server = useServer();
const mail = new Outreach('mail', () => server.admin);

beforeEach(async () => {
  smtp = await new MailService().start();
  await mail.data('saveSettings', smtp.settings);
});

const boxes = (count) => Array.from({ length: count }, (_each, index) => `p${index}@example.com`);
const to = (count, more = {}) => ({
  subject: '通知',
  body: '正文',
  audience: { typed: boxes(count).join() },
  ...more,
});
const PDF = Buffer.concat([Buffer.from('%PDF-1.4\n.\r\n'), Buffer.from([0, 255, 128, 10])]);
const attach = async (name, content = PDF, as = mail) => (await as.upload('attach', name, content)).data.id;

test('each recipient gets a mail of their own, with its Chinese subject and attachment names intact', async () => {
  await new Records('expert', () => server.admin).add({ name: '王示例', email: 'Wang@example.com' });
  const names = ['2026年度全国质量管理小组活动成果发表会议程（第二版，含附表）.pdf', '回执 & 100%; 说明.pdf'];
  const subject = '关于召开全国质量管理小组活动成果发表会暨年度理事会扩大会议的通知 🎉';
  const detail = await mail.send({
    subject: `\${名称}：${subject}`,
    body: '${名称}，您好：\n.\n请查收附件。',
    audience: { typed: '张三 <zhang@example.com>；ZHANG@example.com', groups: [{ source: 'expert' }] },
    bindings: [{ variable: '名称', fact: '名称' }],
    attachmentIds: [await attach(names[0]), await attach(names[1])],
  });
  expect(detail).toMatchObject({ state: 'done', counts: { accepted: 2 }, origins: '专家、手工输入' });
  expect(smtp.received.map((each) => each.to).sort()).toEqual([['wang@example.com'], ['zhang@example.com']]);
  for (const [name, address, other] of [
    ['张三', 'zhang@example.com', 'wang@'],
    ['王示例', 'wang@example.com', 'zhang@'],
  ]) {
    const got = await smtp.mailTo(address);
    expect([got.subject, got.text.trim(), got.from.value, got.to.value]).toEqual([
      `${name}：${subject}`,
      `${name}，您好：\n.\n请查收附件。`,
      [{ name: '示例协会', address: 'office@example.com' }],
      [{ name, address }],
    ]);
    expect(got.attachments.map(({ filename, content }) => [filename, content])).toEqual(
      names.map((each) => [each, PDF]),
    );
    expect(String(smtp.received.find((each) => each.to[0] === address).raw)).not.toContain(other);
  }
});

test('values and names add no header, recipient or markup', async () => {
  const injected = 'x\r\nBcc: spy@example.com\r\n\r\n<img src=x onerror=alert(1)>';
  const name = 'A" <spy@example.com>, "B';
  await new Records('expert', () => server.admin).add({ name, email: 'a@example.com' });
  await mail.send({
    subject: 'Hi\r\nCc: spy@example.com ${v}',
    body: '${v}',
    audience: { groups: [{ source: 'expert' }] },
    bindings: [{ variable: 'v', text: injected }],
  });
  const got = await smtp.mailTo('a@example.com');
  const line = 'x Bcc: spy@example.com <img src=x onerror=alert(1)>';
  expect([smtp.recipients, got.to.value]).toEqual([['a@example.com'], [{ name, address: 'a@example.com' }]]);
  expect([got.subject, got.text.trim(), got.html]).toEqual([`Hi Cc: spy@example.com ${line}`, line, false]);
  expect([...got.headers.keys()].sort()).toEqual([
    'content-transfer-encoding',
    'content-type',
    'date',
    'from',
    'message-id',
    'mime-version',
    'subject',
    'to',
  ]);
});

test.each(['=?utf-8?B?5YGH?= real', '通知 =?utf-8?Q?a=0D=0Ab?='])(
  'the subject %s is not decoded into another',
  async (subject) => {
    await mail.send(to(1, { subject }));
    expect((await smtp.mailTo('p0@example.com')).subject).toBe(subject);
  },
);

test('a refused mailbox touches no other, and a mail without an answer is unknown and not repeated', async () => {
  smtp.refusals.set('p1@example.com', 550).set('p2@example.com', 553);
  smtp.onMail = ({ to: [address] }) => address === 'p3@example.com' && 'drop';
  const { id } = await mail.send(to(8));
  expect((await mail.recipients(id)).slice(0, 5).map(({ outcome, detail }) => [outcome, detail])).toEqual([
    ['accepted', null],
    ['refused', '发信服务器拒收：550 <p1@example.com> refused'],
    ['refused', expect.stringContaining('553')],
    ['unknown', expect.stringContaining('不再重发')],
    ['accepted', null],
  ]);
  smtp.refusals.clear();
  await mail.data('resume', { id, refused: true });
  expect((await mail.settled(id)).counts).toEqual({ accepted: 7, unknown: 1 });
  expect(smtp.recipients.sort()).toEqual(boxes(8));
});

test('a mail whose answer comes too late is unknown', async () => {
  await mail.data('saveSettings', { ...smtp.settings, timeoutSeconds: 2 });
  smtp.onMail = () => new Promise(() => undefined);
  expect([(await mail.send(to(1))).counts, smtp.recipients]).toEqual([{ unknown: 1 }, boxes(1)]);
});

test('a server that ends a connection after a few mails gets the rest on a new one', async () => {
  smtp.mailsPerConnection = 2;
  expect((await mail.send(to(10))).counts).toEqual({ accepted: 10 });
  expect(smtp.recipients.sort()).toEqual(boxes(10));
});

test.each([
  [
    'a wrong password',
    () => mail.data('saveSettings', { ...smtp.settings, secret: 'wrong horse' }),
    '不接受登录账号或密码',
  ],
  ['a refused sender', () => smtp.refusals.set('office@example.com', 553), '不接受发件邮箱'],
  ['a demand to sign in', () => boxes(5).forEach((box) => smtp.refusals.set(box, 530)), '要求先登录'],
  ['a server that is down', () => smtp.stop(), '连不上发信服务器'],
])('%s pauses the send with everybody still waiting', async (_what, cause, obstacle) => {
  await cause();
  const detail = await mail.send(to(5));
  expect([detail.state, detail.obstacle, detail.counts]).toEqual([
    'paused',
    expect.stringContaining(obstacle),
    { pending: 5 },
  ]);
  expect(detail.obstacle).not.toContain('wrong horse');
});

test('a run of refusals pauses the send, whatever their codes', async () => {
  boxes(30).forEach((box, index) => smtp.refusals.set(box, index % 2 ? 554 : 550));
  const { state, obstacle, counts } = await mail.send(to(30));
  expect([state, obstacle, counts]).toEqual([
    'paused',
    expect.stringContaining('（550、554）'),
    { refused: 12, pending: 18 },
  ]);
});

const waiting = async (id) => (await mail.data('detail', { id })).obstacle?.includes('自动重试');
const skipWait = () => server.setAll('dispatchWait', { until: timestamp() });

test('a 454 refuses nobody: the send waits, says so, and goes on by itself, also after a restart', async () => {
  for (const box of boxes(12).slice(3)) smtp.refusals.set(box, 454);
  const id = await mail.queue(to(12));
  await until(() => waiting(id));
  expect((await mail.data('detail', { id })).counts).toEqual({ accepted: 3, pending: 9 });
  expect((await mail.recipients(id))[3].detail).toContain('暂时拒收：454');
  smtp.refusals.clear();
  await server.restart();
  await skipWait();
  expect(await mail.settled(id)).toMatchObject({ state: 'done', obstacle: null, counts: { accepted: 12 } });
  expect(smtp.recipients.sort()).toEqual(boxes(12).sort());
});

test('a 450 for one connection gets a new connection at once', async () => {
  await smtp.stop();
  await smtp.start({
    onRcptTo: (_to, { transaction }, done) =>
      done(transaction > 2 ? Object.assign(new Error('Too many'), { responseCode: 450 }) : undefined),
  });
  expect([(await mail.send(to(20))).counts, smtp.recipients.length]).toEqual([{ accepted: 20 }, 20]);
});

test.each([
  [
    'a mix of 454 and 554',
    (index) => (index % 2 ? 454 : 554),
    '连续 11 次拒绝',
    { refused: 11, pending: 189 },
  ],
  ['an hour of 451', () => 451, '一直暂时拒收', { pending: 200 }],
])('%s pauses the send', async (_what, codeOf, obstacle, counts) => {
  boxes(200).forEach((box, index) => smtp.refusals.set(box, codeOf(index)));
  const id = await mail.queue(to(200));
  await until(async () => {
    await skipWait();
    return (await mail.data('detail', { id })).state === 'paused';
  });
  expect(await mail.data('detail', { id })).toMatchObject({
    obstacle: expect.stringContaining(obstacle),
    counts,
  });
  smtp.refusals.clear();
  await mail.data('resume', { id, refused: true });
  expect((await mail.settled(id)).counts).toEqual({ accepted: 200 });
});

test('one full mailbox holds up nobody else, and a waiting send can be cancelled', async () => {
  smtp.refusals.set('p0@example.com', 452);
  const id = await mail.queue(to(10));
  await until(() => waiting(id));
  await mail.data('cancel', { id });
  expect((await mail.settled(id)).counts).toEqual({ accepted: 9, cancelled: 1 });
});

test('all sends together keep to the pace', async () => {
  await mail.data('saveSettings', { ...smtp.settings, perMinute: 1 });
  const ids = [await mail.queue(to(3)), await mail.queue(to(3, { subject: '另一封' }))];
  for (const count of [1, 2]) {
    await until(() => smtp.received.length >= count);
    const freeAt = (await server.rows('storeSetting')).find(({ name }) => name === 'outreach:mail:freeAt');
    const counts = await Promise.all(
      ids.map(async (id) => (await mail.data('detail', { id })).counts.pending),
    );
    expect([counts[0] + counts[1], Number(freeAt.value) > Date.now()]).toEqual([6 - count, true]);
    await server.setAll('storeSetting', { value: '0' }, { name: freeAt.name });
  }
});

test('a mail over the size that the server advertises is not offered', async () => {
  await smtp.stop();
  await smtp.start({ size: 2048 });
  const detail = await mail.send(
    to(3, { attachmentIds: [await attach('大.pdf', Buffer.concat([PDF, Buffer.alloc(3000)]))] }),
  );
  expect([detail.state, detail.obstacle, detail.counts, smtp.received]).toEqual([
    'paused',
    expect.stringContaining('只收 2'),
    { pending: 3 },
    [],
  ]);
});

test('of rows that share an address, those left out are named in the preview and the log', async () => {
  const listId = (
    await mail.upload(
      'uploadList',
      '名单.csv',
      '名称,邮箱\n甲公司,a@example.com\n乙公司,A@example.com\n甲公司,a@example.com\n丙公司,c@example.com',
    )
  ).data.id;
  const draft = to(0, { audience: { listId } });
  expect(await mail.data('preview', draft)).toMatchObject({
    total: 4,
    sendable: 2,
    duplicates: 2,
    problems: [{ place: '名单第 3 行', name: '乙公司', reason: '邮箱相同，只发给“甲公司”' }],
  });
  const { id } = await mail.send(draft);
  expect((await mail.recipients(id, { outcome: 'duplicate' })).map(({ name }) => name)).toEqual(['乙公司']);
});

test('three mailings run at once, and keep no SMS waiting', async () => {
  const aliyun = await new SmsService().start();
  const sms = new Outreach('sms', () => server.admin);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  smtp.onMail = () => released;
  const ids = await Promise.all([1, 2, 3, 4].map(() => mail.queue(to(1))));
  try {
    await until(() => smtp.received.length >= 3);
    await sms.data('saveSettings', aliyun.settings);
    const urgent = { templateId: await sms.template('会议改期'), audience: { typed: '19900000001' } };
    expect([(await sms.send(urgent)).counts, smtp.received.length]).toEqual([{ accepted: 1 }, 3]);
  } finally {
    release();
    await aliyun.stop();
  }
  for (const id of ids) expect((await mail.settled(id)).counts).toEqual({ accepted: 1 });
});

test('an expired attachment goes even if the server dies before it has removed the file', async () => {
  const key = `uploads/${await attach('没用上.pdf')}`;
  await server.setAll('upload', { createdAt: timestamp(-DAY - 1000) });
  const { system } = server.store;
  const files = { ...system.files, remove: () => Promise.reject(new Error('Killed')) };
  await expect(Promise.all(outreach.hourly.map((task) => task({ ...system, files })))).rejects.toThrow(
    'Killed',
  );
  await server.restart();
  await until(async () => !(await server.store.system.files.has(key)));
  expect(await server.rows('upload')).toEqual([]);
});

test("an attachment is its uploader's until it is sent, and then follows its mail's scope", async () => {
  await server.addUnit('east');
  await server.addRole('local', { scope: 'unit', permissions: ['mail:view', 'mail:send'] });
  const client = await server.addAccount('li', { roles: ['local'], unitId: 'east' });
  const [sent, left] = [await attach('议程.pdf'), await attach('没用上.pdf')];
  const send = (as, id) => as.post('send', { ...to(1, { attachmentIds: [id] }), requestKey: 'key' });
  expect((await send(mail.as(client), sent)).status).toBe(422);
  await mail.send(to(1, { attachmentIds: [sent] }));
  expect((await send(mail, sent)).status).toBe(422);
  expect(await server.rows('dispatch')).toHaveLength(1);

  await server.setAll('upload', { createdAt: timestamp(-DAY - 1000) });
  await server.runHourly();
  expect((await server.admin.get(mail.url(`file/${sent}`))).response.rawPayload).toEqual(PDF);
  expect((await client.get(mail.url(`file/${sent}`))).status).toBe(404);
  expect(await server.store.system.files.has(`uploads/${left}`)).toBe(false);
});

test('a program, too much in all, and a broken variable are refused', async () => {
  expect((await mail.upload('attach', '安装.exe', Buffer.from('MZ'))).status).toBe(422);
  const large = Buffer.concat([PDF, Buffer.alloc(8 * 2 ** 20)]);
  const attachmentIds = [await attach('甲.pdf', large), await attach('乙.pdf', large)];
  expect((await mail.post('send', { ...to(1, { attachmentIds }), requestKey: 'key' })).msg).toContain(
    '超过一封邮件 15.0 MB 的上限',
  );
  expect((await mail.post('preview', to(1, { body: '${名称，您好' }))).msg).toContain('不是完整的变量');
  expect(await server.rows('dispatch')).toEqual([]);
});
