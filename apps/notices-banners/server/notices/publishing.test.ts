import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { newsroomOf } from '../../testing/newsroom';
import { expireDue, publishDue } from './publishing';

const server = useServer();
const room = newsroomOf(server);
const { step, save, draft, publish, published, state, titles, history, setClock, now, read } = room;

test('a scheduled notice appears once, although the server was down at its time and several look at once', async () => {
  await setClock('2030-03-01T08:00');
  const record = await publish(await draft('年会'), { at: '2030/3/1 09:00' });
  await setClock('2030-03-01T08:59:59');
  await publishDue(server.store.system);
  expect([await state(record), await titles()]).toEqual(['unpublished scheduled', []]);
  expect((await save(record, { body: '<p>偷换</p>' })).msg).toContain('请先取消定时');

  await server.stop();
  jest.setSystemTime(new Date('2030-03-01T09:20+08:00'));
  await server.start();
  while ((await titles()).length === 0) await sleep(50);
  await server.restart();
  const second = await publish(await draft('理事会'), { at: '2030-03-01 09:21' });
  await setClock('2030-03-01T09:21');
  await Promise.all([1, 2, 3].map(() => publishDue(server.store.system)));

  expect(await titles()).toEqual(['理事会', '年会']);
  for (const each of [record, second])
    expect((await history(each)).filter(({ action }) => action === 'publish')).toHaveLength(1);
  expect((await now(record)).notice).toMatchObject({ publishedAt: '2030-03-01 09:20', scheduledAt: null });
});

test('calling the time off, or withdrawing, stops a scheduled edition', async () => {
  await setClock('2030-03-01T08:00');
  const at = '2030-03-01 09:00';
  const fresh = await publish(await draft('新稿'), { at });
  const live = await published('旧稿');
  await save(live, { title: '更正稿' });
  await publish(live, { at });
  expect(await titles()).toEqual(['旧稿']);
  await step('editor', 'unschedule', fresh);
  await step('reviewer', 'withdraw', live);
  await setClock('2030-03-01T10:00');
  await publishDue(server.store.system);
  expect([await state(fresh), await state(live), await titles()]).toEqual([
    'unpublished draft',
    'withdrawn draft',
    [],
  ]);
});

test('a time that is no time, is past or is too far off is refused, and one with a zone is converted', async () => {
  await setClock('2030-03-01T08:00');
  const record = await draft('年会', { expiresOn: '2030-04-01' });
  for (const [at, message] of [
    ['明天', '发布时间应如'],
    ['', '发布时间应如'],
    ['2030-03-01 25:00', '发布时间应如'],
    ['2030-03-01 08:00', '已经过了'],
    ['2032-03-01 08:00', '最多提前一年'],
    ['2030-04-02 08:00', '有效期在 2030-04-02 之前结束'],
  ])
    expect((await step('reviewer', 'publish', record, { at })).msg).toContain(message);
  await publish(record, { at: '2030-03-01T01:30:00Z' });
  expect((await now(record)).notice.scheduledAt).toBe('2030-03-01 09:30');
});

test('a notice leaves at midnight in Shanghai after its last day, and returns with a later one', async () => {
  await setClock('2030-03-01T23:59:59');
  const record = await published('年会', { expiresOn: '2030-03-01' });
  await expireDue(server.store.system);
  expect(await titles()).toEqual(['年会']);
  await setClock('2030-03-02T00:00');
  expect([await titles(), (await read(`/www/notices/${record.id}/page`)).status]).toEqual([[], 404]);
  await expireDue(server.store.system);
  expect(await state(record)).toBe('expired final');
  await save(record, { expiresOn: '2030-04-01' });
  expect(await titles()).toEqual([]);
  await publish(record);
  expect(await titles()).toEqual(['年会']);
});

test('each platform has its own column, days and pin, and a correction keeps its place', async () => {
  await setClock('2030-03-01T08:00');
  const first = await published('甲');
  await room.place(first, 'east动态', { startsOn: '2030-03-03', endsOn: '2030-03-04' });
  await setClock('2030-03-02T08:00');
  const second = await published('乙');
  await room.place(second, 'east公告');
  await save(first, { summary: '更正' });
  await setClock('2030-03-02T09:00');
  await publish(first);
  expect([await titles(), await titles('east')]).toEqual([['乙', '甲'], ['乙']]);
  await room.place(first, 'www公告', { pinned: true });
  await setClock('2030-03-03T00:00');
  expect([await titles(), await titles('east')]).toEqual([
    ['甲', '乙'],
    ['甲', '乙'],
  ]);
  expect(await titles('east', `?column=${room.columns.east公告}`)).toEqual(['乙']);
  expect((await read(`/east/notices/${first.id}`)).data).toMatchObject({
    date: '2030-03-03',
    pinned: false,
    column: { name: '动态' },
  });
  await setClock('2030-03-05T00:00');
  expect(await titles('east')).toEqual(['乙']);
});
