import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { formatDate } from '@qmc/contract';
import { MailService, Outreach, SmsService, until } from '@qmc/notices-banners/testing';
import { DAY, insertMany, timestamp } from '@qmc/server-kit';
import { Records, useServer } from '@qmc/testing';
import { MAX_REMINDED } from '../../contract';
import { inDays, StoredRegister } from '../../testing/stored-register';

let smtp, aliyun;
afterEach(() => Promise.all([smtp.stop(), aliyun.stop()]));
const server = useServer();
const register = new StoredRegister(server);
const mail = new Outreach('mail', () => server.admin);
const sms = new Outreach('sms', () => server.admin);

const PERMISSIONS = ['certificate:view', 'certificate:remind', 'enterprise:view'];
const BY_MAIL = { kind: 'expiry', channel: 'mail' };
const BY_SMS = { kind: 'expiry', channel: 'sms' };

let clerk, rules, holder;
const reminders = new Records('reminder', () => clerk);
beforeEach(async () => {
  [smtp, aliyun] = [await new MailService().start(), await new SmsService().start()];
  await server.addRole('reminding', { permissions: PERMISSIONS });
  clerk = await server.addAccount('li', { roles: ['reminding'] });
  rules = await register.scheme('质量评价', { issuer: '示例质量协会' });
  holder = await register.enterprise('甲公司', { email: 'jia@example.com', mobile: '19900000001' });
});

const setUp = () =>
  Promise.all([mail.data('saveSettings', smtp.settings), sms.data('saveSettings', aliyun.settings)]);
const written = (days) => formatDate(inDays(days), 'YYYY年MM月DD日');
const preview = (draft) => reminders.data('preview', draft);
const submit = (draft) => reminders.post('send', { requestKey: randomUUID(), ...draft });
const obstacles = async (draft) =>
  Object.fromEntries((await preview(draft)).rows.map(({ number, obstacle }) => [number, obstacle]));

async function settled(id) {
  await until(async () => !(await reminders.data('detail', { id })).running);
  return reminders.data('detail', { id });
}

async function send(draft) {
  return settled((await reminders.data('send', { requestKey: randomUUID(), ...draft })).id);
}

test('each holder gets one mail with its own certificates, from a clerk who may send nothing else', async () => {
  await setUp();
  const first = await register.certificate(holder, rules, 10, { number: 'A-1' });
  await register.certificate(holder, rules, 90, { number: 'A-2', status: 'suspended' });
  // A consultant's mailbox may serve several.
  const other = await register.enterprise('乙${证书清单}公司', { email: 'jia@example.com' });
  await register.certificate(other, rules, 20, { number: 'B-1' });

  const { messages, sample } = await preview(BY_MAIL);
  const sent = await send({ ...BY_MAIL, expected: messages });
  expect(sent).toMatchObject({ counts: [{ label: '已受理', count: 2 }], address: null, rows: { length: 3 } });
  const texts = {};
  for (const each of smtp.received.splice(0)) {
    smtp.received = [each];
    const { subject, text } = await smtp.mailTo('jia@example.com');
    texts[subject] = text.trim();
  }
  expect(texts['证书到期提醒：甲公司']).toBe(sample.body);
  expect(sample.body).toContain(
    `质量评价（一级），证书编号 A-1，有效期至 ${written(10)}\n质量评价（一级），证书编号 A-2，有效期至 ${written(90)}\n`,
  );
  expect(sample.body).toMatch(/示例质量协会$/);
  expect(texts['证书到期提醒：乙${证书清单}公司'].match(/[AB]-\d/g)).toEqual(['B-1']);

  expect((await mail.as(clerk).post('preview')).status).toBe(403);
  expect((await mail.data('selectList')).content).toMatchObject([{ id: sent.id, title: '证书到期提醒' }]);
  expect((await reminders.data('selectList')).content).toMatchObject([
    { id: sent.id, createdByName: '示例li' },
  ]);
  expect((await server.rows('auditLog')).map(({ summary }) => summary)).toContain(
    '用邮件发送证书到期提醒，共 3 张证书：A-1、A-2、B-1',
  );
  expect(
    (await clerk.data('/api/qualityManage/certificate/timeline', { id: first.id })).at(-1),
  ).toMatchObject({
    label: '证书到期提醒',
    note: '邮件已受理',
    operator: '示例li',
  });
});

test('the preview says who gets nothing and why, and the send agrees', async () => {
  await setUp();
  await server.admin.data('/api/outreachManage/smsOptOut/add', { name: '丙', mobile: '19900000003' });
  const templateId = await sms.template('到期提醒：${name}的证书${cert_no}于${expireDate}到期');
  const broken = await register.enterprise('丁公司', { mobile: '19900000004' });
  await server.write(({ db }) =>
    db.updateTable('enterprise').set({ mobile: '1990000000' }).where('id', '=', broken.id).execute(),
  );
  for (const [number, who, days, status = 'valid'] of [
    ['due', holder, 0],
    ['also', holder, 90],
    ['early', holder, 91],
    ['lapsed', holder, -1],
    ['revoked', holder, 5, 'revoked'],
    ['blank', await register.enterprise('乙公司'), 5],
    ['out', await register.enterprise('丙公司', { mobile: '19900000003' }), 5],
    ['broken', broken, 5],
  ])
    await register.certificate(who, rules, days, { number, status });

  expect(await obstacles(BY_SMS)).toEqual({
    due: null,
    also: null,
    early: '90 天内不会到期',
    lapsed: '证书不再有效（过期）',
    revoked: '证书不再有效（撤销）',
    blank: '没有手机号',
    out: '已退订',
    broken: '不是有效的手机号',
  });
  const shown = await preview(BY_SMS);
  expect(shown).toMatchObject({ templateId, messages: 2, billed: 2, obstacles: [] });
  expect(JSON.stringify(shown)).not.toMatch(/1990000000/);

  aliyun.refusals.set('19900000001', 'isv.MOBILE_NUMBER_ILLEGAL');
  const refused = await send(BY_SMS);
  expect(Object.fromEntries(refused.rows.map(({ number, label }) => [number, label]))).toEqual({
    due: '被拒绝',
    also: '被拒绝',
    blank: '无效',
    broken: '无效',
    out: '已退订',
  });
  expect(JSON.stringify(refused)).not.toMatch(/1990000000/);
  // What has failed is no reminder, so this is no repeat.
  aliyun.refusals.clear();
  await send(BY_SMS);
  expect(
    aliyun.sent.map(({ values }) => values).toSorted((a, b) => (a.cert_no < b.cert_no ? 1 : -1)),
  ).toEqual([
    { name: '甲公司', cert_no: 'due', expireDate: written(0) },
    { name: '甲公司', cert_no: 'also', expireDate: written(90) },
  ]);
});

test('a surveillance reminder names the deadline, for the ticked or the filtered certificates', async () => {
  await setUp();
  const late = await register.certificate(holder, rules, 400, { number: 'late', auditDueOn: inDays(-3) });
  await register.certificate(holder, rules, 400, { number: 'soon', auditDueOn: inDays(40) });
  await register.certificate(holder, rules, 400, { number: 'far', auditDueOn: inDays(91) });
  await register.certificate(holder, rules, 10, { number: 'done' });
  const draft = { kind: 'audit', channel: 'mail' };
  expect(await obstacles(draft)).toEqual({
    late: null,
    soon: null,
    far: '90 天内不需要监督审核',
    done: '没有待做的监督审核',
  });
  expect(await obstacles({ ...draft, filters: { auditDueOn: { to: inDays(-1) } } })).toEqual({ late: null });
  expect(await obstacles({ ...draft, keyword: 'soon' })).toEqual({ soon: null });
  await send({ ...draft, ids: [late.id] });
  const { text } = await smtp.mailTo('jia@example.com');
  expect(text).toContain(`证书编号 late，监督截止日 ${written(-3)}（已逾期）`);
  expect(text).not.toContain('soon');
});

test('a double click, or two colleagues at once, send once', async () => {
  await setUp();
  await register.certificate(holder, rules, 10);
  const request = { ...BY_MAIL, requestKey: 'once', expected: 1 };
  const [one, two] = await Promise.all([submit(request), submit(request)]);
  expect([one.status, two.data, (await submit(request)).data]).toEqual([200, one.data, one.data]);
  await settled(one.data.id);

  await register.certificate(await register.enterprise('乙公司', { email: 'yi@example.com' }), rules, 10);
  const replies = await Promise.all([1, 2, 3].map(() => submit({ ...BY_MAIL, expected: 1 })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  await settled(replies.find(({ status }) => status === 200).data.id);
  expect(smtp.recipients).toEqual(['jia@example.com', 'yi@example.com']);
});

test('a repeat within a week is left out unless it is asked for', async () => {
  await setUp();
  await register.certificate(holder, rules, 10, { auditDueOn: inDays(-1) });
  const { createdAt } = await send(BY_MAIL);
  expect(await preview(BY_SMS)).toMatchObject({
    messages: 0,
    repeats: 1,
    rows: [{ remindedAt: createdAt, obstacle: '7 天内已提醒过' }],
  });
  expect((await submit(BY_MAIL)).status).toBe(422);
  expect(await preview({ ...BY_MAIL, kind: 'audit' })).toMatchObject({ messages: 1, repeats: 0 });
  await send({ ...BY_MAIL, again: true });
  expect(smtp.received).toHaveLength(2);
  const longAgo = timestamp(-8 * DAY);
  await server.setAll('reminderSend', { createdAt: longAgo });
  expect(await preview(BY_MAIL)).toMatchObject({ messages: 1, repeats: 0, rows: [{ remindedAt: longAgo }] });
});

test('nothing is sent if a certificate has ended since the preview', async () => {
  await setUp();
  await register.certificate(holder, rules, 10);
  const { messages } = await preview(BY_MAIL);
  await server.setAll('certificate', { status: 'revoked' });
  expect(await submit({ ...BY_MAIL, expected: messages })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('从 1 个变成了 0 个'),
  });
  expect(await server.rows('dispatch')).toEqual([]);
});

test('what is not set up is named, with who can do it and where', async () => {
  await register.certificate(holder, rules, 10);
  expect(await preview(BY_MAIL)).toMatchObject({
    messages: 1,
    obstacles: [{ message: expect.stringMatching(/请管理员.+邮件管理 › 发信设置/), address: null }],
  });
  expect((await reminders.as(server.admin).data('preview', BY_MAIL)).obstacles[0].address).toBe(
    '/email?section=settings',
  );
  expect((await submit(BY_MAIL)).status).toBe(409);

  await setUp();
  const refusalOf = async (draft) => {
    const [{ status, msg }, shown] = [await submit(draft), await preview(draft)];
    expect([status, shown.obstacles[0].message]).toEqual([422, msg]);
    return msg;
  };
  expect(await refusalOf(BY_SMS)).toContain('在阿里云申请');
  expect(
    await refusalOf({ ...BY_SMS, templateId: await sms.template('${name}的证书${date}到期') }),
  ).toContain('写明证书编号，');
  const draft = { ...BY_SMS, templateId: await sms.template('${a}于${date}到期，请致电${tel}') };
  const number = { variable: 'a', fact: '证书编号' };
  expect(await refusalOf({ ...draft, bindings: [number] })).toContain('${tel}');
  expect(await refusalOf({ ...draft, bindings: [{ ...number, fact: '证书清单' }] })).toContain('放不下');
  expect((await submit({ ...BY_SMS, templateId: 'gone' })).msg).toContain('模板不存在');
  await send({ ...draft, bindings: [number, { variable: 'tel', text: '010-12345678' }] });
  expect(aliyun.sent).toMatchObject([{ values: { date: written(10), tel: '010-12345678' } }]);
});

test("a mail template of the association's own can take the place of the ready wording", async () => {
  await setUp();
  await register.certificate(holder, rules, 10, { number: 'A-1' });
  const { id: templateId } = await server.admin.data('/api/outreachManage/mailTemplate/add', {
    name: '换证通知',
    subject: '${名称}换证',
    body: '${证书编号}将于${到期日期}到期',
  });
  await send({ ...BY_MAIL, templateId });
  expect(await smtp.mailTo('jia@example.com')).toMatchObject({
    subject: '甲公司换证',
    text: expect.stringContaining(`A-1将于${written(10)}到期`),
  });
});

test('a paused send says why, and its waiting holders count as reminded', async () => {
  await mail.data('saveSettings', { ...smtp.settings, secret: 'wrong' });
  await register.certificate(holder, rules, 10);
  expect(await send(BY_MAIL)).toMatchObject({
    label: '已暂停',
    obstacle: expect.stringContaining('继续或取消'),
    rows: [{ label: '待发送' }],
  });
  expect((await preview(BY_MAIL)).repeats).toBe(1);
});

test("reminders stay within the clerk's data scope and rights", async () => {
  await setUp();
  await server.addUnit('east');
  await register.certificate(holder, rules, 10, { number: 'ours', unitId: 'east' });
  await register.certificate(holder, rules, 10, { number: 'theirs' });
  const { id } = await send({ ...BY_MAIL, keyword: 'theirs' });
  await server.addRole('local', { scope: 'unit', permissions: PERMISSIONS });
  clerk = await server.addAccount('wu', { roles: ['local'], unitId: 'east' });
  expect(await obstacles({ ...BY_MAIL, again: true })).toEqual({ ours: null, theirs: '不在您的数据范围内' });
  expect([
    (await reminders.post('detail', { id })).status,
    await reminders.list({ size: undefined }),
  ]).toEqual([404, []]);

  await server.addRole('blind', { permissions: PERMISSIONS.slice(0, 2) });
  clerk = await server.addAccount('he', { roles: ['blind'] });
  expect(await submit(BY_MAIL)).toMatchObject({ status: 403, msg: expect.stringContaining('查看企业') });
  // Opt-outs of their own writing would give the masked numbers away.
  await server.addRole('guessing', { permissions: [...PERMISSIONS, 'smsOptOut:add'] });
  clerk = await server.addAccount('qi', { roles: ['guessing'] });
  expect(await reminders.post('preview', BY_SMS)).toMatchObject({
    status: 403,
    msg: expect.stringContaining('退订号码'),
  });
});

test('one certificate over the limit is refused', async () => {
  await register.certificate(holder, rules, 10);
  const [row] = await server.rows('certificate');
  const copies = Array.from({ length: MAX_REMINDED }, (_each, i) => ({
    ...row,
    id: `copy-${i}`,
    number: `C-${i}`,
  }));
  await server.write(({ db }) => insertMany(db, 'certificate', copies));
  expect(await reminders.post('preview', BY_MAIL)).toMatchObject({
    status: 422,
    msg: expect.stringContaining('最多提醒 5000'),
  });
  expect((await preview({ ...BY_SMS, keyword: '', filters: { number: 'C-' } })).messages).toBe(MAX_REMINDED);
});

test('a reminder that has waited for a day is cancelled when it is resumed, and can be sent anew', async () => {
  await mail.data('saveSettings', { ...smtp.settings, secret: 'wrong' });
  await register.certificate(holder, rules, 10);
  const { id } = await send(BY_MAIL);
  await server.setAll('dispatch', { createdAt: timestamp(-DAY - 1000) });
  await setUp();
  await mail.data('resume', { id });
  expect([(await settled(id)).label, smtp.received]).toEqual(['已取消', []]);
  expect(await preview(BY_MAIL)).toMatchObject({ messages: 1, repeats: 0 });
});
