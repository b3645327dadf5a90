import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { newsroomOf } from '../../testing/newsroom';

const server = useServer();
const room = newsroomOf(server);
const { notices, draft, published, place, history, titles } = room;

const listed = async (query) => {
  const { content, totalElements } = await notices('editor').data('selectDeliveries', query);
  return [totalElements, ...content.map(({ notice }) => notice.title)];
};

test('deliveries are found by region, platform, column, state and keyword', async () => {
  const { id: areaId } = await room.areas('reviewer').add({ name: '华东', provinces: '320000,310000' });
  await room.platforms('reviewer').data('update', { id: room.sites.east.id, version: 1, areaIds: areaId });
  const [first] = [
    await published('甲'),
    await published('乙'),
    await draft('丙'),
    await notices('editor').add({ title: '丁' }),
  ];
  await place(first, 'east动态', { startsOn: '2999-01-01' });
  await place(first, 'www公告', { pinned: true });
  const platformId = room.sites.www.id;
  expect(await listed({})).toEqual([4, '丁', '丙', '乙', '甲']);
  expect(await listed({ platformId })).toEqual([3, '甲', '丙', '乙']);
  expect(await listed({ platformId, size: 2, page: 1 })).toEqual([3, '乙']);
  expect(await listed({ platformId, keyword: '乙' })).toEqual([1, '乙']);
  expect(await listed({ areaId })).toEqual([1, '甲']);
  expect(await listed({ areaId, state: 'showing' })).toEqual([0]);
  expect(await listed({ state: 'showing' })).toEqual([2, '乙', '甲']);
  expect(await listed({ columnId: room.columns.www动态 })).toEqual([0]);
  const [{ deliveries }] = (await notices('editor').data('selectDeliveries', { noticeId: first.id })).content;
  expect(deliveries.map(({ state, address }) => [state, address])).toEqual([
    ['showing', `http://localhost:80/outlet/sites/www/notices/${first.id}/page`],
    ['waiting', null],
  ]);
  expect((await notices('editor').data('selectTargets')).areas).toEqual([
    { id: areaId, name: '华东', provinces: '上海、江苏' },
  ]);
});

test('the history tells what was placed and removed, and a repeat adds nothing', async () => {
  const record = await published('年会');
  const change = {
    id: record.id,
    put: [{ columnId: room.columns.east动态, endsOn: '2999年1月2日', pinned: true }],
    remove: [room.sites.www.id],
  };
  const { version } = await notices('reviewer').data('deliver', change);
  expect((await notices('reviewer').data('deliver', change)).version).toBe(version);
  expect((await history(record)).at(-1).note).toBe('east站 › 动态（至 2999-01-02，置顶）；移出 www站 › 公告');
  expect([await titles(), await titles('east')]).toEqual([[], ['年会']]);
});

test('a faulty delivery changes nothing', async () => {
  const { id } = await published('年会');
  const good = { columnId: room.columns.east公告 };
  for (const [faulty, message] of [
    [{ columnId: 'none' }, '栏目不存在'],
    [{ columnId: room.columns.east动态 }, '在一个平台上只能有一个栏目'],
    [
      { columnId: room.columns.www动态, startsOn: '2030-01-02', endsOn: '2030-01-01' },
      'www站的结束日期不能早于开始日期',
    ],
  ])
    expect((await notices('reviewer').post('deliver', { id, put: [good, faulty] })).msg).toContain(message);
  expect(await titles('east')).toEqual([]);
});

test('a column is deleted only when it holds no notice, and a binned notice comes back without it', async () => {
  const ids = [(await draft('年会')).id];
  const remove = () => room.columnsAs('reviewer').post('delete', { ids: [room.columns.www公告] });
  expect((await remove()).msg).toBe('栏目“公告”里有 1 条通知，请先把它们投放到别的栏目');
  await notices('editor').data('delete', { ids });
  expect((await remove()).code).toBe(0);
  await notices('editor').data('restore', { ids });
  expect((await notices('editor').data('selectDeliveries')).content[0].deliveries).toEqual([]);
});
