import { randomBytes } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { archiveOf, registryOf, releaseOf, tarOf, useServer } from '@qmc/testing';

const server = useServer();
const { upload, publish, live, file, goLive, summary } = registryOf(server);

test('publishing needs a sign-in and the permission', async () => {
  const archive = await archiveOf(releaseOf('demo', '1'));
  expect((await upload(archive, server.visitor)).status).toBe(401);
  expect(
    (await upload(archive, await server.addAccount('li', { roles: ['certification-clerk'] }))).status,
  ).toBe(403);
  expect((await upload(archive, await server.addAccount('wu', { roles: ['operations'] }))).data.created).toBe(
    true,
  );
});

test('publishing serves the files, compressed and for good, but does not promote', async () => {
  await publish('1');
  expect(await live()).toBeUndefined();
  const plain = await file('1');
  expect([plain.body, plain.headers['cache-control']]).toEqual([
    '/* 1 */',
    'public, max-age=31536000, immutable',
  ]);
  expect(String(brotliDecompressSync((await file('1', { 'accept-encoding': 'gzip, br' })).rawPayload))).toBe(
    '/* 1 */',
  );
  expect(String(gunzipSync((await file('1', { 'accept-encoding': 'gzip, br;q=0' })).rawPayload))).toBe(
    '/* 1 */',
  );
});

test('the same content again puts back lost files', async () => {
  await publish('1');
  await rm(join(server.location.dataDir, 'releases'), { recursive: true });
  expect((await file('1')).statusCode).toBe(404);
  expect((await publish('1')).data.created).toBe(false);
  expect((await file('1')).body).toBe('/* 1 */');
});

test('of two contents that race for one version, one wins whole', async () => {
  const replies = await Promise.all(['a', 'b'].map((text) => publish('1', { 'remoteEntry.js': text })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await file('1')).body).toBe(replies[0].status === 200 ? 'a' : 'b');
  const kept = await readdir(join(server.location.dataDir, 'releases'), { recursive: true });
  expect(kept.filter((path) => path.endsWith('remoteEntry.js'))).toHaveLength(1);
});

const next = () => releaseOf('demo', '2');
const withManifest = (changes) => archiveOf({ ...next(), manifest: { ...next().manifest, ...changes } });
test.each([
  [
    'the same version with other content',
    409,
    'other content',
    () => archiveOf(releaseOf('demo', '1', { 'remoteEntry.js': 'x' })),
  ],
  ['an empty file', 422, 'damaged', () => Buffer.alloc(0)],
  ['a page', 422, 'damaged', () => Buffer.from('<html></html>')],
  ['gzipped text', 422, 'damaged', () => gzipSync('x'.repeat(2000))],
  ['half an archive', 422, 'damaged', async () => (await archiveOf(next())).subarray(0, 200)],
  ['an upload over the limit', 413, '20 MB', () => randomBytes(20 * 2 ** 20 + 1)],
  [
    'an archive that unpacks past the limit',
    413,
    '60 MB',
    () => archiveOf(next(), [['big.js', Buffer.alloc(61 * 2 ** 20)]]),
  ],
  [
    'too many files',
    413,
    '2000 files',
    () =>
      archiveOf(
        next(),
        Array.from({ length: 2000 }, (_each, i) => [`${i}.js`, '']),
      ),
  ],
  ...['../out.js', 'a/../../out.js', '/tmp/out.js', '..\\out.js', 'C:/out.js'].map((path) => [
    `the path ${path}`,
    422,
    'unsafe path',
    () => archiveOf(next(), [[path, 'x']]),
  ]),
  [
    'a symbolic link',
    422,
    'symlink',
    () => archiveOf(next(), [[{ name: 'a.js', type: 'symlink', linkname: '../../x' }]]),
  ],
  ['a file twice', 422, 'twice', () => archiveOf(next(), [['remoteEntry.js', 'x']])],
  ['an unlisted file', 422, 'not in the manifest', () => archiveOf(next(), [['extra.js', 'x']])],
  [
    'an altered file',
    422,
    'hash',
    () => archiveOf({ ...next(), files: new Map([['remoteEntry.js', Buffer.from('x')]]) }),
  ],
  ['no entry script', 422, 'lacks "remoteEntry.js"', () => archiveOf(releaseOf('demo', '2', { 'a.js': '' }))],
  ['no manifest', 422, 'no manifest.json', () => tarOf(next().files)],
  ['a remote named ..', 422, 'valid "remote"', () => withManifest({ remote: '..' })],
  ['a version that is a path', 422, 'valid "version"', () => withManifest({ version: '../1' })],
  ['a version edited by hand', 422, 'not built as', () => withManifest({ version: '3' })],
  ["the shell's own name", 422, 'valid "remote"', () => archiveOf(releaseOf('shell', '2'))],
])('%s is refused and changes nothing', async (_name, status, cause, archive) => {
  await goLive('1');
  const state = async () => ({
    files: (await readdir(server.location.dataDir, { recursive: true })).sort(),
    tables: await Promise.all(['release', 'liveRelease', 'releaseEvent'].map((table) => server.rows(table))),
    served: (await file('1')).body,
  });
  const before = await state();
  expect(await upload(await archive())).toMatchObject({ status, msgEn: expect.stringContaining(cause) });
  expect(await state()).toEqual(before);
});

test('the commit and notes are listed, are not served, and are no part of the content', async () => {
  const about = { commit: 'abcdef0', notes: '修复导出' };
  await publish('1', undefined, { about });
  expect((await publish('1', undefined, { about: { notes: 'other' } })).data.created).toBe(false);
  expect(await summary('1')).toMatchObject({ ...about, publishedBy: 'admin', bytes: 7 });
  const { json } = await server.visitor.get('/remotes/demo/1/manifest.json');
  expect([json.version, json.about]).toEqual(['1', undefined]);
});
