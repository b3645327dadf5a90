import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { addVideo, beginUpload, MP4_START, VIDEOS } from '../../notices-banners/testing/videos';
import { expect, test } from './support/fixtures';
import { rawRequest, Wire } from './support/network';
import { ENTERPRISE_API } from './support/site';

const MB = 2 ** 20;
const hash = (content) => createHash('sha1').update(content).digest('hex');
const headersFor = async (qmc) => ({
  'Authentication-Token': await qmc.token(),
  'content-type': 'application/json',
});

test("the console's proxy passes the caller's true address, and streams files both ways", async ({
  demo,
  nginxWith,
}) => {
  const nginx = await nginxWith('nginx.conf');
  const headers = await headersFor(nginx);
  const { text } = await rawRequest(nginx.port, `${ENTERPRISE_API}/add`, {
    method: 'POST',
    localAddress: '127.0.0.7',
    headers: { ...headers, 'x-forwarded-for': '192.0.2.9' },
    body: JSON.stringify({ name: '来源地址示例公司' }),
  });
  expect(
    await demo.sql('select address from audit_log where record_id = $1', JSON.parse(text).data.id),
  ).toEqual([{ address: '127.0.0.7' }]);

  const { id } = await addVideo(nginx, '代理示例');
  const film = Buffer.concat([MP4_START, randomBytes(20 * MB)]);
  const held = () => demo.count('loose_file where kept_until is not null');
  const before = await held();
  const upload = await beginUpload(nginx, id, film.length);
  upload.write(film.subarray(0, MB));
  // An instance has begun to store it, so nginx is not waiting for the end.
  await expect.poll(held).toBeGreaterThan(before);
  const { data } = await json((await once(upload.end(film.subarray(MB)), 'response'))[0]);
  const fetchFilm = async (range = {}) =>
    Buffer.from(
      await (
        await fetch(`${nginx.loopback}${VIDEOS}/file/${data.id}`, { headers: { ...headers, ...range } })
      ).arrayBuffer(),
    );
  expect(hash(await fetchFilm())).toBe(hash(film));
  expect(await fetchFilm({ range: 'bytes=-9' })).toEqual(film.subarray(-9));

  const huge = await beginUpload(nginx, id, 50 * 1024 * MB);
  huge.on('error', () => undefined).flushHeaders();
  expect(await json((await once(huge, 'response'))[0])).toMatchObject({
    code: 413,
    msg: '提交的内容超过 2 GB 的上限',
  });
  huge.destroy();
});

test('when an answer is lost, a read goes to the other instance and a write does so only under a key', async ({
  demo,
  pair,
  nginxWith,
}) => {
  const wires = await Promise.all(pair.map(({ port }) => new Wire(port).open()));
  wires[0].loses = () => true;
  const outcomes = {};
  for (const [name, method, path, body, more] of [
    ['read', 'GET', '/healthz'],
    ['add', 'POST', `${ENTERPRISE_API}/add`, JSON.stringify({ name: '只写一次示例公司' })],
    [
      'keyed add',
      'POST',
      `${ENTERPRISE_API}/add`,
      JSON.stringify({ name: '只写一次示例工厂' }),
      { 'idempotency-key': 'one' },
    ],
    ['small file', 'PUT', `${VIDEOS}/upload/none?fileName=a.mp4`, Buffer.alloc(100)],
    ['large file', 'PUT', `${VIDEOS}/upload/none?fileName=a.mp4`, Buffer.alloc(MB)],
    ['delete', 'DELETE', '/api/no-such-route'],
  ]) {
    // A new one begins with the first instance.
    const nginx = await nginxWith('nginx.conf', wires);
    for (const wire of wires) wire.connections = 0;
    const { status, text } = await rawRequest(nginx.port, path, {
      method,
      body,
      headers: { ...(await headersFor(nginx)), connection: 'keep-alive', ...more },
    });
    outcomes[name] = [status, ...wires.map(({ connections }) => connections)];
    if (status === 503) expect(JSON.parse(text).msg).toContain('核对是否已存上');
  }
  const sentOnce = [503, 1, 0];
  expect(outcomes).toEqual({
    read: [200, 1, 1],
    add: sentOnce,
    'keyed add': [200, 1, 1],
    'small file': sentOnce,
    'large file': sentOnce,
    delete: sentOnce,
  });
  expect(await demo.count("enterprise where name like '只写一次示例%'")).toBe(2);

  // A write that has reached no instance is safe to pass on.
  wires[0].cut();
  expect(
    await (await nginxWith('nginx.conf', wires)).api(`${ENTERPRISE_API}/add`, { name: '改投示例公司' }),
  ).toMatchObject({ version: 1 });
  wires[1].cut();
});

test("the outlet's proxy serves the outlet at one rate for a visitor, a site at its host name, and nothing else", async ({
  demo,
  page,
  pair,
  nginxWith,
}) => {
  const [one] = pair;
  const wires = await Promise.all(pair.map(({ port }) => new Wire(port).open()));
  const nginx = await nginxWith('outlet.nginx.conf', wires);
  await one.api('/api/publishManage/outlet/update', { enabled: true, callsPerMinute: 60 });
  const [{ code }] = await demo.sql('select code from platform order by id');
  const site = `/outlet/sites/${code}`;
  const headers = {
    'Authentication-Token': await one.token(),
    cookie: 'secret=1',
    'x-forwarded-host': 'forged.example.com',
  };

  const { text } = await rawRequest(nginx.port, `${site}/notices?size=1`, { headers });
  const [notice] = JSON.parse(text).data.content;
  expect(wires.map(({ sent }) => sent).join()).not.toMatch(/token|cookie|forged/i);
  const failed = [];
  page.on(
    'response',
    (reply) => reply.ok() || reply.url().endsWith('/favicon.ico') || failed.push(reply.url()),
  );
  expect(notice.url).toContain(nginx.loopback);
  await page.goto(notice.url);
  await expect(page.getByRole('heading', { name: notice.title })).toBeVisible();
  expect(failed).toEqual([]);
  await page.close();

  for (const wire of wires) wire.sent = '';
  for (const path of [
    ...[
      '/',
      '/login',
      '/healthz',
      '/metrics',
      '/api/openapi.json',
      '/api/code/getVerify',
      '/api/events/socket',
    ],
    ...[
      '/assets/login.js',
      '/remotes/users-roles/1/remoteEntry.js',
      '/outlets/x',
      '/OUTLET/magazines',
      '/login?/outlet/',
    ],
    ...[
      '/outlet/../login',
      '/outlet/%2e%2e/login',
      '/outlet/.%2E/login',
      '/outlet/..%2flogin',
      '/outlet%2f../login',
    ],
    ...[
      '/outlet/..\\login',
      '/outlet/x\\..\\..\\login',
      '/outlet/%252e%252e/login',
      '/outlet/..;/login',
      '/outlet//../login',
    ],
    ...[
      '/login/../outlet/magazines',
      '/api/..%2foutlet/magazines',
      '//outlet/magazines',
      '/%6futlet/magazines',
    ],
    `${nginx.loopback}/outlet/../login`,
  ])
    expect([path, (await rawRequest(nginx.port, path, { headers })).status]).toEqual([path, 404]);
  expect((await rawRequest(nginx.port, '/api/user/login', { method: 'POST' })).status).toBe(403);
  expect((await rawRequest(nginx.port, site, { method: 'POST' })).status).toBe(403);
  const passed = [
    ...wires
      .map(({ sent }) => sent)
      .join('\n')
      .matchAll(/(\S+) HTTP\/1\.1/g),
  ].map(([, path]) => path);
  expect(passed).toContain('/outlet/host/login');
  expect(passed.filter((path) => !path.startsWith('/outlet/host/'))).toEqual([]);

  const ofHost = (path) =>
    rawRequest(nginx.port, path, { headers: { ...headers, host: `${code}.example.com` } });
  expect((await ofHost('/')).text).toContain('<title>示例协会官网</title>');
  expect((await ofHost(`/notices/${notice.id}`)).text).toContain(
    `href="https://${code}.example.com/notices/${notice.id}"`,
  );
  expect((await ofHost(encodeURI('/search?q=会费'))).text).toContain('<mark>会费</mark>');
  for (const path of ['/login', '/api/site', '/enterprise/list'])
    expect([path, (await ofHost(path)).status]).toEqual([path, 404]);
  // The console's own proxy gives that host name no more.
  const inside = await nginxWith('nginx.conf');
  for (const [path, status] of Object.entries({ '/': 200, '/login': 404, '/api/site': 404 }))
    expect([
      path,
      (await rawRequest(inside.port, path, { headers: { host: `${code}.example.com` } })).status,
    ]).toEqual([path, status]);

  for (const wire of wires) wire.connections = 0;
  const visit = async (localAddress) => (await rawRequest(nginx.port, site, { localAddress })).status;
  // An instance's minute may end once on the way.
  await expect
    .poll(async () => (await Promise.all(Array.from({ length: 61 }, () => visit('127.0.0.8')))).includes(429))
    .toBe(true);
  expect(wires.filter(({ connections }) => connections > 0)).toHaveLength(1);
  expect(await visit('127.0.0.9')).toBe(200);
  for (const wire of wires) wire.cut();
});
