import dns from 'node:dns';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { mock } from 'node:test';
import { openFiles } from '@qmc/server-kit';
import { expect, test as base } from './support/fixtures';

const MB = 2 ** 20;

/** `strictBucket(rule)` is a real bucket behind a relay, which refuses a request if `rule` gives a status and a code. */
const test = base.extend({
  async strictBucket({ seaweed }, use) {
    const relays = [];
    await use(async (rule) => {
      const refused = new Set();
      const relay = createServer((request, response) => {
        const { method, url: path, headers } = request;
        const [status, code] = rule(request) || [];
        if (code) {
          refused.add(method);
          request.resume();
          response.writeHead(status, { 'content-type': 'application/xml' });
          response.end(`<Error><Code>${code}</Code><Message>Refused</Message></Error>`);
          return;
        }
        const onward = forward({ host: '127.0.0.1', port: seaweed.port, method, path, headers }, (reply) =>
          reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
        );
        request.pipe(onward.on('error', () => response.destroy()));
      });
      relays.push(relay);
      await once(relay.listen(0, '127.0.0.1'), 'listening');
      const endpoint = `http://127.0.0.1:${relay.address().port}`;
      return { ...(await seaweed.newBucket()), endpoint, refused };
    });
    for (const relay of relays) relay.close().closeAllConnections();
  },
});

const DENIED = [403, 'AccessDenied'];
const listsUploads = ({ method, url }) => method === 'GET' && /[?&]uploads\b/.test(url);
const abortsUpload = ({ method, url }) => method === 'DELETE' && /[?&]uploadId=/.test(url);

async function keysIn(files, folder) {
  const keys = [];
  for await (const { key } of files.list(folder)) keys.push(key);
  return keys;
}

test('a key that cannot list multipart uploads starts the server a second time', async ({
  demo,
  strictBucket,
}) => {
  const bucket = await strictBucket((request) => listsUploads(request) && DENIED);
  const qmc = demo.instance({ QMC_S3_ENDPOINT: bucket.endpoint });
  await qmc.start();
  await qmc.stop();
  await qmc.start();
  expect((await fetch(`${qmc.loopback}/readyz`)).status).toBe(200);
  await qmc.stop();
  expect([...bucket.refused]).toEqual(['GET']);
});

for (const [what, rule] of Object.entries({
  'may neither list nor abort': (request) => (listsUploads(request) || abortsUpload(request)) && DENIED,
  'may not abort': (request) => abortsUpload(request) && DENIED,
  'finds no way to list': (request) => listsUploads(request) && [501, 'NotImplemented'],
}))
  test(`a key that ${what} multipart uploads deletes files and folders, and tells why an upload failed`, async ({
    scratch,
    strictBucket,
  }) => {
    const objectStore = await strictBucket(rule);
    const files = await openFiles({ dataDir: scratch, objectStore });
    for (const key of ['a/one', 'a/two', 'a/b/three']) await files.write(key, Buffer.from('text'));
    const failure = new Error('The sender went away');
    function* broken() {
      yield* [Buffer.alloc(9 * MB), Buffer.alloc(MB)];
      throw failure;
    }
    await expect(files.writeStream('a/one', broken())).rejects.toBe(failure);
    await files.remove('a/one');
    expect((await keysIn(files, 'a')).sort()).toEqual(['a/b/three', 'a/two']);
    await files.removeAll('a');
    expect(await keysIn(files, 'a')).toEqual([]);
    expect(objectStore.refused.size).toBeGreaterThan(0);
  });

test('a refusal to delete, or a failure to list uploads, is still an error', async ({
  scratch,
  strictBucket,
}) => {
  for (const [rule, reason] of [
    [({ method }) => method === 'DELETE' && DENIED, 'AccessDenied'],
    [(request) => listsUploads(request) && [500, 'InternalError'], 'InternalError'],
  ]) {
    const files = await openFiles({ dataDir: scratch, objectStore: await strictBucket(rule) });
    await expect(files.remove('a/one')).rejects.toMatchObject({ reason });
  }
});

test('a refusal of path style names the setting, or the box in the dialog', async ({
  scratch,
  siteOn,
  strictBucket,
}) => {
  const qmc = await siteOn({}).instance().start();
  // As Aliyun OSS and Tencent COS answer.
  for (const code of ['SecondLevelDomainForbidden', 'PathStyleDomainForbidden']) {
    const bucket = await strictBucket(() => [403, code]);
    await expect(openFiles({ dataDir: scratch, objectStore: bucket })).rejects.toThrow(
      'set QMC_S3_PATH_STYLE=false',
    );
    await expect(
      qmc.api('/api/systemManage/backup/updateSecondPlace', {
        bucket: { ...bucket, refused: undefined },
        passphrase: 'river stone 41',
      }),
    ).rejects.toThrow('请取消“存储桶写在路径里”');
  }
});

test('without path style, the bucket is named in the host and not in the path', async ({
  scratch,
  strictBucket,
}) => {
  const asked = [];
  const bucket = await strictBucket(({ headers, url }) => asked.push(headers.host + url) && DENIED);
  const host = `store.test:${new URL(bucket.endpoint).port}`;
  const { lookup } = dns;
  const toLoopback = mock.method(dns, 'lookup', (_name, ...rest) => lookup('127.0.0.1', ...rest));
  const objectStore = { ...bucket, endpoint: `http://${host}`, pathStyle: false };
  await expect(openFiles({ dataDir: scratch, objectStore }))
    .rejects.toThrow('access is denied')
    .finally(() => toLoopback.mock.restore());
  expect(asked).toEqual([expect.stringContaining(`${bucket.bucket}.${host}/?`)]);
});
