import { createHash, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { openFiles } from '@qmc/server-kit';
import type { FileStore } from '@qmc/server-kit';
import { formOf } from '../support/upload-form';
import { expect, test as base } from './support/fixtures';
import { newPort, Wire } from './support/network';
import { settingsOf } from './support/seaweed';
import { ENTERPRISE_API } from './support/site';

const MB = 2 ** 20;
const hash = (content) => createHash('sha1').update(content).digest('hex');

async function listed(files: FileStore, folder: string) {
  const sizes = {};
  for await (const { key, bytes } of files.list(folder)) sizes[key] = bytes;
  return sizes;
}

function* slices(content: Buffer) {
  for (let start = 0; start < content.length; start += 70_001) yield content.subarray(start, start + 70_001);
}

for (const kind of ['folder', 'bucket']) {
  const test = base.extend<{ files: FileStore }>({
    files: async ({ scratch, seaweed }, use) =>
      use(
        await openFiles({
          dataDir: scratch,
          objectStore: kind === 'bucket' ? await seaweed.newBucket() : undefined,
        }),
      ),
  });

  test.describe(`a ${kind}`, () => {
    test('keeps, replaces, lists and removes files, and none of their neighbours', async ({ files }) => {
      const odd = 'a/b/名 单+%2F&#?.txt';
      for (const key of ['a/one', 'a/one2', odd, 'ab/other']) await files.write(key, Buffer.from('old'));
      await files.write('a/one', Buffer.from('newer'));
      await files.write('a/empty', Buffer.alloc(0));
      await files.writeStream('a/empty-stream', []);
      expect(await listed(files, 'a')).toEqual({
        'a/one': 5,
        'a/one2': 3,
        [odd]: 3,
        'a/empty': 0,
        'a/empty-stream': 0,
      });
      expect(
        [await files.read('a/one'), await files.read(odd), await files.read('a/empty')].map(String),
      ).toEqual(['newer', 'old', '']);

      await files.remove('a/one');
      await files.remove('a/one');
      for (const key of ['a/one', 'a/one2/below', 'nowhere/x'])
        expect([key, await files.has(key), await files.read(key)]).toEqual([key, false, undefined]);
      expect([await files.readStream('a/one'), await files.has('a/one2')]).toEqual([undefined, true]);
      expect(await files.has('a/b')).toBe(false);
      await files.removeAll('a');
      await files.removeAll('nowhere');
      expect([await listed(files, 'a'), await listed(files, 'ab')]).toEqual([{}, { 'ab/other': 3 }]);

      for (const key of ['../x', 'a//b', '/a', 'a\\b', ''])
        for (const verb of ['read', 'readStream', 'has', 'write', 'writeStream', 'remove', 'removeAll'])
          await expect(async () => files[verb](key, [])).rejects.toThrow('Unsafe file key');
    });

    test('takes a stream of unknown length whole or not at all, and answers ranges', async ({ files }) => {
      const content = randomBytes(20 * MB + 1);
      const failure = new Error('The sender went away');
      async function* broken() {
        yield* slices(content);
        expect([await files.has('big/file'), await listed(files, 'big')]).toEqual([false, {}]);
        throw failure;
      }
      await expect(files.writeStream('big/file', broken())).rejects.toBe(failure);
      expect(await listed(files, 'big')).toEqual({});

      await files.writeStream('big/file', slices(content));
      expect(hash(await buffer(await files.readStream('big/file')))).toBe(hash(content));
      for (const [start, end] of [
        [0, 0],
        [8 * MB - 3, 8 * MB + 3],
        [20 * MB, 20 * MB],
      ])
        expect(await buffer(await files.readStream('big/file', { start, end }))).toEqual(
          content.subarray(start, end + 1),
        );

      // As many paused videos, which must not use up the connections.
      const paused = await Promise.all(
        Array.from({ length: 60 }, () => files.readStream('big/file', { start: 0, end: MB })),
      );
      expect(await files.has('big/file')).toBe(true);
      for (const stream of paused) stream.destroy();
    });

    test('lists and removes more files than one page holds', async ({ files }) => {
      for (let batch = 0; batch < 21; batch += 1)
        await Promise.all(
          Array.from({ length: 50 }, (_, index) => files.write(`many/${batch}-${index}`, Buffer.alloc(0))),
        );
      expect(Object.keys(await listed(files, 'many'))).toHaveLength(1050);
      await files.removeAll('many');
      expect(await listed(files, 'many')).toEqual({});
    });
  });
}

base.describe('with S3', () => {
  const test = base;

  test('removing a file drops the parts of its unfinished upload', async ({ scratch, seaweed }) => {
    const files = await openFiles({ dataDir: scratch, objectStore: await seaweed.newBucket() });
    async function* interrupted() {
      // More than the store takes in ahead, so a part has been stored by now.
      yield* slices(Buffer.alloc(26 * MB));
      await files.remove('uploads/film');
    }
    await expect(files.writeStream('uploads/film', interrupted())).rejects.toMatchObject({
      // A part that was still on its way revives the upload, but not the parts before it.
      reason: expect.stringMatching(/^(NoSuchUpload|InvalidPart)$/),
    });
    expect(await files.has('uploads/film')).toBe(false);
  });

  test("each wrong setting stops the start with one line that names it, and AWS's own settings count for nothing", async ({
    seaweed,
    siteOn,
  }) => {
    const settings = settingsOf(await seaweed.newBucket());
    const decoy = await new Wire(await newPort()).open();
    const elsewhere = `http://127.0.0.1:${decoy.port}`;
    const site = siteOn({
      ...settings,
      AWS_ACCESS_KEY_ID: settings.QMC_S3_ACCESS_KEY,
      AWS_SECRET_ACCESS_KEY: settings.QMC_S3_SECRET_KEY,
      AWS_ENDPOINT_URL: elsewhere,
      AWS_EC2_METADATA_SERVICE_ENDPOINT: elsewhere,
      AWS_DEFAULTS_MODE: 'auto',
      AWS_USE_FIPS_ENDPOINT: 'true',
    });
    for (const [name, value] of [
      ['QMC_S3_ENDPOINT', `http://127.0.0.1:${await newPort()}`],
      ['QMC_S3_BUCKET', 'no-such-bucket'],
      ['QMC_S3_ACCESS_KEY', 'unknown'],
      ['QMC_S3_SECRET_KEY', 'wrong'],
      ['QMC_S3_SECRET_KEY', ''],
    ]) {
      const { code, stderr } = await site.instance({ [name]: value }).run(['serve', '--port', '0']);
      expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^qmc: .+ ${name}\\b.*\\n$`))]);
    }
    expect(await site.instance().run(['token', 'create', 'admin'])).toMatchObject({ code: 0, stderr: '' });
    expect(decoy.connections).toBe(0);
    decoy.cut();
  });

  test('while the object store is away, records work and uploads say why they do not', async ({
    demo,
    seaweed,
  }) => {
    const wire = await new Wire(seaweed.port).open();
    const qmc = await demo.instance({ QMC_S3_ENDPOINT: `http://127.0.0.1:${wire.port}` }).start();
    await qmc.token();
    wire.cut();
    const { id } = await qmc.api(`${ENTERPRISE_API}/add`, { name: '存储中断示例公司' });
    const attach = () => qmc.post(`${ENTERPRISE_API}/attach`, formOf('说明.txt', '示例', { id }));
    expect(await (await attach()).json()).toMatchObject({
      code: 503,
      msg: expect.stringContaining('文件存储暂时不可用'),
    });
    await wire.open();
    expect((await attach()).status).toBe(200);
    expect(await qmc.api(`${ENTERPRISE_API}/selectFiles`, { id })).toHaveLength(1);
    await qmc.stop();
    wire.cut();
  });
});
