import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { filesWithManifest, writeFolder } from '@qmc/federation/release';
import { archiveOf, releaseOf, tarOf, useServer } from '@qmc/testing';
import { installBundledBuilds } from './bundled-builds';

const server = useServer();
const API = '/api/systemManage/release';

const upload = (archive, client = server.admin) =>
  client.post(`${API}/publish`, archive, { 'content-type': 'application/octet-stream' });
const publish = async (version, texts) => upload(await archiveOf(releaseOf('demo', version, texts)));
const promote = (version) => server.admin.data(`${API}/promote`, { remote: 'demo', version });
const rollBack = (to) => server.admin.post(`${API}/rollback`, { remote: 'demo', to });
const live = async () =>
  (await server.admin.get('/api/user/console')).data.releases.find(({ remote }) => remote === 'demo')
    ?.version;
const file = async (version, headers) =>
  (await server.visitor.get(`/remotes/demo/${version}/remoteEntry.js`, headers)).response;

async function goLive(...versions) {
  for (const version of versions) {
    await publish(version);
    await promote(version);
  }
}

describe('publishing', () => {
  test('needs a sign-in and the permission', async () => {
    const archive = await archiveOf(releaseOf('demo', '1'));
    expect((await upload(archive, server.visitor)).status).toBe(401);
    expect(
      (await upload(archive, await server.addAccount('li', { roles: ['certification-clerk'] }))).status,
    ).toBe(403);
    expect(
      (await upload(archive, await server.addAccount('wu', { roles: ['operations'] }))).data.created,
    ).toBe(true);
  });

  test('serves the files, compressed and for good, but does not promote', async () => {
    await publish('1');
    expect(await live()).toBeUndefined();
    const plain = await file('1');
    expect([plain.body, plain.headers['cache-control']]).toEqual([
      '/* 1 */',
      'public, max-age=31536000, immutable',
    ]);
    expect(
      String(brotliDecompressSync((await file('1', { 'accept-encoding': 'gzip, br' })).rawPayload)),
    ).toBe('/* 1 */');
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
    [
      'no entry script',
      422,
      'lacks "remoteEntry.js"',
      () => archiveOf(releaseOf('demo', '2', { 'a.js': '' })),
    ],
    ['no manifest', 422, 'no manifest.json', () => tarOf(next().files)],
    ['a remote named ..', 422, 'valid "remote"', () => withManifest({ remote: '..' })],
    ['a version that is a path', 422, 'valid "version"', () => withManifest({ version: '../1' })],
    ['a version edited by hand', 422, 'not built as', () => withManifest({ version: '3' })],
    ["the shell's own name", 422, 'valid "remote"', () => archiveOf(releaseOf('shell', '2'))],
  ])('%s is refused and changes nothing', async (_name, status, cause, archive) => {
    await goLive('1');
    const state = async () => ({
      files: (await readdir(server.location.dataDir, { recursive: true })).sort(),
      tables: await Promise.all(['release', 'liveRelease', 'releaseMove'].map((table) => server.rows(table))),
      served: (await file('1')).body,
    });
    const before = await state();
    expect(await upload(await archive())).toMatchObject({ status, msgEn: expect.stringContaining(cause) });
    expect(await state()).toEqual(before);
  });
});

describe('rolling back', () => {
  test('returns to the last good release each time, keeps every file served, and is audited', async () => {
    await goLive('1', '2', '3');
    expect((await rollBack()).data).toEqual({ remote: 'demo', version: '2', previous: '3' });
    expect((await rollBack()).data.version).toBe('1');
    expect((await rollBack()).status).toBe(409);
    expect(await live()).toBe('1');
    expect((await file('3')).statusCode).toBe(200);
    expect((await server.rows('auditLog')).filter(({ action }) => action === 'rollback')).toMatchObject([
      { actorLogin: 'admin' },
      { actorLogin: 'admin' },
    ]);
  });

  test('skips a release that was rolled back from or never live, unless it is named', async () => {
    await goLive('1', '2');
    await rollBack();
    await publish('3');
    await goLive('4');
    expect((await rollBack()).data.version).toBe('1');
    expect((await rollBack('2')).data.version).toBe('2');
  });

  test('an unknown remote or version is named in the refusal', async () => {
    expect(await rollBack()).toMatchObject({ status: 404, msg: expect.stringContaining('demo') });
    await goLive('1');
    expect(await rollBack('9')).toMatchObject({ status: 404, msg: expect.stringContaining('9') });
  });
});

describe('bundled builds', () => {
  async function startWith(version, texts) {
    const folder = join(server.location.dataDir, `build-${randomBytes(4).toString('hex')}`);
    await mkdir(folder);
    await writeFolder(
      join(folder, 'shell'),
      new Map([
        ['login.html', ''],
        ['console.html', ''],
        [`assets/${version}.js`, ''],
      ]),
    );
    await writeFolder(join(folder, 'remotes/demo'), filesWithManifest(releaseOf('demo', version, texts)));
    return (await installBundledBuilds(server.store.system, folder)).heldBack;
  }

  test("an upgrade goes live while no operator has chosen, and the older shell's files stay served", async () => {
    await startWith('b1');
    await startWith('b2');
    expect(await live()).toBe('b2');
    expect((await server.visitor.get('/assets/b1.js')).status).toBe(200);
  });

  test('no restart or upgrade undoes a rollback', async () => {
    await startWith('b1');
    await startWith('b2');
    await rollBack();
    await startWith('b2');
    expect(await startWith('b3')).toEqual([{ remote: 'demo', bundled: 'b3', live: 'b1' }]);
    expect(await live()).toBe('b1');
  });

  test("no upgrade replaces a team's own release", async () => {
    await startWith('b1');
    await goLive('7');
    await startWith('b2');
    expect(await live()).toBe('7');
  });

  test('instances that start together publish and promote once', async () => {
    await Promise.all([startWith('b1'), startWith('b1'), startWith('b1')]);
    expect([(await server.rows('release')).length, (await server.rows('releaseMove')).length]).toEqual([
      1, 1,
    ]);
  });

  test('a machine that builds the same sources into other bytes still starts, on the stored build', async () => {
    await startWith('b1');
    await startWith('b1', { 'remoteEntry.js': 'other', 'other.js': '' });
    expect((await file('b1')).body).toBe('/* b1 */');
    await rm(join(server.location.dataDir, 'releases'), { recursive: true });
    await expect(startWith('b1', { 'remoteEntry.js': 'other' })).rejects.toThrow('lacks releases/demo/b1');
  });
});
