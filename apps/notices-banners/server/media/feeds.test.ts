import { describe, expect, test } from '@jest/globals';
import { joinIds, today } from '@qmc/contract';
import { writeOutlet } from '@qmc/outlet';
import { DAY } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';
import { mp4, PDF, PNG, useMedia } from '../../testing/media';

const server = useServer();
const media = useMedia(server);
const { api, outlet } = media;
const BASE = 'https://qmc.example.com/outlet/sites/www';
const day = (offset) => today(new Date(Date.now() + offset * DAY));

async function addLink(values?, name = '示例网') {
  const link = await api('friendLink').add({ name, url: `https://example.org/${name}` });
  await api('friendLink').upload('attach', '标.png', PNG, { id: link.id, picture: 'logo' });
  const placed = await api('linkPlacement').add({ platformId: media.www, linkId: link.id, ...values });
  return { id: link.id, placedId: placed.id };
}

describe.each([
  ['banner', ['picture']],
  ['video', ['file', 'cover']],
  ['download', ['file']],
])('a %s', (type, files) => {
  async function reach(id, site = 'www') {
    const { response } = await outlet(`${site}/${type}s`);
    const replies = [];
    for (const file of files)
      for (const method of ['GET', 'HEAD'])
        replies.push(
          await server.app.inject({ method, url: `/outlet/sites/${site}/${type}s/${id}/${file}` }),
        );
    return [
      ...new Set([response.body.includes(id) ? 200 : 404, ...replies.map(({ statusCode }) => statusCode)]),
    ];
  }

  test('and its files are public only while it is published, within its dates, on its platform', async () => {
    const id = await media.addWithFile(type);
    if (type === 'video') await api(type).upload('attach', '封.png', PNG, { id, picture: 'cover' });
    const run = (verb) => () => api(type).data(verb, { ids: [id] });
    const dates = (startsOn, endsOn) => () => server.setAll(type, { startsOn, endsOn });
    const site = (verb) => () => api('platform').data(verb, { ids: [media.www] });
    const steps = [
      ['a draft', () => undefined, 404],
      ['published', run('publish'), 200],
      ['withdrawn', run('withdraw'), 404],
      ['published again', run('publish'), 200],
      ['deleted', run('delete'), 404],
      ['restored', run('restore'), 200],
      ['from tomorrow', dates(day(1), null), 404],
      ['until yesterday', dates(null, day(-1)), 404],
      ['today alone', dates(day(0), day(0)), 200],
      ['its platform disabled', site('disable'), 404],
      ['its platform enabled', site('enable'), 200],
      ['the outlet off', () => server.write(({ db }) => writeOutlet(db, { enabled: false })), 404],
    ];
    for (const [what, act, status] of steps) {
      await act();
      expect([what, await reach(id), await reach(id, 'east')]).toEqual([what, [status], [404]]);
    }
  });

  test('keeps its attachments to itself', async () => {
    const id = await media.addPublished(type);
    const { data } = await api(type).upload('attach', '内部.pdf', Buffer.from('%PDF-internal'), { id });
    expect((await outlet(`www/${type}s`)).response.body).not.toContain('内部');
    expect((await outlet(`www/${type}s/${data.id}/${files[0]}`)).status).toBe(404);
    for (const file of files)
      expect((await outlet(`www/${type}s/${id}/${file}`)).response.body).not.toContain('internal');
  });
});

test('a link and its logo are public only while it is enabled, and placed on the platform for today', async () => {
  const { id, placedId } = await addLink();
  const reach = async (site) => [
    (await outlet(`${site}/links`)).data.length,
    (await outlet(`${site}/links/${id}/logo`)).status,
  ];
  for (const [what, act, shown] of [
    ['placed', () => undefined, true],
    ['disabled', () => api('friendLink').data('disable', { ids: [id] }), false],
    ['enabled', () => api('friendLink').data('enable', { ids: [id] }), true],
    ['taken off', () => api('linkPlacement').data('delete', { ids: [placedId] }), false],
    [
      'placed again',
      () => api('linkPlacement').data('place', { platformId: media.www, linkIds: [id] }),
      true,
    ],
    ['ended', () => server.setAll('linkPlacement', { endsOn: day(-1) }), false],
  ]) {
    await act();
    expect([what, await reach('www'), await reach('east')]).toEqual([
      what,
      shown ? [1, 200] : [0, 404],
      [0, 404],
    ]);
  }
});

test('the feeds hold their documented fields, with whole addresses, and no others', async () => {
  const home = await media.addPublished('banner', { title: '<b>首页</b>', url: 'example.com/a' });
  const detail = await media.addPublished('banner', { place: 'detail' });
  expect((await outlet('www/banners')).data).toEqual({
    home: [
      {
        id: home,
        title: '<b>首页</b>',
        url: 'https://example.com/a',
        pictureUrl: `${BASE}/banners/${home}/picture`,
      },
    ],
    detail: [{ id: detail, title: '示例', url: null, pictureUrl: `${BASE}/banners/${detail}/picture` }],
  });

  const [plain, aliased] = [await addLink({}, 'a'), await addLink({ alias: '别名' }, 'b')];
  await server.setAll('friendLink', { name: '改名后', remark: '内部' });
  const link = ({ id }, name, path) => ({
    id,
    name,
    url: `https://example.org/${path}`,
    category: null,
    logoUrl: `${BASE}/links/${id}/logo`,
  });
  expect((await outlet('www/links')).data).toEqual([link(plain, '改名后', 'a'), link(aliased, '别名', 'b')]);

  const item = { title: '示例', category: '培训', summary: '简介' };
  const video = await media.addPublished('video', item);
  expect((await outlet('www/videos')).data.content).toEqual([
    {
      ...item,
      id: video,
      bytes: 5000,
      mediaType: 'video/mp4',
      fileUrl: `${BASE}/videos/${video}/file`,
      coverUrl: null,
    },
  ]);
  const id = await media.addPublished('download', item);
  expect((await outlet('www/downloads')).data.content).toEqual([
    {
      ...item,
      id,
      bytes: PDF.length,
      fileName: '表.pdf',
      fileUrl: `${BASE}/downloads/${id}/file`,
      downloadCount: 0,
    },
  ]);
});

test('videos are paged, by their number and then the newest first, on each of their platforms', async () => {
  const platformIds = joinIds([media.www, media.east]);
  for (const values of [
    { title: '旧' },
    { title: '二', position: 2, category: '培训' },
    { title: '一', position: 1 },
    { title: '新' },
  ])
    await media.addPublished('video', { ...values, platformIds });
  const titles = async (path) => {
    const { content, totalElements } = (await outlet(path)).data;
    return [content.map(({ title }) => title).join(''), totalElements];
  };
  expect(await titles('east/videos')).toEqual(['一二新旧', 4]);
  expect(await titles('www/videos?page=1&size=3')).toEqual(['旧', 4]);
  expect(await titles(`www/videos?category=${encodeURIComponent('培训')}`)).toEqual(['二', 1]);
  for (const query of ['page=-1', 'page=1.5', 'size=201', 'size=x', 'size=1&size=2'])
    expect([query, (await outlet(`www/videos?${query}`)).status]).toEqual([query, 422]);
});

test('a video is served by range', async () => {
  const path = `www/videos/${await media.addPublished('video')}/file`;
  const { headers } = (await outlet(path)).response;
  expect(headers).toMatchObject({
    'content-type': 'video/mp4',
    'accept-ranges': 'bytes',
    'cache-control': expect.stringMatching(/^public/),
  });
  for (const [asked, status, from, to] of [
    [{ range: 'bytes=100-199' }, 206, 100, 199],
    [{ range: 'bytes=4000-' }, 206, 4000, 4999],
    [{ range: 'bytes=4990-9999' }, 206, 4990, 4999],
    [{ range: 'bytes=-10' }, 206, 4990, 4999],
    [{ range: 'bytes=-9999' }, 206, 0, 4999],
    [{ range: 'bytes=7-7', 'if-range': headers.etag }, 206, 7, 7],
    [{ range: 'bytes=7-7', 'if-range': '"replaced"' }, 200, 0, 4999],
    [{ range: 'bytes=0-1,50-51' }, 200, 0, 4999],
    [{ range: 'seconds=1-2' }, 200, 0, 4999],
    [{ range: 'bytes=x' }, 200, 0, 4999],
  ]) {
    const { response } = await outlet(path, asked);
    expect([
      asked,
      response.statusCode,
      response.headers['content-range'],
      Number(response.headers['content-length']),
    ]).toEqual([asked, status, status === 206 ? `bytes ${from}-${to}/5000` : undefined, to - from + 1]);
    expect(response.rawPayload.equals(mp4().subarray(from, to + 1))).toBe(true);
  }
  expect((await outlet(path, { range: 'bytes=5000-' })).response).toMatchObject({
    statusCode: 416,
    headers: { 'content-range': 'bytes */5000' },
  });
  expect((await outlet(path, { 'if-none-match': headers.etag })).response).toMatchObject({
    statusCode: 304,
    body: '',
  });
  const head = (await server.visitor.send('HEAD', `/outlet/sites/${path}`)).response;
  expect([Number(head.headers['content-length']), head.body]).toEqual([5000, '']);
});

test('a download is counted once however it is fetched, and the count is no edit', async () => {
  const id = await media.addPublished('download');
  const downloads = api('download');
  const path = `www/downloads/${id}/file`;
  const before = [await downloads.data('detail', { id }), await downloads.data('history', { id })];

  const [{ response }] = await Promise.all([outlet(path), outlet(path), outlet(path)]);
  expect([response.rawPayload, response.headers['cache-control']]).toEqual([PDF, 'no-store']);
  expect(decodeURIComponent(response.headers['content-disposition'])).toMatch(
    /^attachment;.*UTF-8''表\.pdf$/,
  );
  for (const range of ['0-0', '0-1', '0-5', '6-9', '10-', '999-'])
    await outlet(path, { range: `bytes=${range}` });
  await outlet(path, { 'if-none-match': response.headers.etag });
  await server.visitor.send('HEAD', `/outlet/sites/${path}`);
  expect((await server.admin.get(downloads.url(`file/${(await media.storedFiles())[0]}`))).status).toBe(200);

  expect([await downloads.data('detail', { id }), await downloads.data('history', { id })]).toEqual([
    { ...before[0], downloadCount: 4 },
    before[1],
  ]);
  await downloads.data('update', { id, version: before[0].version, title: '改名' });
  expect((await outlet('www/downloads')).data.content).toMatchObject([{ title: '改名', downloadCount: 4 }]);
});
