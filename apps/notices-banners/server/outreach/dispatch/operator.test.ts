import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';
import { Outreach, SmsService, until } from '../../../testing';

let aliyun, id;
afterEach(() => aliyun.stop());
const server = useServer();
const sms = new Outreach('sms', () => server.admin);
const jobs = new Records('job', () => server.admin, 'system');
const NUMBERS = Array.from({ length: 50 }, (_each, index) => String(19900000000 + index));

// The operator cancels the job while its first round is on its way.
beforeEach(async () => {
  aliyun = await new SmsService().start();
  await sms.data('saveSettings', aliyun.settings);
  let release;
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  aliyun.onSend = () => released;
  id = await sms.queue({
    templateId: await sms.template('请准时参加'),
    audience: { typed: NUMBERS.join('\n') },
  });
  await until(() => aliyun.sent.length >= 20);
  await jobs.data('cancel', { id });
  release();
  await until(async () => (await jobs.list())[0].state === 'cancelled');
});

test('a send whose job is cancelled notes what was on its way, and a retry sends to each other number once', async () => {
  const { state, obstacle, counts } = await sms.data('detail', { id });
  expect([state, obstacle, counts]).toEqual(['paused', '任务已被 admin 取消', { accepted: 20, pending: 30 }]);
  await Promise.all([jobs.post('retry', { id }), jobs.post('retry', { id })]);
  expect((await sms.settled(id)).counts).toEqual({ accepted: 50 });
  expect(aliyun.numbers.sort()).toEqual(NUMBERS);
});

test('a retry does not bring back a send that its sender has cancelled', async () => {
  await sms.data('cancel', { id });
  expect(await jobs.post('retry', { id })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('已经取消'),
  });
  expect((await sms.data('detail', { id })).counts).toEqual({ accepted: 20, cancelled: 30 });
});
