import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { MailService, Outreach, SmsService } from '../../testing';

const started = [];
afterEach(() => Promise.all(started.splice(0).map((service) => service.stop())));
const server = useServer();

async function start(Service, options?) {
  started.push(await new Service().start(options));
  return started.at(-1);
}

async function wholeDatabase() {
  const tables = await server.db.introspection.getTables();
  return JSON.stringify(await Promise.all(tables.map(({ name }) => server.rows(name))));
}

const CASES = [
  [
    'mail',
    MailService,
    async () => ({ subject: '通知', body: '正文', audience: { typed: 'a@example.com' } }),
    (it) => it.passwords.length,
  ],
  [
    'sms',
    SmsService,
    async (api) => ({ templateId: await api.template('您好'), audience: { typed: '19900000001' } }),
    (it) => it.requests,
  ],
];

describe.each(CASES)('the provider of %s', (channel, Service, draftOf, contactsOf) => {
  const api = new Outreach(channel, () => server.admin);
  let service;
  beforeEach(async () => {
    service = await start(Service);
  });

  test('until one is set, a send is refused and leaves no trace of having been made', async () => {
    expect(await api.data('status')).toEqual({ readiness: 'unset' });
    const draft = await draftOf(api);
    expect((await api.data('preview', draft)).sendable).toBe(1);
    expect(await api.post('send', { ...draft, requestKey: 'key' })).toMatchObject({
      status: 409,
      msg: expect.stringContaining('还没有设置'),
    });
    expect([await server.rows('dispatch'), await server.rows('job')]).toEqual([[], []]);
  });

  test('has its secret stored encrypted, and neither returned nor logged', async () => {
    const { secret, ...shown } = service.settings;
    const replies = [
      await api.post('test', service.settings),
      await api.post('saveSettings', service.settings),
      await api.post('saveSettings', { ...service.settings, timeoutSeconds: 0 }),
      await api.post('selectSettings'),
      await api.post('test', { ...shown, secret: `${secret}!` }),
    ];
    expect(replies.map(({ data }) => data?.passed)).toEqual([true, undefined, undefined, undefined, false]);
    expect(replies[3].data).toEqual({ readiness: 'ready', settings: shown });
    expect((await api.send(await draftOf(api))).counts).toEqual({ accepted: 1 });
    const everything = replies.map(({ response }) => response.body).join() + (await wholeDatabase());
    expect(everything).toContain('127.0.0.1');
    for (const form of [secret, Buffer.from(secret).toString('base64')])
      expect(everything).not.toContain(form);
  });

  test('keeps its secret through other changes, but never takes it to another address', async () => {
    await api.data('saveSettings', service.settings);
    const same = { ...service.settings, secret: undefined, timeoutSeconds: 20 };
    await api.data('saveSettings', same);
    expect((await api.data('test', same)).passed).toBe(true);

    const other = await start(Service);
    const moved = { ...other.settings, secret: undefined };
    for (const verb of ['test', 'saveSettings'])
      expect(await api.post(verb, moved)).toMatchObject({
        status: 422,
        msg: expect.stringContaining('须重新输入'),
      });
    // Nor after an edit of the database.
    const name = `outreach:${channel}`;
    const stored = JSON.parse((await server.rows('storeSetting')).find((row) => row.name === name).value);
    const value = JSON.stringify({ ...stored, settings: moved });
    await server.write(({ db }) =>
      db.updateTable('storeSetting').set({ value }).where('name', '=', name).execute(),
    );
    expect([(await api.data('status')).readiness, (await api.post('test', moved)).status]).toEqual([
      'lost',
      422,
    ]);
    expect(contactsOf(other)).toBe(0);
  });

  test('says so when the key to its secret is gone, and works again once the secret is typed', async () => {
    await api.data('saveSettings', service.settings);
    await rm(join(server.location.dataDir, 'secret.key'));
    const draft = await draftOf(api);
    expect((await api.post('send', { ...draft, requestKey: 'key' })).msg).toContain('无法解密');
    await api.data('saveSettings', service.settings);
    expect((await api.send(draft)).counts).toEqual({ accepted: 1 });
  });

  test('can be set by no ready-made role but the administrator', async () => {
    const roles = (await server.rows('role')).map(({ id }) => id).filter((id) => id !== 'administrator');
    const staff = api.as(await server.addAccount('li', { roles: [] }));
    await server.setAll('account', { roleIds: roles.join() }, { login: 'li' });
    expect((await staff.post('status')).status).toBe(200);
    for (const verb of ['selectSettings', 'saveSettings', 'clearSettings', 'test'])
      expect((await staff.post(verb)).status).toBe(403);
  });
});

const mail = new Outreach('mail', () => server.admin);

test('the test button sends a mail only if it is given an address', async () => {
  const smtp = await start(MailService);
  await mail.data('test', smtp.settings);
  expect(smtp.recipients).toEqual([]);
  expect((await mail.data('test', { ...smtp.settings, to: 'me@example.com' })).passed).toBe(true);
  expect((await smtp.mailTo('me@example.com')).subject).toBe('发信设置测试');
  expect(await mail.data('status')).toEqual({ readiness: 'unset' });
});

test.each([
  ['offers no STARTTLS', 'starttls', { disabledCommands: ['STARTTLS'] }],
  ['has a certificate that nobody vouches for', 'starttls', {}],
  ['has such a certificate on its TLS port', 'tls', { secure: true }],
  ['speaks no TLS on that port', 'tls', {}],
])('a server that %s does not get the password', async (_what, security, options) => {
  const smtp = await start(MailService, options);
  const { passed, message } = await mail.data('test', { ...smtp.settings, security });
  expect([passed, message, smtp.passwords]).toEqual([false, expect.stringContaining('加密'), []]);
  expect(message).not.toContain('SSL routines');
});

test('an address with more in it than a host is refused', async () => {
  const [smtp, aliyun] = [await start(MailService), await start(SmsService)];
  expect(
    (await mail.post('saveSettings', { ...smtp.settings, host: `127.0.0.1:${smtp.port}` })).msg,
  ).toContain('不带协议和端口');
  const endpoint = `${aliyun.settings.endpoint}send?x=1`;
  expect(
    (await new Outreach('sms', () => server.admin).post('saveSettings', { ...aliyun.settings, endpoint }))
      .msg,
  ).toContain('不带路径');
});
