import { readdir } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { backupOf, modules, useServer, useSpareServers } from '@qmc/testing';
import fc from 'fast-check';
import { readArchive } from './archive-reader';
import { addJson, writeArchive } from './archive-writer';
import { FORMAT, HEADER } from './format';
import { readBackup } from './read-backup';

const server = useServer();
const spare = useSpareServers();

function inPieces(content, size = 65_536) {
  const count = Math.ceil(content.length / size);
  return Readable.from(
    Array.from({ length: count }, (_unused, at) => content.subarray(at * size, (at + 1) * size)),
  );
}

async function archiveOf(fill) {
  let content;
  await writeArchive(
    async (chunks) => void (content = await buffer(chunks)),
    async (add) => (await fill(add), { damaged: [] }),
  );
  return content;
}

async function entriesOf(content, size?) {
  const entries = [];
  await readArchive(
    inPieces(content, size),
    async ({ name, whole }) => void entries.push([name, await whole()]),
  );
  return entries;
}

const sample = () =>
  archiveOf(async (add) => {
    await addJson(add, HEADER, { some: 'header' });
    await add('files/uploads/空', 0, []);
    await add(`files/uploads/${'长'.repeat(60)}`, 1500, [Buffer.alloc(1000, 'a'), Buffer.alloc(500)]);
  });

test('an archive reads the same in pieces of any size, and gzipped', async () => {
  const content = await sample();
  const entries = await entriesOf(content);
  expect(entries.map(([, bytes]) => bytes.length)).toEqual([17, 0, 1500]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 2000 }), fc.boolean(), async (size, zipped) => {
      expect(await entriesOf(zipped ? gzipSync(content) : content, size)).toEqual(entries);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('an archive that is cut anywhere is refused', async () => {
  const content = await sample();
  for (const whole of [content, gzipSync(content)]) {
    const borders = Array.from({ length: Math.ceil(whole.length / 512) }, (_unused, at) => [at * 512]);
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), (length) =>
        expect(entriesOf(whole.subarray(0, length))).rejects.toMatchObject({ status: 422 }),
      ),
      { seed: 2, numRuns: 150, examples: [...borders, [whole.length - 1]] },
    );
  }
});

test('an altered byte is refused, unless it is in padding and changes nothing', async () => {
  const content = await sample();
  const entries = await entriesOf(content);
  await fc.assert(
    fc.asyncProperty(fc.nat(content.length - 1), fc.integer({ min: 1, max: 255 }), async (at, mask) => {
      const altered = Buffer.from(content);
      altered[at] ^= mask;
      const outcome = await entriesOf(altered).catch(({ status }) => status);
      expect([422, entries]).toContainEqual(outcome);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test('a truncated backup is refused before anything is written', async () => {
  const content = await backupOf(server);
  const target = await spare('SQLite');
  for (const length of [0, 100, content.length >> 1, content.length - 1024, content.length - 1])
    await expect(target.restore(content.subarray(0, length))).rejects.toMatchObject({ status: 422 });
  expect(await readdir(target.location.dataDir)).toEqual([]);
});

test('a right checksum does not pass off what no backup holds', async () => {
  const [[, json]] = await entriesOf(await backupOf(server));
  const header = JSON.parse(json);
  const verdict = async (change, name = 'files/uploads/a', bytes = Buffer.from('a')) => {
    const content = await archiveOf(async (add) => {
      await addJson(add, HEADER, { ...header, ...change });
      await add(name, bytes.length, [bytes]);
    });
    return readBackup({ modules }, inPieces(content)).then(
      () => 'accepted',
      ({ english }) => english,
    );
  };
  expect(await verdict({})).toBe('accepted');
  expect(await verdict({ format: FORMAT + 1 })).toContain('newer qmc');
  expect(await verdict({ tables: [{ name: 'other', columns: ['a'] }] })).toContain('damaged');
  for (const name of [
    'files/secret.key',
    'files/qmc.sqlite',
    'files/uploads/../secret.key',
    'files/backups/a.tar',
    'a',
  ])
    expect([name, await verdict({}, name)]).toEqual([name, expect.stringContaining('damaged')]);
  for (const rows of ['[[]]', '{}', '[["a",{}]]'])
    expect(await verdict({}, 'tables/store_setting/0.json.gz', gzipSync(rows))).toContain('damaged');
});

test('a file that cannot be read is not called damaged', async () => {
  const content = await sample();
  async function* failing() {
    yield content.subarray(0, 2000);
    throw new Error('The disk is gone');
  }
  await expect(readArchive(failing(), async ({ whole }) => void (await whole()))).rejects.toThrow(
    'The disk is gone',
  );
});
