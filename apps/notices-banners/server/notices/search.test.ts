import { expect, test } from '@jest/globals';
import { indexIfLarge } from '@qmc/records/server';
import { useServer } from '@qmc/testing';
import { newsroomOf } from '../../testing/newsroom';
import { inBatches } from './listing';
import { prepareSearch } from './search-text';

const server = useServer();
const room = newsroomOf(server);
const { signal } = new AbortController();

const search = async (q, more = '') =>
  (await room.read(`/www/search?q=${encodeURIComponent(q)}${more}`)).data;
const titles = async (q) => (await search(q)).content.map(({ title }) => title);

async function published(title, body) {
  const record = await room.draft(title);
  await room.save(record, { body });
  return room.publish(record);
}

test.each(['without', 'with'])(
  'each word is found in the title or the body of the edition, %s the index',
  async (index) => {
    const dues = await published(
      '会费',
      '<p>请于三月前<strong>缴</strong>纳，ＩＳＯ 9001 &amp; 100% 完成</p><p>下一段</p>',
    );
    if (index === 'with') await indexIfLarge(server.store.system, 'noticeText', signal, { fromRows: 1 });
    await published('年会', `<p>${'文'.repeat(990)}跨在两段之间的词${'字'.repeat(2000)}三月</p>`);
    await room.save(dues, { body: '<p>还没有发布的修改</p>' });
    for (const [q, found] of Object.entries({
      三月: ['年会', '会费'],
      '会费 三月': ['会费'],
      缴纳: ['会费'],
      'iso &': ['会费'],
      '0%': ['会费'],
      ISO9001: ['会费'],
      '[iso-9001]': ['会费'],
      '跨在两段之间的词 三月': ['年会'],
      完成下一段: [],
      strong: [],
      amp: [],
      _: [],
      修改: [],
      '会费 年会': [],
      '': [],
    }))
      expect([q, await titles(q)]).toEqual([q, found]);
    expect(await search('三月', '&size=1')).toMatchObject({ content: [{ title: '年会' }], hasMore: true });
    expect(await search('三月', '&size=1&page=1')).toMatchObject({
      content: [{ title: '会费' }],
      hasMore: false,
    });
    expect((await room.read('/east/search?q=三月')).data.content).toEqual([]);
    await room.publish(dues);
    expect([await titles('修改'), await titles('缴纳')]).toEqual([['会费'], []]);
  },
);

test('a shelf read in batches has each notice once, in the order of the list', async () => {
  for (const title of '甲乙丙丁戊')
    await room.place(await room.published(title), 'www公告', { pinned: '甲丙'.includes(title) });
  const ids = [];
  for await (const batch of inBatches(server.store.system, { platformId: room.sites.www.id }, 2))
    ids.push(...batch.map(({ noticeId }) => noticeId));
  expect(await room.titles()).toEqual([...'丙甲戊丁乙']);
  expect(ids).toEqual((await room.read('/www/notices')).data.content.map(({ id }) => id));
});

test('an upgrade lists the notices that were public, and makes them searchable', async () => {
  await room.published('长期');
  await room.place(await room.published('月底', { expiresOn: '2999-06-01' }), 'www公告', {
    endsOn: '2999-01-31',
  });
  await room.place(await room.published('将来', { expiresOn: '2999-06-01' }), 'www公告', {
    startsOn: '2999-01-01',
  });
  await room.step('reviewer', 'withdraw', await room.published('撤下'));
  await room.draft('草稿');
  const listed = async () =>
    (await server.rows('noticeDelivery')).sort((one, other) => one.noticeId.localeCompare(other.noticeId));
  const before = await listed();
  const columns = {
    platform: 'site_status description address colour navigation',
    platform_column: 'kind',
    notice_delivery: 'listed_at last_day',
  };
  await server.upgrade(
    ['notices-banners/020-websites'],
    ...[
      'index listing_of_platform',
      'index listing_of_column',
      'table notice_text',
      'table notice_reads',
    ].map((what) => `drop ${what}`),
    ...Object.entries(columns).flatMap(([table, names]) =>
      names.split(' ').map((name) => `alter table ${table} drop column ${name}`),
    ),
  );
  expect(await listed()).toEqual(before);
  await prepareSearch(server.store.system, signal);
  expect(await titles('正文')).toEqual(['月底', '长期']);
});
