import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Socket } from 'node:net';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { MailService, Outreach, until } from '@qmc/notices-banners/testing';
import { notify, registered, timestamp } from '@qmc/server-kit';
import { Records, registryOf, useServer } from '@qmc/testing';
import { HOME, useProviders } from '@qmc/shell/testing/use-providers';

const services = useProviders();
const server = useServer();
const accounts = new Records('account', () => server.admin, 'system');
const registry = registryOf(server);
const API = '/api/user/messages';

let smtp, li, id;
beforeEach(async () => {
  // The tests deliver by hand, so that they know when it is over.
  await server.stopWork();
  smtp = await new MailService().start();
  await server.addAccount('li', { roles: ['operations'] });
  await server.setAll('account', { email: 'li@example.com' }, { login: 'li' });
  li = await server.browser().follow(await server.loginLink('li'));
  id = li.cookies.USER_ID;
});
afterEach(() => smtp.stop());

const ring = (more = {}) =>
  server.write((context) =>
    notify(context, [id], {
      level: 'info',
      kind: 'work',
      title: '报销单“BX1”等待您审批',
      address: '/form?open=1',
      ...more,
    }),
  );
const deliver = () =>
  Promise.all(
    registered(server.store.catalog, 'everySecond').map((task) =>
      task(server.store.system, new AbortController().signal),
    ),
  );
const later = () =>
  server.setAll('outgoingMessage', { dueAt: timestamp(-1000), triedAt: timestamp(-60_000) });
const shown = async () =>
  (await li.data(`${API}/selectList`)).content.map(({ state, detail }) => [state, detail]);

async function setUp(channel) {
  if (channel === 'mail') {
    await new Outreach('mail', () => server.admin).data('saveSettings', smtp.settings);
    await li.data(`${API}/choose`, { channel, kind: 'work', timing: 'now' });
  } else await accounts.data('setIdentity', { id, provider: channel, subject: 'ZhangSan' });
  await server.deleteAll('outgoingMessage');
}

describe.each(['wecom', 'dingtalk', 'mail'])('%s', (channel) => {
  const service = () => (channel === 'mail' ? smtp : services.office);
  const texts = async () =>
    channel === 'mail'
      ? Promise.all(smtp.received.map(async (mail) => (await smtp.read(mail)).text.trim()))
      : services.office.messages.map(({ content }) => content);
  beforeEach(() => setUp(channel));

  test('gets the title and a link to the record, once, and nothing sensitive', async () => {
    await ring({ title: '13800138000 的报销单等待您审批', body: '住院费 12,345.00 元' });
    expect(await texts()).toEqual([]);
    await Promise.all([deliver(), deliver()]);
    await later();
    await deliver();
    expect((await texts()).map((text) => text.split('\n'))).toEqual([
      [
        '【统一信息发布平台】138****8000 的报销单等待您审批',
        expect.stringMatching(/^\d\d-\d\d [\d:]{8}$/),
        `${HOME}/form?open=1`,
      ],
    ]);
    expect(await shown()).toEqual([['sent', null]]);
  });

  test('gets a digest of what has waited, within its limit, and nothing of a kind that is off', async () => {
    await li.data(`${API}/choose`, { channel, kind: 'work', timing: 'digest' });
    await li.data(`${API}/choose`, { channel, kind: 'result', timing: 'off' });
    for (let count = 1; count <= 40; count += 1) await ring({ title: `第 ${count} 张报销单等待您审批` });
    await ring({ kind: 'result' });
    const due = [...new Set((await server.rows('outgoingMessage')).map(({ dueAt }) => dueAt))];
    expect(due).toEqual([expect.stringContaining('T00:40:00')]);
    expect(due[0] > timestamp() && due[0] <= timestamp(86_400_000)).toBe(true);
    await later();
    await deliver();
    const [text, ...others] = await texts();
    const rest = Number(/另有 (\d+) 条/.exec(text)?.[1] ?? 0);
    expect([others, text.split('\n')[0], text.match(/open=1/g).length + rest, rest > 0]).toEqual([
      [],
      '【统一信息发布平台】您有 40 条通知',
      40,
      channel !== 'mail',
    ]);
  });

  test('waits while it is down, tells operations, and sends when it is back', async () => {
    await service().stop();
    await ring();
    await deliver();
    expect(await shown()).toEqual([['waiting', expect.stringContaining('连不上')]]);
    expect((await li.alerts()).join()).toContain('消息遇到故障');
    await service().start();
    await later();
    await deliver();
    expect([(await texts()).length, await shown()]).toEqual([1, [['sent', null]]]);
    expect((await li.alerts()).join()).not.toContain('消息遇到故障');
  });

  test('leaves a message without an answer as unknown, and never repeats it', async () => {
    process.env.QMC_PROVIDER_TIMEOUT = '2';
    services.office.onSend = () => new Promise(() => undefined);
    smtp.onMail = () => 'drop';
    await ring();
    await deliver();
    await later();
    await deliver();
    expect([(await texts()).length, await shown()]).toEqual([
      1,
      [['unknown', expect.stringMatching(/^[^；]*；为免重复，不再重发$/)]],
    ]);
  });

  test('shows its refusal of the recipient', async () => {
    services.office.members = [];
    smtp.refusals.set('li@example.com', 550);
    await ring();
    await deliver();
    // DingTalk says so only when it is asked.
    await later();
    await deliver();
    expect(await shown()).toEqual([['failed', expect.stringMatching(/没有这个成员|拒收/)]]);
  });
});

test('a restart sends what was waiting, and not what a killed server had taken', async () => {
  await setUp('wecom');
  await ring({ title: '途中的' });
  await server.setAll('outgoingMessage', { state: 'sending' });
  await ring({ title: '等待的' });
  await server.restart();
  await until(async () => (await shown()).every(([state]) => ['sent', 'unknown'].includes(state)));
  expect(services.office.messages.map(({ content }) => content.split('\n')[0])).toEqual([
    '【统一信息发布平台】等待的',
  ]);
});

test('a rate limit is waited out, and given up after a day', async () => {
  await setUp('wecom');
  services.office.sendError = 45009;
  await ring();
  for (let tries = 0; tries <= 10; tries += 1) {
    expect((await shown())[0][0]).toBe('waiting');
    await later();
    await deliver();
  }
  expect(await shown()).toEqual([['failed', '企业微信的调用次数超过了限额（45009）']]);
});

test('an action that is undone, a disabled account and a choice that was withdrawn send nothing', async () => {
  await setUp('wecom');
  const undone = server.write(async (context) => {
    await notify(context, [id], { level: 'info', title: '没有发生' });
    throw new Error('undone');
  });
  await expect(undone).rejects.toThrow('undone');
  await ring();
  await li.data(`${API}/choose`, { channel: 'wecom', kind: 'work', timing: 'off' });
  await ring({ kind: 'result' });
  await accounts.data('disable', { ids: [id] });
  await deliver();
  expect([services.office.asked, (await server.rows('outgoingMessage')).map(({ state }) => state)]).toEqual([
    [],
    ['failed'],
  ]);
});

test('a title makes no link in WeCom, and links go to the public address', async () => {
  process.env.QMC_PUBLIC_URL = 'https://qmc.example/';
  await setUp('wecom');
  await ring({ title: '<a href="x">点这里</a>' });
  await deliver();
  expect(services.office.messages[0].content).toMatch(/^[^<>]*\nhttps:\/\/qmc.example\/form\?open=1$/);
});

test('with nothing set up, nothing is offered, queued or called', async () => {
  for (const name of Object.keys(services.office.settings)) process.env[name] = '';
  const connect = jest.spyOn(Socket.prototype, 'connect');
  await ring({ kind: 'operations' });
  await deliver();
  for (const provider of ['oidc', 'wecom', 'dingtalk'])
    expect((await server.browser().get(`/login/sso/${provider}`)).status).toBe(404);
  expect((await server.browser().get('/all', { 'user-agent': 'wxwork' })).response.headers.location).toBe(
    '/login?redirect=%2Fall',
  );
  expect([
    (await li.get('/api/site')).data.providers,
    (await li.get(`${API}/routes`)).data,
    await server.rows('outgoingMessage'),
  ]).toEqual([[], [], []]);
  // PostgreSQL's pool may open a connection of its own.
  const database = new URL(server.location.databaseUrl ?? 'http://none').port;
  expect(connect.mock.calls.filter(([port]) => String(port) !== database)).toEqual([]);
});

test('operations are mailed a failed backup and an automatic rollback without asking for them', async () => {
  await new Outreach('mail', () => server.admin).data('saveSettings', smtp.settings);
  const { addPage, goLive, signIn } = registry;
  await addPage('List', { permission: 'enterprise:view' });
  await goLive('1', '2');
  for (const login of ['a', 'b'])
    await (
      await signIn(login, ['certification-clerk'])
    ).data('/api/user/releases/failure', {
      remote: 'demo',
      version: '2',
      screen: 'List',
      kind: 'crashed',
      message: 'Error',
      recoveredOn: '1',
    });
  await writeFile(join(server.location.dataDir, 'backups'), 'a file in the way');
  server.startWork();
  await server.admin.data('/api/systemManage/backup/add');
  const mailed = async () =>
    (await Promise.all(smtp.received.map((mail) => smtp.read(mail)))).map(({ text }) => text).join();
  await until(async () => (await mailed()).includes('备份失败'));
  expect((await mailed()).match(/已自动回滚|备份失败|上线|\/deploy\?remote=demo|\/backup/g)).toEqual([
    '已自动回滚',
    '/deploy?remote=demo',
    '备份失败',
    '/backup',
  ]);
});

test("someone who has never signed in gets links to an administrator's address", async () => {
  await server.deleteAll('signInOrigin');
  await server.browser().get(await server.loginLink('admin'), { host: 'office.example:8080' });
  await setUp('wecom');
  await ring();
  await deliver();
  expect(services.office.messages[0].content).toContain('http://office.example:8080/form?open=1');
});
