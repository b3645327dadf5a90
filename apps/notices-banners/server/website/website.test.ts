import { Readable } from 'node:stream';
import { today } from '@qmc/contract';
import { parseSitemap } from 'sitemap';
import { performance } from 'node:perf_hooks';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { parseRssFeed } from 'feedsmith';
import sharp from 'sharp';
import { gunzipSync } from 'node:zlib';
import { newsroomOf } from '../../testing/newsroom';

const server = useServer();
const room = newsroomOf(server);

beforeEach(() => site('update', { email: 'office@example.com' }));

const site = async (verb, values = {}) => {
  const { id, version } = await room.platforms('admin').data('detail', { id: room.sites.www.id });
  const target = ['openSite', 'closeSite'].includes(verb) ? { ids: [id] } : { id, version };
  return room.platforms('reviewer').post(verb, { ...target, ...values });
};
const get = async (address, headers?, client = server.visitor) =>
  (await client.get(address, headers)).response;
const page = (path = '', headers?) => get(`/outlet/web/www/${path}`, headers);
const menu = async () =>
  [
    ...(await page()).body
      .split('主导航')[1]
      .split('</nav>')[0]
      .matchAll(/>([^<]+)<\/a>/g),
  ].map(([, label]) => label);
const preview = (path, client = room.clients.editor) =>
  get(`/api/publishManage/platform/preview/www/${path}`, {}, client);

test('a site needs the outlet, its platform and its own switch, while staff can preview it with its files', async () => {
  const record = await room.draft('年会');
  const { id: fileId } = await room.attach(record, '附件.txt', '内容');
  await room.publish(record);
  const paths = [
    '',
    `notices/${record.id}`,
    `notices/${record.id}/files/${fileId}`,
    'feed.xml',
    'sitemap.xml',
  ];
  const statuses = async (read = page) => [
    ...new Set(await Promise.all(paths.map(async (path) => (await read(path)).statusCode))),
  ];
  expect(await statuses()).toEqual([404]);
  await site('openSite');
  expect(await statuses()).toEqual([200]);
  expect((await get('/outlet/web/www')).headers.location).toBe('./www/');
  await room.platforms('reviewer').data('disable', { ids: [room.sites.www.id] });
  expect(await statuses()).toEqual([404]);
  await room.platforms('reviewer').data('enable', { ids: [room.sites.www.id] });
  await room.outlet('admin').data('update', { enabled: false });
  expect(await statuses()).toEqual([404]);
  await site('closeSite');
  expect(await statuses(preview)).toEqual([200]);
  for (const path of paths) expect((await preview(path)).headers['cache-control']).toBe('no-store');
  expect(await statuses((path) => preview(path, server.visitor))).toEqual([401]);
  expect(await statuses()).toEqual([404]);
});

test("a platform's own host name gets its site and never the console, also once the site is closed", async () => {
  await site('update', { url: 'https://www.example.com' });
  const host = { host: 'WWW.example.com.:8080' };
  expect((await get('/login', host)).body).toBe('the login page');
  await site('openSite');
  const { id } = await room.published('年会');
  expect((await get('/', host)).body).toContain(`href="./notices/${id}"`);
  expect((await get(`/outlet/host/notices/${id}`, host)).body).toContain(
    `<link rel="canonical" href="https://www.example.com/notices/${id}"/>`,
  );
  expect((await get('/outlet/host/', { host: 'other.example.com' })).statusCode).toBe(404);
  const closed = async () => {
    for (const path of ['/login', '/api/site', '/api/openapi.json', '/healthz', '/enterprise/list'])
      expect([path, (await get(path, host, server.admin)).statusCode]).toEqual([path, 404]);
    expect((await server.admin.post('/api/qualityManage/enterprise/selectList', {}, host)).status).toBe(404);
  };
  await closed();
  await site('closeSite');
  await closed();
  expect((await get('/', host)).body).toContain('网站没有开放');
  expect((await get('/login', { host: 'console.example.com' })).body).toBe('the login page');
});

test('a site cannot take the host name by which its administrator works', async () => {
  await site('update', { url: 'https://console.example.com' });
  const open = () =>
    server.admin.post(
      '/api/publishManage/platform/openSite',
      { ids: [room.sites.www.id] },
      { host: 'console.example.com:8443' },
    );
  expect((await open()).msg).toContain('正是后台所用的域名');
  await site('update', { url: 'https://console.example.com/outlet/web/www/' });
  expect((await open()).code).toBe(0);
  expect((await get('/login', { host: 'console.example.com' })).body).toBe('the login page');
});

test('the navigation, the colour and the footer follow the settings', async () => {
  await site('update', { icpNumber: '示ICP备1号', policeNumber: '示公网安备 110102 号' });
  await site('openSite');
  expect(await menu()).toEqual(['首页', '公告', '动态', '证书查询']);
  const navigation = [
    { key: room.columns.www动态, shown: true },
    { key: '证书查询', shown: false },
  ];
  expect((await site('designSite', { colour: 'red;}', navigation })).msg).toBe('主题色应如 #0b5cad');
  await site('designSite', { colour: '#ffff00', navigation });
  expect((await site('designSite', { version: 1, colour: '#ffff00', navigation })).status).toBe(409);
  await room.columnsAs('reviewer').data('update', { id: room.columns.www动态, version: 1, name: '新闻' });
  expect(await menu()).toEqual(['首页', '新闻', '公告']);
  expect((await page('certificates')).statusCode).toBe(404);
  const { body } = await page();
  expect(body).toMatch(/--colour: #(6\w|7[0-3])\1(00);/);
  expect(body).toContain('href="https://beian.miit.gov.cn/" rel="noreferrer">示ICP备1号');
  expect(body).toContain('webSearch?code=110102"');
});

test('a single page shows its latest notice, which is no news', async () => {
  await site('openSite');
  room.columns.章程 = (
    await room.columnsAs('reviewer').add({ name: '章程', kind: 'page', platformId: room.sites.www.id })
  ).id;
  expect(await menu()).not.toContain('关于我们');
  for (const title of ['旧章程', '新章程']) {
    const record = await room.draft(title);
    await room.place(record, '章程');
    await room.publish(record);
  }
  expect(await menu()).toContain('关于我们');
  expect((await page(`columns/${room.columns.章程}`)).body.match(/.章程的正文</g)).toEqual(['新章程的正文<']);
  expect(await room.titles()).toEqual([]);
  expect((await room.read(`/www/notices?column=${room.columns.章程}`)).data).toMatchObject({
    content: [{ title: '新章程' }],
    totalElements: 1,
  });
  expect((await page('search?q=章程')).body).not.toContain('旧章程');
  const { content } = await server.admin.data('/api/publishManage/notice/selectDeliveries', {});
  expect(content.map(({ deliveries }) => deliveries[0].state)).toEqual(['showing', 'replaced']);
  expect((await page('feed.xml')).body).not.toContain('章程');
});

test('pinned notices leave room on the home page for the latest, which lead the feed', async () => {
  await site('openSite');
  for (let count = 1; count <= 6; count += 1)
    await room.place(await room.published(`置顶${count}号`), 'www公告', { pinned: true });
  await room.published('最新0号');
  expect((await page()).body.match(/\d号/g)).toEqual(['6号', '5号', '4号', '3号', '2号', '0号']);
  expect(parseRssFeed((await page('feed.xml')).body).items[0].title).toBe('最新0号');
});

test('a site opens only once visitors can reach somebody', async () => {
  await site('update', { email: null });
  expect((await site('openSite')).msg).toContain('联系电话、联系邮箱或联系地址');
});

test('a column has pages, and an address that leads nowhere gets a page that says so', async () => {
  await site('openSite');
  for (let count = 1; count <= 21; count += 1) await room.published(`第${count}号`);
  const column = `columns/${room.columns.www公告}`;
  expect((await page(column)).body).toMatch(/第21号.*第2号.*共 21 条.*href="\?page=2" rel="next"/);
  expect((await page(`${column}?page=2`)).body.match(/第\d+号/g)).toEqual(['第1号']);
  for (const path of [
    `${column}?page=3`,
    `${column}?page=0`,
    `${column}?page=x`,
    `columns/${room.columns.east公告}`,
    'notices/',
    'a/b/c',
  ])
    expect([path, await page(path)]).toMatchObject([
      path,
      {
        statusCode: 404,
        body: expect.stringContaining('回到首页'),
        headers: { 'cache-control': 'no-store' },
      },
    ]);
});

test('a page is compressed, and every cache together keeps it for 30 seconds at most', async () => {
  await site('openSite');
  const record = await room.published('年会');
  const { headers, rawPayload } = await page('', { 'accept-encoding': 'gzip, br' });
  expect(headers).toMatchObject({
    'content-encoding': 'gzip',
    vary: 'Accept-Encoding',
    'cache-control': 'public, max-age=20',
  });
  expect(gunzipSync(rawPayload).toString()).toContain('年会');
  // As another instance would, which this one does not hear of.
  await server.setAll('notice', { status: 'withdrawn' }, { id: record.id });
  expect((await page()).body).toContain('年会');
  const now = performance.now.bind(performance);
  const later = jest.spyOn(performance, 'now').mockImplementation(() => now() + 10_000);
  const aged = await page();
  later.mockRestore();
  expect(aged.body).not.toContain('年会');
});

test("outside parsers read the sitemap, and the feed with each notice's text as it was", async () => {
  await site('openSite');
  const title = '甲&乙 <b>]]>联合</b>]]>通知';
  const { id } = await room.published(title, { summary: '1 < 2 & <script>' });
  const root = 'http://localhost:80/outlet/web/www/';
  expect(await parseSitemap(Readable.from((await page('sitemap.xml')).body))).toMatchObject([
    ...['', `columns/${room.columns.www公告}`, `columns/${room.columns.www动态}`, 'certificates'].map(
      (path) => ({ url: root + path }),
    ),
    { url: `${root}notices/${id}`, lastmod: today() },
  ]);
  expect(parseRssFeed((await page('feed.xml')).body)).toMatchObject({
    title: 'www站',
    items: [
      {
        title,
        link: `${root}notices/${id}`,
        description: '<p>1 &lt; 2 &amp; &lt;script&gt;</p>',
      },
    ],
  });
});

test('a picture comes upright in the size that the page shows, and only while its notice is public', async () => {
  await site('openSite');
  const record = await room.draft('年会');
  const photo = await sharp({ create: { width: 3000, height: 2000, channels: 3, background: '#c00' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  await room.attach(record, '合影.jpg', photo, { picture: 'cover' });
  await room.save(record, {
    body: `<img src="${(await room.notices('editor').upload('addPicture', '坏.jpg', photo.subarray(0, 300), { id: record.id })).data.src}">`,
  });
  await room.publish(record);
  const [cover, damaged] = [
    ...(await page(`notices/${record.id}`)).body.matchAll(/<img[^>]* src="\.\.\/([^"]+)"/g),
  ].map(([, path]) => path);
  expect(await sharp((await page(cover)).rawPayload).metadata()).toMatchObject({
    format: 'webp',
    width: 960,
    height: 1440,
  });
  expect(await page(damaged)).toMatchObject({ statusCode: 302, headers: { location: '?' } });
  await room.step('reviewer', 'withdraw', record);
  expect((await page(cover)).statusCode).toBe(404);
});

test("visitors' reads are counted, from the cache too, but not those of crawlers or of a preview", async () => {
  await site('openSite');
  const { id } = await room.published('年会');
  for (let count = 0; count < 3; count += 1) await page(`notices/${id}`);
  await room.read(`/www/notices/${id}/page`);
  await page(`notices/${id}`, { 'user-agent': 'Baiduspider' });
  await preview(`notices/${id}`);
  await server.restart();
  const { content } = await server.admin.data('/api/publishManage/notice/selectDeliveries', { noticeId: id });
  expect(content[0].deliveries).toMatchObject([
    { reads: 4, address: `http://localhost:80/outlet/web/www/notices/${id}` },
  ]);
});

test('a cached page counts towards the rate', async () => {
  await site('openSite');
  await room.outlet('admin').data('update', { callsPerMinute: 10 });
  await room.setClock('2030-03-01T08:00');
  // Over a socket, as only then does the cache answer before Fastify.
  const address = `${await server.listen()}/outlet/web/www/`;
  const replies = [];
  for (let count = 0; count < 11; count += 1) replies.push(await fetch(address));
  expect(replies.map(({ status }) => status)).toEqual([...Array(10).fill(200), 429]);
  expect([replies[0], replies[1]].map(({ headers }) => headers.has('x-request-id'))).toEqual([true, false]);
  expect(await replies[1].text()).toBe(await replies[0].text());
});
