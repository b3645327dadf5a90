import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { newsroomOf, PNG } from '../../testing/newsroom';

const server = useServer();
const room = newsroomOf(server);
const { step, save, draft, publish, published, read, attach, outlet } = room;

async function withFile(title) {
  const record = await draft(title);
  const { id: fileId } = await attach(record, '附件.txt', title);
  const paths = (code = 'www') =>
    ['', '/page', `/files/${fileId}`].map((end) => `/${code}/notices/${record.id}${end}`);
  const statuses = (code?) => Promise.all(paths(code).map(async (path) => (await read(path)).status));
  return { ...record, fileId, paths, statuses };
}

test('a notice, its page and its files are reachable only while it shows on that platform', async () => {
  const record = await withFile('年会');
  const other = await published('别的');
  const [open, closed] = [Array(3).fill(200), Array(3).fill(404)];
  expect(await record.statuses()).toEqual(closed);
  expect((await read(`/www/notices/${other.id}/files/${record.fileId}`)).status).toBe(404);
  await step('editor', 'submit', record);
  expect(await record.statuses()).toEqual(closed);
  await publish(record);
  expect([await record.statuses(), await record.statuses('east'), await record.statuses('none')]).toEqual([
    open,
    closed,
    closed,
  ]);

  const ids = [room.sites.www.id];
  for (const [close, reopen] of [
    [() => room.place(record, 'www公告', { startsOn: '2999-01-01' }), () => room.place(record, 'www公告')],
    [() => room.place(record, 'www公告', { endsOn: '2020-01-01' }), () => room.place(record, 'www公告')],
    [
      () => room.platforms('reviewer').data('disable', { ids }),
      () => room.platforms('reviewer').data('enable', { ids }),
    ],
    [
      () => outlet('admin').data('update', { enabled: false }),
      () => outlet('admin').data('update', { enabled: true }),
    ],
    [() => step('reviewer', 'withdraw', record), () => publish(record)],
  ]) {
    await close();
    expect(await record.statuses()).toEqual(closed);
    expect((await read('/www/notices')).response.body).not.toContain('年会');
    expect((await read(record.paths()[1])).response.body).toContain('<h1>这条通知不存在，或已不再公开</h1>');
    await reopen();
    expect(await record.statuses()).toEqual(open);
  }
});

test("replies are cacheable, set no cookie, and are readable from the platform's address alone", async () => {
  const record = await publish(await withFile('年会'));
  for (const path of ['/www', '/www/notices?from=chat', ...record.paths()]) {
    const { headers } = (
      await server.visitor.get(`/outlet/sites${path}`, { origin: 'https://other.example' })
    ).response;
    expect(headers).toMatchObject({
      'cache-control': 'public, max-age=30',
      'access-control-allow-origin': 'https://www.example.com',
      'cross-origin-resource-policy': 'cross-origin',
    });
    expect(Object.keys(headers).filter((name) => /cookie|credentials/.test(name))).toEqual([]);
  }
  expect((await read('/www/notices/none')).response.headers['cache-control']).toBe('no-store');
  expect((await server.visitor.post('/outlet/sites/www/notices')).status).toBe(404);
});

test('a signed-in reader gets no more than a visitor does', async () => {
  const { paths } = await withFile('草稿');
  for (const path of paths()) expect((await server.admin.get(`/outlet/sites${path}`)).status).toBe(404);
});

test('only an administrator turns the outlet on, and the log says so', async () => {
  await server.write(({ db }) => db.deleteFrom('storeSetting').where('name', '=', 'outlet').execute());
  expect((await read('/www')).msg).toBe('对外接口没有开启');
  expect((await outlet('reviewer').post('update', { enabled: true })).status).toBe(403);
  await outlet('admin').data('update', { enabled: true, address: 'info.example.com/qmc/' });
  const record = await published('年会');
  expect((await read('/WWW/notices')).data.content[0].url).toBe(
    `https://info.example.com/qmc/outlet/sites/www/notices/${record.id}/page`,
  );
  expect((await server.rows('auditLog')).map(({ summary }) => summary)).toContain('开启对外接口');
  for (const address of ['javascript:alert(1)', 'https://example.com/?a'])
    expect((await outlet('admin').post('update', { address })).status).toBe(422);
});

test('a visitor past the rate is told how long to wait, and others are not held up', async () => {
  // Its count of calls is in memory.
  await server.restart();
  await room.setClock('2030-03-01T08:00');
  await outlet('admin').data('update', { callsPerMinute: 10 });
  const get = (address) => server.browser(address).get('/outlet/sites/www');
  const statuses = [];
  for (let count = 0; count < 11; count += 1) statuses.push((await get('192.0.2.1')).status);
  expect(statuses).toEqual([...Array(10).fill(200), 429]);
  expect((await get('192.0.2.1')).response.headers['retry-after']).toBe('60');
  expect((await get('192.0.2.2')).status).toBe(200);
  await room.setClock('2030-03-01T08:01');
  expect((await get('192.0.2.1')).status).toBe(200);
});

test('a platform shows its logo and columns in order, and neither its remark nor its attachments', async () => {
  const { id } = room.sites.www;
  const api = room.platforms('reviewer');
  await api.data('update', {
    id,
    version: 1,
    remark: '内部备注',
    contact: '内部联系人',
    icpNumber: '示ICP备1号',
  });
  await room.columnsAs('reviewer').data('update', { id: room.columns.www动态, version: 1, position: 1 });
  await api.upload('attach', '标志.png', PNG, { id, picture: 'logo' });
  const contract = (await api.upload('attach', '合同.png', PNG, { id })).data;
  const { data, response } = await read('/www');
  expect(data).toMatchObject({
    name: 'www站',
    icpNumber: '示ICP备1号',
    columns: [{ name: '动态' }, { name: '公告' }],
  });
  expect(response.body).not.toContain('内部');
  expect((await read(data.logoUrl)).response.rawPayload).toEqual(PNG);
  expect((await read(`/www/logo/${contract.id}`)).status).toBe(404);
});

test('pages are counted from 0, and a faulty one is refused by name', async () => {
  for (const title of ['甲', '乙', '丙']) await published(title);
  expect((await read('/www/notices?size=2&page=1')).data).toMatchObject({
    content: [{ title: '甲' }],
    totalElements: 3,
  });
  for (const query of ['size=0', 'size=201', 'size=1.5', 'size=x', 'size=1&size=2'])
    expect((await read(`/www/notices?${query}`)).msg).toBe('size 应为 1 到 200 的整数');
});

test("every text on the page stays text, and the page's policy lets no script run", async () => {
  const markup = '"><script>alert(1)</script>';
  await room
    .platforms('reviewer')
    .data('update', { id: room.sites.www.id, version: 1, name: markup, icpNumber: markup });
  await room.columnsAs('reviewer').data('update', { id: room.columns.www公告, version: 1, name: markup });
  const record = await draft(markup, { number: markup, source: markup, summary: markup });
  await attach(record, '<img src=x onerror=alert(1)>.txt', '文');
  await save(record, { body: `<p onclick="alert(1)">正文</p>${markup}` });
  await publish(record);
  const { body, headers } = (await read(`/www/notices/${record.id}/page`)).response;
  expect(body).not.toMatch(/<script|<img|onclick/);
  expect(body.match(/&lt;script&gt;/g)).toHaveLength(11);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';(?!.*script-src)/);
});
