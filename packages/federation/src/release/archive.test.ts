import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { releaseOf, tarOf } from '@qmc/testing';
import fc from 'fast-check';
import { filesWithManifest, InvalidRelease, readArchive, writeArchive } from '.';

const release = releaseOf('demo', '1.0.0', { 'remoteEntry.js': 'entry', 'img/a.svg': '<svg/>' });

test('a release always gives the same archive, which reads back whole', async () => {
  const archive = await writeArchive(release);
  expect(await writeArchive(release)).toEqual(archive);
  expect(await readArchive(archive)).toEqual(release);
});

test('an archive that was unpacked and packed again by tar reads the same', async () => {
  const folders = ['./', './img/'].map((name) => [{ name, type: 'directory' }]);
  const files = [...filesWithManifest(release)].reverse().map(([path, content]) => [`./${path}`, content]);
  expect(await readArchive(await tarOf([...folders, ...files]))).toEqual(release);
});

test('damage anywhere is refused with a reason, or changes no file', async () => {
  const tar = gunzipSync(await writeArchive(release));
  await fc.assert(
    fc.asyncProperty(fc.nat(tar.length - 1), fc.nat(255), fc.boolean(), async (place, byte, cut) => {
      const damaged = cut ? tar.subarray(0, place) : Buffer.from(tar).fill(byte, place, place + 1);
      const outcome = await readArchive(gzipSync(damaged)).catch((error) => error);
      if (!(outcome instanceof InvalidRelease)) expect(outcome.files).toEqual(release.files);
    }),
    { seed: 5, numRuns: 400 },
  );
});
