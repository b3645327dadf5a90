import { expect, test } from '@jest/globals';
import { addRecord } from '@qmc/records/server';
import { csv, useServer } from '@qmc/testing';
import { banner, MAX_IN_ORDER } from '../../contract';
import { useMedia } from '../../testing/media';

const server = useServer();
const media = useMedia(server);
const [banners, links, placements] = ['banner', 'friendLink', 'linkPlacement'].map(media.api);

test('the list and the feed follow every move, and a new banner comes last', async () => {
  const ids = {};
  for (const title of 'abc') ids[title] = await media.addPublished('banner', { title });
  const expectOrder = async (order) => {
    const { content } = await banners.data('selectList', { sort: [{ field: 'position', order: 'asc' }] });
    const shown = [content, (await media.outlet('www/banners')).data.home];
    expect(shown.map((row) => row.map(({ title }) => title).join(''))).toEqual([order, order]);
  };
  await expectOrder('abc');
  for (const [moved, before, order] of [
    ['c', 'a', 'cab'],
    ['c', 'b', 'acb'],
    ['a', undefined, 'cba'],
    ['b', 'b', 'cba'],
  ]) {
    await banners.data('move', { id: ids[moved], beforeId: ids[before] });
    await expectOrder(order);
  }
  await media.addPublished('banner', { title: 'd' });
  await expectOrder('cbad');
});

test('a move is in the history of the moved banner alone, and stays within its row', async () => {
  const [first, second] = [await media.add('banner'), await media.add('banner')];
  expect(await banners.data('move', { id: second.id, beforeId: first.id })).toEqual({
    version: second.version + 1,
  });
  expect((await banners.data('history', { id: second.id })).content[0].note).toBe('从第 2 位移到第 1 位');
  expect(await banners.data('detail', { id: first.id })).toMatchObject({ version: 1, position: 2 });
  for (const elsewhere of [{ place: 'detail' }, { platformId: media.east }]) {
    const { id: beforeId } = await media.add('banner', elsewhere);
    expect((await banners.post('move', { id: first.id, beforeId })).status).toBe(409);
  }
});

test('a full row takes no more, by adding or by restoring', async () => {
  const { id } = await media.add('banner');
  await banners.data('delete', { ids: [id] });
  const values = { title: '满', platformId: media.www, place: 'home' };
  await server.write(async (context) => {
    for (let count = 0; count < MAX_IN_ORDER; count += 1) await addRecord(context, banner, values);
  });
  for (const reply of [await banners.post('add', values), await banners.post('restore', { ids: [id] })])
    expect(reply).toMatchObject({ status: 409, msg: expect.stringContaining('最多有 100 条') });
  expect((await banners.post('add', { ...values, place: 'detail' })).status).toBe(200);
});

test('links are placed once each, in an order of each platform, and one in use cannot be deleted', async () => {
  const linkIds = [];
  for (const name of 'ab') linkIds.push((await links.add({ name, url: `${name}.example.org` })).id);
  const place = (platformId) => placements.data('place', { platformId, linkIds: [...linkIds, linkIds[0]] });
  expect([await place(media.www), await place(media.www), await place(media.east)]).toEqual([
    { count: 2 },
    { count: 0 },
    { count: 2 },
  ]);
  await placements.data('move', {
    id: (await placements.list({ filters: { platformId: media.www } }))[0].id,
  });
  const names = async (site) => (await media.outlet(`${site}/links`)).data.map(({ name }) => name).join('');
  expect([await names('www'), await names('east')]).toEqual(['ba', 'ab']);
  expect(await links.post('delete', { ids: [linkIds[0]] })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('2 条平台链接'),
  });
});

test('a link that would run a script is refused, typed or imported', async () => {
  const url = 'javascript:alert(1)';
  for (const reply of [
    await links.post('add', { name: '甲', url }),
    await banners.post('add', { title: '甲', platformId: media.www, place: 'home', url }),
  ])
    expect(reply).toMatchObject({ status: 422, msg: expect.stringContaining('只能以 http') });
  const { counts } = await links.import(csv('名称,链接地址', `甲,${url}`, '乙,ｗｗｗ．example。org'));
  expect([counts, await links.list()]).toMatchObject([
    { created: 1, rejected: 1 },
    [{ url: 'https://www.example.org/' }],
  ]);
});
