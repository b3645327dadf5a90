import { holdUntilReconciled } from '@qmc/records/server';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { MailService, Outreach, until } from '@qmc/notices-banners/testing';
import { Records, useClock, useServer } from '@qmc/testing';
import { StoredRegister } from '../../testing/stored-register';
import { runSchedule } from './schedule';

let smtp;
afterEach(() => smtp.stop());
const server = useServer();
const setClock = useClock(server);
const register = new StoredRegister(server);
const reminders = new Records('reminder', () => server.admin);
const mail = new Outreach('mail', () => server.admin);
const SCHEDULE = { kinds: ['expiry'], channel: 'mail', days: [180, 30] };

beforeEach(async () => {
  smtp = await new MailService().start();
  await setClock('2030-01-01T10:00');
  const holder = await register.enterprise('甲公司', { email: 'main@example.com' });
  await new Records('contact', () => server.admin).add({
    enterpriseId: holder.id,
    name: '张三',
    roles: 'quality',
    email: 'quality@example.com',
  });
  await register.certificate(holder, await register.scheme('质量评价'), 182);
});

/** As two instances would. Gives the number of sends so far. */
async function sendsAt(time) {
  await setClock(time);
  await Promise.all([1, 2].map(() => runSchedule(server.store.system)));
  await until(async () => {
    // A job is due once its moment has passed.
    jest.setSystemTime(Date.now() + 1000);
    return (await reminders.data('selectList')).content.every(({ running }) => !running);
  });
  return (await reminders.data('selectList')).totalElements;
}

test('nothing is sent until someone chooses it', async () => {
  await mail.data('saveSettings', smtp.settings);
  expect(await sendsAt('2030-06-20T10:00')).toBe(0);
});

test('each stage is sent once, by day, to the quality contact, and a missed day is made up for', async () => {
  expect((await reminders.post('updateSchedule', SCHEDULE)).msg).toContain('发信');
  await mail.data('saveSettings', smtp.settings);
  await reminders.data('updateSchedule', SCHEDULE);
  const counts = [];
  for (const time of [
    '01-02T10:00',
    '01-03T08:50',
    '01-03T09:00',
    '01-03T10:00',
    '06-01T10:00',
    '06-05T10:00',
    '06-20T10:00',
    '07-03T10:00',
  ])
    counts.push(await sendsAt(`2030-${time}`));
  expect(counts).toEqual([0, 0, 1, 1, 1, 2, 2, 2]);
  expect(smtp.recipients).toEqual(['quality@example.com', 'quality@example.com']);
  expect(await reminders.data('selectSchedule')).toMatchObject({ ranOn: '2030-07-03', problem: null });
});

test('a schedule whose account has lost its rights says so on the home page', async () => {
  await mail.data('saveSettings', smtp.settings);
  await reminders
    .as(await server.addAccount('li', { roles: ['certification-clerk'] }))
    .data('updateSchedule', SCHEDULE);
  await server.setAll('account', { status: 'disabled' }, { login: 'li' });
  expect(await sendsAt('2030-01-05T10:00')).toBe(0);
  expect((await server.admin.get('/api/user/dashboard')).data.tiles).toContainEqual(
    expect.objectContaining({ kind: 'alert', label: expect.stringContaining('账号已停用') }),
  );
  await reminders.data('updateSchedule', SCHEDULE);
  expect(await sendsAt('2030-01-05T11:00')).toBe(1);
});

test('nothing is sent while a restore is not reconciled', async () => {
  await mail.data('saveSettings', smtp.settings);
  await reminders.data('updateSchedule', SCHEDULE);
  await server.write((context) => holdUntilReconciled(context, 'certificate', '2029-12-01T00:00:00.000Z'));
  expect([await sendsAt('2030-01-05T10:00'), (await reminders.data('selectSchedule')).problem]).toEqual([
    0,
    expect.stringContaining('备份'),
  ]);
});

test('a surveillance that falls due within 180 days is reminded of too', async () => {
  await mail.data('saveSettings', smtp.settings);
  await reminders.data('updateSchedule', { ...SCHEDULE, kinds: ['audit'] });
  await server.setAll('certificate', { auditDueOn: '2030-07-01' });
  expect([await sendsAt('2030-01-01T10:00'), await sendsAt('2030-01-02T10:00')]).toEqual([0, 1]);
  expect((await smtp.mailTo('quality@example.com')).text).toContain('监督截止日 2030年07月01日');
});
