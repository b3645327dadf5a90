import { afterEach, expect, test } from '@jest/globals';
import { backupOf, useServer, useSpareServers } from '@qmc/testing';
import { MailService, Outreach, until } from '../../testing';

const server = useServer();
const spare = useSpareServers();
const service = new MailService();
afterEach(() => service.stop());

test('a send that was under way at the backup is paused by a restore, and sends nothing until it is resumed', async () => {
  await service.start();
  const mail = new Outreach('mail', () => server.admin);
  await mail.data('saveSettings', service.settings);
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  service.onMail = () => held;
  const typed = Array.from({ length: 30 }, (_unused, at) => `r${at}@example.com`).join('\n');
  const id = await mail.queue({ subject: '通知', body: '正文', audience: { typed } });
  await until(() => service.received.length > 0);
  const content = await backupOf(server);
  answer();
  await mail.settled(id);

  const target = await spare();
  const said = (await target.restore(content)).warnings.map(({ en }) => en).join('\n');
  expect(said).toContain('Unfinished mail sends are paused (1)');
  expect(said).toContain("mail provider's secret is lost");
  await target.start();
  const restored = mail.as(target.admin);
  await restored.data('saveSettings', service.settings);
  await target.setAll('job', { leaseUntil: '2020-01-01T00:00:00.000Z' });
  await until(async () => (await target.rows('job')).every(({ state }) => state === 'done'));
  const { state, obstacle, counts } = await restored.data('detail', { id });
  expect([state, service.received.length]).toEqual(['paused', 30]);
  expect(obstacle).toContain('已从备份恢复');

  await restored.data('resume', { id });
  await restored.settled(id);
  expect(counts.unknown).toBeGreaterThan(0);
  expect(service.received.length).toBe(60 - counts.unknown);
});
