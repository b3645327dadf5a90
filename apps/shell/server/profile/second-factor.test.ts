import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { findAccount, timestamp } from '@qmc/server-kit';
import { lockedLogins, nextTotpCode, totpCode, useServer } from '@qmc/testing';
import { createLoginLink } from '..';

const server = useServer();
const password = 'correct horse';
const API = '/api/user/secondFactor';
const LIST = '/api/qualityManage/enterprise/selectList';

let browser;
let script;
beforeEach(async () => {
  script = await server.addAccount('li', { password, roles: ['certification-clerk'] });
  browser = server.browser();
  await browser.signIn('li', password);
});

async function halfWay(fields?) {
  const other = server.browser();
  expect((await other.signIn('li', password, fields)).data).toEqual({ reason: 'second-factor-required' });
  return other;
}

async function byLink() {
  const account = await findAccount(server.db, { login: 'li' });
  const other = server.browser();
  await other.get(await server.write((context) => createLoginLink(context, account)));
  other.token = other.cookies.TOEKN;
  return other;
}

test('turning it on takes the password and a code, ends other sessions, and stores nothing readable', async () => {
  for (const input of [{}, { password: 'wrong' }])
    expect((await browser.post(`${API}/begin`, input)).data.fields[0].field).toBe('password');
  const { secret } = await browser.data(`${API}/begin`, { password });
  const pending = await server.rows('enrolment');
  const other = server.browser();
  expect((await other.signIn('li', password)).status).toBe(200);
  expect((await other.post(`${API}/confirm`, { code: totpCode(secret) })).status).toBe(409);
  expect((await browser.post(`${API}/confirm`, { code: totpCode(secret, 0) })).status).toBe(422);
  const code = totpCode(secret);
  const { recoveryCodes } = await browser.data(`${API}/confirm`, { code });

  expect([(await browser.post(LIST)).status, (await other.post(LIST)).status]).toEqual([200, 401]);
  expect((await (await halfWay()).secondStep(code)).msg).toContain('已经用过');
  const stored = JSON.stringify([
    pending,
    ...(await Promise.all(['secondFactor', 'recoveryCode', 'auditLog'].map((table) => server.rows(table)))),
  ]);
  expect(new Set(recoveryCodes).size).toBe(10);
  for (const hidden of [secret, ...recoveryCodes])
    expect(stored.replaceAll('-', '')).not.toContain(hidden.replaceAll('-', ''));
});

describe('once it is on', () => {
  let secret;
  let recoveryCodes;
  beforeEach(async () => ({ secret, recoveryCodes } = await browser.enrol(password)));

  test('the password alone opens nothing; the code then needs no password or captcha, and keeps 记住我', async () => {
    const other = await halfWay({ rememberMe: 'true' });
    expect([other.cookies.TOEKN, await server.rows('session')]).toEqual([undefined, [expect.anything()]]);
    expect((await server.browser().secondStep(nextTotpCode(secret))).data.reason).toBe('sign-in-again');
    expect((await other.secondStep(totpCode(secret, 0))).status).toBe(422);
    const { data, response } = await other.secondStep(nextTotpCode(secret));
    expect(Object.keys(data)).toEqual(['token', 'userId', 'mustChangePassword']);
    expect(response.cookies.find(({ name }) => name === 'TOEKN').maxAge).toBe(86_400);
    expect((await other.post(LIST)).status).toBe(200);
    expect((await other.get('/api/user/logins')).data.map(({ event }) => event)).toContain(
      'wrong-second-factor',
    );
  });

  test('a code or a recovery code lets in one of several who send it at once', async () => {
    for (const code of [nextTotpCode(secret), recoveryCodes[0].toLowerCase()]) {
      const racers = [await halfWay(), await halfWay(), await halfWay()];
      const replies = await Promise.all(racers.map((racer) => racer.secondStep(code)));
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422]);
    }
    expect((await browser.get(API)).data.recoveryCodesLeft).toBe(9);
    expect(
      (await server.rows('auditLog')).filter(({ action }) => action === 'use-recovery-code'),
    ).toMatchObject([{ actorLogin: 'li', accountName: '示例li' }]);
  });

  test('five wrong codes lock it, however often the password is typed, but a recovery code still works', async () => {
    for (let i = 0; i < 5; i += 1)
      expect((await (await halfWay()).secondStep(totpCode(secret, 0))).status).toBe(422);
    const other = await halfWay();
    expect((await other.secondStep(nextTotpCode(secret))).status).toBe(429);
    expect(await lockedLogins(server.db)).toEqual(new Set(['li']));
    expect((await other.secondStep(recoveryCodes[0])).status).toBe(200);
    expect((await server.rows('notification')).map(({ title }) => title)).toEqual(
      expect.arrayContaining(['有人输对了您的密码，但多次输错动态验证码', '您的账号用恢复码登录了一次']),
    );
  });

  test('a half-finished sign-in ends with its time, or with a change of password', async () => {
    const late = await halfWay();
    await server.setAll('pendingSignIn', { expiresAt: timestamp(-1) });
    expect((await late.secondStep(recoveryCodes[0])).data.reason).toBe('sign-in-again');
    const thief = await halfWay();
    await browser.data('/api/user/changePassword', { oldPassword: password, newPassword: 'battery staple' });
    expect((await thief.secondStep(recoveryCodes[0])).data.reason).toBe('sign-in-again');
  });

  test('new recovery codes void the old, and turning it off takes the password', async () => {
    for (const verb of ['recoveryCodes', 'turnOff'])
      expect((await browser.post(`${API}/${verb}`, { password: 'wrong' })).status).toBe(422);
    const renewed = (await browser.data(`${API}/recoveryCodes`, { password })).recoveryCodes;
    const other = await halfWay();
    expect([
      (await other.secondStep(recoveryCodes[0])).status,
      (await other.secondStep(renewed[0])).status,
    ]).toEqual([422, 200]);
    await browser.data(`${API}/turnOff`, { password });
    expect([
      (await server.browser().signIn('li', password)).status,
      await server.rows('recoveryCode'),
    ]).toEqual([200, []]);
  });

  test('a lost key is named, recovery codes and links still work, and the key or a new phone mends it', async () => {
    const file = join(server.location.dataDir, 'secret.key');
    const key = await readFile(file);
    await rm(file);
    const other = await halfWay();
    expect((await other.secondStep(nextTotpCode(secret))).msg).toContain('加密密钥已丢失');
    expect((await other.secondStep(recoveryCodes[0])).status).toBe(200);
    expect((await (await byLink()).get(API)).data.keyLost).toBe(true);
    await writeFile(file, key);
    expect((await other.get(API)).data.keyLost).toBe(false);
    await rm(file);
    const renewed = await other.enrol(password);
    expect((await (await halfWay()).secondStep(nextTotpCode(renewed.secret))).status).toBe(200);
  });
});

test("a role's requirement stops the next request until enrolment, but not the command line's ways in", async () => {
  const { token } = await browser.data('/api/user/tokens/add', { name: '脚本', days: 1 });
  const withToken = () => server.visitor.post(LIST, {}, { 'Authentication-Token': token });
  await server.setAll('role', { secondFactor: 'required' });
  for (const reply of [
    await browser.post(LIST),
    await browser.post('/api/user/tokens/add'),
    await withToken(),
  ])
    expect(reply).toMatchObject({ status: 403, data: { reason: 'enrolment-required' } });
  expect((await browser.get('/api/user/console')).data.mustEnrol).toBe(true);
  expect([(await script.post(LIST)).status, (await (await byLink()).post(LIST)).status]).toEqual([200, 200]);

  await browser.enrol(password);
  expect([(await browser.post(LIST)).status, (await withToken()).status]).toEqual([200, 200]);
  expect(await browser.post(`${API}/turnOff`, { password })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('不能关闭'),
  });
});

test('someone who owes both a new password and a second factor is not stuck between them', async () => {
  await server.setAll('role', { secondFactor: 'required' });
  await server.setAll('account', { mustChangePassword: 1 });
  await browser.signIn('li', password);
  expect((await browser.post(`${API}/begin`)).data.reason).toBe('password-change-required');
  await browser.data('/api/user/changePassword', { newPassword: 'battery staple' });
  await browser.enrol('battery staple');
  expect((await browser.post(LIST)).status).toBe(200);
});
