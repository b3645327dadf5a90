// What the console says is showing must be what the outlet gives.
import { describe, expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { useClock, useServer } from '@qmc/testing';
import fc from 'fast-check';
import { showingOn } from '../contract';
import { useMedia } from '../testing/media';
import { newsroomOf } from '../testing/newsroom';
import { publishDue } from './notices/publishing';

const server = useServer();
const setClock = useClock(server);
const day = (offset) => (offset === null ? null : addDays(today(), offset));
const PERIODS = [
  [null, null],
  [0, 0],
  [1, null],
  [null, -1],
  [-1, 1],
].map(([from, to]) => ({ startsOn: day(from), endsOn: day(to) }));

describe('notices', () => {
  const room = newsroomOf(server);
  const { notices, platforms, step, save, place, draft, publish, published, read, attach } = room;
  const delivered = async (code = 'www') =>
    (await notices('reviewer').data('selectDeliveries', { platformId: room.sites[code].id })).content;
  const bells = async (login) => {
    const { id } = (await server.rows('account')).find((each) => each.login === login);
    return (await server.rows('notification'))
      .filter(({ accountId }) => accountId === id)
      .map(({ title }) => title);
  };

  test('after any steps, a platform’s list shows the titles that its visitors get, in their order', async () => {
    const records = [await draft('甲'), await draft('乙'), await draft('丙')];
    const ids = [room.sites.www.id];
    const moves = [
      (record) => step('reviewer', 'publish', record),
      (record) => step('reviewer', 'publish', record),
      (record) => step('reviewer', 'withdraw', record),
      (record, n) => save(record, { title: `改过${n}`, expiresOn: day([null, -1, 1][n % 3]) }),
      (record, n) => place(record, 'www公告', { ...PERIODS[n % PERIODS.length], pinned: n % 2 === 0 }),
      (_record, n) => platforms('reviewer').post(n % 4 ? 'enable' : 'disable', { ids }),
    ];
    const steps = fc.tuple(fc.constantFrom(...moves), fc.constantFrom(...records), fc.nat(59));
    let compared = 0;
    for (const [move, record, n] of fc.sample(steps, { seed: 1, numRuns: 60, unbiased: true })) {
      await move(record, n);
      const showing = (await delivered()).filter(({ deliveries }) => deliveries[0].state === 'showing');
      const titles = (await read('/www/notices')).data?.content.map(({ title }) => title) ?? [];
      expect(showing.map(({ publicTitle }) => publicTitle)).toEqual(titles);
      compared += titles.length;
    }
    expect(compared).toBeGreaterThan(20);
  });

  test('the last day is the published 有效期至, if that comes first', async () => {
    const record = await published('年会', { expiresOn: day(1) });
    await save(record, { expiresOn: null });
    const lastDay = async () => (await delivered())[0].deliveries[0].lastDay;
    expect(await lastDay()).toBe(day(1));
    await place(record, 'www公告', { endsOn: day(0) });
    expect(await lastDay()).toBe(day(0));
  });

  test('a clock that has jumped a year neither publishes nor ends a notice', async () => {
    const [waiting, showing] = [await draft('甲'), await published('乙', { expiresOn: day(9) })];
    await publish(waiting, { at: `${day(2)} 09:00` });
    const states = async () =>
      (await server.rows('notice')).map(({ id, status }) => `${id} ${status}`).sort();
    const before = await states();
    await setClock(`${day(400)}T09:00:00`, { isJump: true });
    await publishDue(server.store.system);
    await server.runHourly();
    expect([await states(), before]).toEqual([
      before,
      [`${waiting.id} unpublished`, `${showing.id} published`],
    ]);
  });

  test('a set time that is called off, or finds no platform left, is told to whoever set it', async () => {
    const [cancelled, stranded] = [await draft('甲'), await draft('乙')];
    for (const record of [cancelled, stranded]) await publish(record, { at: `${day(2)} 09:00` });
    await step('editor', 'unschedule', cancelled);
    await notices('reviewer').data('deliver', { id: stranded.id, remove: [room.sites.www.id] });
    await server.setAll('notice', { scheduledAt: '2001-01-01 09:00' }, { id: stranded.id });
    await publishDue(server.store.system);
    expect(await room.state(stranded)).toBe('unpublished draft');
    expect((await bells('reviewer')).slice(-2)).toEqual([
      '通知“甲”的定时发布已被 editor 取消',
      '通知“乙”没有按时发布，已退回草稿',
    ]);
    expect((await bells('editor')).at(-1)).toBe('通知“乙”没有按时发布，已退回草稿');
  });

  test('attachments are public in the order that was published', async () => {
    const record = await draft('年会');
    const [one, , three] = [
      await attach(record, '1.txt', '1'),
      await attach(record, '2.txt', '2'),
      await attach(record, '3.txt', '3'),
    ];
    const move = (file, before) =>
      notices('editor').data('moveFile', { fileId: file.id, beforeId: before?.id ?? null });
    const names = (files) => files.map(({ fileName }) => fileName[0]).join('');
    const orders = async () => [
      names(await notices('editor').data('selectFiles', { id: record.id })),
      names((await read(`/www/notices/${record.id}`)).data.attachments),
    ];
    await move(three, one);
    await publish(record);
    await move(three, null);
    expect([await orders(), await room.state(record)]).toEqual([['123', '312'], 'published draft']);
    await step('editor', 'discard', record);
    expect(await orders()).toEqual(['312', '312']);
  });
});

describe('banners, videos, downloads and links', () => {
  const media = useMedia(server);
  const { api, outlet } = media;

  test('read as showing exactly when the outlet has them', async () => {
    const platformId = media.www;
    const all = [];
    for (const period of PERIODS) {
      for (const type of ['banner', 'video', 'download'])
        all.push([type, await media.addPublished(type, period)]);
      const link = await api('friendLink').add({
        name: `网${all.length}`,
        url: `https://example.org/${all.length}`,
      });
      all.push([
        'linkPlacement',
        (await api('linkPlacement').add({ platformId, linkId: link.id, ...period })).id,
      ]);
    }
    for (const disabled of [[], [platformId]]) {
      if (disabled.length > 0) await api('platform').data('disable', { ids: disabled });
      for (const [type, id] of all) {
        const record = await api(type).data('detail', { id });
        const { response } = await outlet(`www/${type === 'linkPlacement' ? 'link' : type}s`);
        const isPublic = [id, record.linkId].some((each) => each && response.body.includes(each));
        expect([type, showingOn(today(), record, disabled) === 'within']).toEqual([type, isPublic]);
      }
    }
  });

  test('a link that is placed again has no end date from before', async () => {
    const link = await api('friendLink').add({ name: '示例网', url: 'https://example.org/' });
    const { id } = await api('linkPlacement').add({
      platformId: media.www,
      linkId: link.id,
      endsOn: day(-1),
    });
    await api('linkPlacement').data('delete', { ids: [id] });
    await api('linkPlacement').data('place', { platformId: media.www, linkIds: [link.id] });
    expect((await outlet('www/links')).data).toMatchObject([{ name: '示例网' }]);
  });
});
