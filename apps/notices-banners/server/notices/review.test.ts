import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { newsroomOf } from '../../testing/newsroom';

const server = useServer();
const room = newsroomOf(server);
const { notices, step, save, draft, published, state, now, titles, history } = room;

const bells = async (login) => {
  const { id } = (await server.rows('account')).find((each) => each.login === login);
  return (await server.rows('notification'))
    .filter(({ accountId, address }) => accountId === id && address.startsWith('/notice/'))
    .map(({ title }) => title);
};

test('a draft is reviewed, rejected, corrected, published, withdrawn and published again', async () => {
  const record = await draft('年会');
  const seen = [];
  for (const [login, verb, more] of [
    ['editor', 'submit'],
    ['reviewer', 'reject', { reason: '缺日期' }],
    ['editor', 'submit'],
    ['editor', 'recall'],
    ['editor', 'submit'],
    ['reviewer', 'publish'],
    ['reviewer', 'withdraw'],
    ['editor', 'submit'],
    ['reviewer', 'publish'],
  ]) {
    expect((await step(login, verb, record, more)).code).toBe(0);
    seen.push(`${await state(record)} ${(await titles()).length}`);
  }
  expect(seen).toEqual([
    'unpublished reviewing 0',
    'unpublished rejected 0',
    'unpublished reviewing 0',
    'unpublished draft 0',
    'unpublished reviewing 0',
    'published final 1',
    'withdrawn final 0',
    'withdrawn reviewing 0',
    'published final 1',
  ]);
  expect((await bells('editor')).sort()).toEqual(
    ['已发布', '已发布', '已撤下', '被驳回'].map((news) => `通知“年会”${news}`).sort(),
  );
  expect(await bells('reviewer')).toEqual(Array(4).fill('通知“年会”等待审核'));
});

test('an editor cannot publish, reject or withdraw, nor move a notice that has gone to review', async () => {
  const record = await draft('年会');
  await step('editor', 'submit', record);
  for (const verb of ['publish', 'reject', 'withdraw'])
    expect((await step('editor', verb, record, verb === 'publish' ? {} : { reason: '原因' })).status).toBe(
      403,
    );
  expect((await room.place(record, 'east公告', {}, 'editor')).status).toBe(403);
  await room.publish(record);
  expect((await room.place(record, 'east公告', {}, 'editor')).status).toBe(403);
  expect(await titles('east')).toEqual([]);
});

test('a reviewer acts, and is told, only within their data scope', async () => {
  await server.addUnit('far');
  const permissions = ['notice:view', 'notice:update', 'notice:publish'];
  await server.addRole('local', { scope: 'unit', permissions });
  await server.addRole('reader', { permissions: ['notice:view'] });
  room.clients.far = await server.addAccount('far', { roles: ['local'], unitId: 'far' });
  room.clients.reader = await server.addAccount('reader', { roles: ['local', 'reader'], unitId: 'far' });
  const record = await draft('年会');
  const { id } = record;
  for (const [login, status] of [
    ['far', 404],
    ['reader', 403],
  ]) {
    const replies = [
      await save(record, { body: '<p>改</p>' }, login),
      await room.place(record, 'east公告', {}, login),
      await notices(login).upload('attach', 'a.txt', 'a', { id }),
      await step(login, 'publish', record),
    ];
    expect(replies.map((reply) => reply.status)).toEqual(Array(4).fill(status));
  }
  expect((await room.clients.far.get(notices('far').url(`preview/${id}`))).status).toBe(404);
  expect((await notices('far').post('draft', { id })).status).toBe(404);
  for (const query of [{}, { platformId: room.sites.www.id }, { state: 'unpublished' }])
    expect(await notices('far').data('selectDeliveries', query)).toEqual({ content: [], totalElements: 0 });
  await step('editor', 'submit', record);
  expect([await bells('far'), await bells('reader')]).toEqual([[], []]);
});

test('what is under review cannot change by any route', async () => {
  const record = await draft('年会');
  const file = await room.attach(record, '回执.txt', '回执');
  await step('editor', 'submit', record);
  const { id, version, allowed } = (await now(record)).notice;
  const api = notices('admin');
  const replies = [
    await save(record, { body: '<p>偷换</p>' }),
    await api.post('update', { id, version, title: '偷换' }),
    await api.post('updateMany', { records: [{ id, version }], values: { source: '偷换' } }),
    await api.upload('attach', '另一个.txt', '偷换', { id }),
    await api.post('detach', { fileId: file.id }),
    await api.post('delete', { ids: [id] }),
  ];
  expect(replies.map(({ msg }) => msg)).toEqual(Array(6).fill('通知“年会”正在审核，请先取消送审'));
  expect(allowed).toEqual({ update: false, delete: false });
  expect(await room.storedFiles()).toEqual([file.id]);
});

test('a notice that nobody could read is neither submitted nor published, and the message says what it lacks', async () => {
  const blank = await notices('editor').add({ title: '（无标题）' });
  await save(blank, { body: '<p> </p><p></p>' });
  expect((await step('editor', 'submit', blank)).msg).toBe(
    '通知“（无标题）”还没有标题，还没有正文，还没有选择投放平台',
  );
  const stale = await draft('旧闻', { expiresOn: '2020-01-01' });
  expect((await step('reviewer', 'publish', stale)).msg).toMatch(/^通知“旧闻”的有效期在 .+ 之前结束$/);
  const ended = await draft('已结束');
  await room.place(ended, 'www公告', { endsOn: '2020-01-01' });
  expect((await step('reviewer', 'publish', ended)).msg).toContain('的投放都在');
});

test('nobody publishes a text that changed after they read it, and a batch is all or none', async () => {
  const [first, second] = [await draft('甲'), await draft('乙')];
  await save(second, { body: '<p>一稿</p>' });
  const versionOf = ({ notice: { id, version } }) => ({ id, version });
  const records = [versionOf(await now(first)), versionOf(await now(second))];
  await save(second, { body: '<p>二稿</p>' });
  expect((await notices('reviewer').post('publish', { records })).msg).toContain(
    '通知“乙”刚被示例editor修改',
  );
  expect(await titles()).toEqual([]);
});

test('a save never overwrites what it has not seen, and repeating one is harmless', async () => {
  const record = await draft('年会');
  const { revision } = await now(record);
  const mine = { id: record.id, revision, body: '<p>我的</p>' };
  const saved = await notices('editor').data('save', mine);
  expect((await notices('editor').data('save', mine)).revision).toBe(saved.revision);
  const theirs = await notices('reviewer').post('save', { ...mine, body: '<p>别人的</p>' });
  expect([theirs.status, theirs.data.reason]).toEqual([409, 'stale']);

  await notices('reviewer').data('update', { id: record.id, version: saved.notice.version, title: '改名' });
  expect(
    (await notices('editor').post('save', { ...mine, revision: saved.revision, title: '年会' })).status,
  ).toBe(409);
  expect(await now(record)).toMatchObject({ body: '<p>我的</p>', notice: { title: '改名' } });
});

test('the history has one line for a stretch of writing, and one for each change of hands', async () => {
  const record = await notices('editor').add({ title: '年会' });
  for (const [text, login] of [['一'], ['二'], ['三'], ['四', 'reviewer']])
    await save(record, { body: `<p>${text}</p>` }, login);
  expect((await history(record)).map(({ actorName, actionLabel }) => `${actorName} ${actionLabel}`)).toEqual([
    '示例editor 新增',
    '示例editor 编辑',
    '示例reviewer 编辑',
  ]);
  expect((await notices('editor').data('history', { id: record.id })).totalElements).toBe(3);
});

test('a published notice is deleted only once withdrawn, and comes back withdrawn', async () => {
  const record = await published('年会');
  const ids = [record.id];
  expect((await notices('editor').post('delete', { ids })).msg).toBe('通知“年会”已发布，请先撤下再删除');
  await step('reviewer', 'withdraw', record);
  await notices('editor').data('delete', { ids });
  await notices('editor').data('restore', { ids });
  expect([await state(record), await titles()]).toEqual(['withdrawn final', []]);
});

test('a body past the limit is refused by name', async () => {
  const record = await draft('名单');
  expect((await save(record, { body: '名'.repeat(300_000) })).code).toBe(0);
  for (const [body, message] of [
    ['名'.repeat(300_001), '最多 30 万个字符'],
    ['<b>'.repeat(100_000), '嵌套超过 100 层'],
    ['<p>文<img>'.repeat(2001), '链接和图片超过 2000 个'],
  ])
    expect((await save(record, { body })).msg).toContain(message);
  expect((await save(record, { body: '<p>文<br><img>'.repeat(2000) })).code).toBe(0);
});
