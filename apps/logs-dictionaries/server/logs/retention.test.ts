import { expect, test } from '@jest/globals';
import { startOfDay, today } from '@qmc/contract';
import { isInUse, logError, logLogin, writeSetting } from '@qmc/server-kit';
import { Records, useServer } from '@qmc/testing';
import fc from 'fast-check';
import { monthsBefore } from '../../contract';
import { removeExpiredEntries } from './retention';

const server = useServer();
const log = new Records('operationLog', () => server.admin, 'system');
const UPDATE = '/api/systemManage/logRetention/update';
const removeExpired = (signal = new AbortController().signal) =>
  removeExpiredEntries(server.store.system, signal);
const lastExpired = (months) =>
  new Date(Date.parse(startOfDay(monthsBefore(today(), months))) - 1).toISOString();
const addLogins = (count, login) =>
  server.write(async (context) => {
    for (let turn = 0; turn < count; turn += 1) await logLogin(context, { event: 'throttled', login });
  });

test('months are calendar months, and a shorter month keeps more, never less', () => {
  expect(['2026-08-31', '2028-08-30', '2026-03-15'].map((day) => monthsBefore(day, 6))).toEqual([
    '2026-02-28',
    '2028-02-29',
    '2025-09-15',
  ]);
  const days = fc.date({ min: new Date('2020-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(days, fc.integer({ min: 6, max: 120 }), (day, months) => {
      const from = new Date(monthsBefore(day.toISOString().slice(0, 10), months));
      expect(
        (day.getUTCFullYear() - from.getUTCFullYear()) * 12 + day.getUTCMonth() - from.getUTCMonth(),
      ).toBe(months);
      expect(day.getUTCDate() - from.getUTCDate()).toBeGreaterThanOrEqual(0);
      expect(day.getUTCDate() - from.getUTCDate()).toBeLessThanOrEqual(3);
    }),
    { seed: 20260105 },
  );
});

test('the retention is never under six months, needs its own permission over all data, and is audited', async () => {
  const auditor = await server.addAccount('wu', { roles: ['read-only-auditor'] });
  await server.addRole('local', { scope: 'unit', permissions: ['logRetention:update'] });
  for (const client of [auditor, await server.addAccount('li', { roles: ['local'] })])
    expect((await client.post(UPDATE, { months: 6 })).status).toBe(403);
  for (const months of [5, 0, 6.5, 121, null])
    expect((await server.admin.post(UPDATE, { months })).status).toBe(422);
  expect((await log.as(auditor).data('selectRetention')).months).toBe(12);
  await server.admin.data(UPDATE, { months: 6 });
  expect(await log.as(auditor).data('selectRetention')).toEqual({
    months: 6,
    keptFrom: monthsBefore(today(), 6),
  });
  const [{ id }] = await log.list({ filters: { resource: 'logRetention', outcome: 'done' } });
  expect((await log.data('selectChanges', { id })).content[0].changes).toMatchObject([
    { before: '12', after: '6' },
  ]);
});

test('a server removes what has expired from each log, to the millisecond, and logs that it did', async () => {
  await addLogins(501, 'old');
  await server.write((context) => logError(context, { source: 'request', error: 'old', place: '' }));
  for (const table of ['loginLog', 'auditLog', 'errorLog', 'errorStack'])
    await server.setAll(table, { at: lastExpired(12) });
  await addLogins(1, 'kept');
  const at = startOfDay(monthsBefore(today(), 12));
  await server.write(({ db }) =>
    db.updateTable('loginLog').set({ at }).where('login', '=', 'kept').execute(),
  );
  const [history, entries] = [await server.rows('recordHistory'), await server.rows('auditLog')];
  await removeExpired(AbortSignal.abort());
  expect(await server.rows('loginLog')).toHaveLength(502);

  await server.restart();
  const purges = () => log.list({ filters: { action: 'purge' } });
  while ((await purges()).length < 3) await new Promise((resolve) => setTimeout(resolve, 10));
  expect((await purges()).map(({ summary }) => summary.split('之前的')[1])).toEqual([
    '登录日志 501 条',
    '异常日志 1 条',
    `操作日志 ${entries.length} 条`,
  ]);
  expect(await server.rows('loginLog')).toMatchObject([{ login: 'kept' }]);
  expect([await server.rows('errorLog'), await server.rows('errorStack')]).toEqual([[], []]);
  expect(await server.rows('recordHistory')).toEqual(expect.arrayContaining(history));
  // Or the demo would fill a real store that has lain idle.
  expect(await isInUse(server.store.system)).toBe(true);
});

test('a stored retention under six months, or one that is no number, removes nothing early', async () => {
  await addLogins(1, 'kept');
  await server.setAll('loginLog', { at: lastExpired(5) });
  for (const value of ['1', '', 'soon']) {
    await server.write(({ db }) => writeSetting(db, 'logRetentionMonths', value));
    await removeExpired();
  }
  expect(await server.rows('loginLog')).toHaveLength(1);
});
