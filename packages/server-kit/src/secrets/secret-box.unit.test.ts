import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { secretBox } from './secret-box';

const KEY = 'k'.repeat(32);
let folder;
beforeEach(async () => (folder = await mkdtemp(join(tmpdir(), 'qmc-test-'))));
afterEach(() => rm(folder, { recursive: true }));

test('any text comes back, but only for its purpose and with its key', async () => {
  const [box, other] = [secretBox(folder, KEY), secretBox(folder, `${KEY}2`)];
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (text) => {
      const sealed = await box.seal('a', text);
      expect(await box.seal('a', text)).not.toBe(sealed);
      expect([
        await box.open('a', sealed),
        await box.open('b', sealed),
        await other.open('a', sealed),
      ]).toEqual([text, undefined, undefined]);
    }),
    { seed: 3 },
  );
  expect(await readdir(folder)).toEqual([]);
});

test('a value that was altered or cut short does not open', async () => {
  const box = secretBox(folder, KEY);
  const sealed = await box.seal('a', 'twelve bytes');
  // Not the last character, most of whose bits are padding.
  for (let at = 0; at < sealed.length - 1; at += 1) {
    const altered = sealed.slice(0, at) + (sealed[at] === 'A' ? 'B' : 'A') + sealed.slice(at + 1);
    expect([await box.open('a', altered), await box.open('a', sealed.slice(0, at))]).toEqual([
      undefined,
      undefined,
    ]);
  }
});

test('servers that start at once agree on one private key file, which can move into QMC_SECRET_KEY', async () => {
  const sealed = await Promise.all([1, 2, 3, 4].map(() => secretBox(folder, undefined).seal('a', 'text')));
  const file = join(folder, 'secret.key');
  expect([await readdir(folder), (await stat(file)).mode & 0o777]).toEqual([['secret.key'], 0o600]);
  expect(await secretBox(folder, KEY).open('a', sealed[0])).toBe('text');
  const key = (await readFile(file, 'utf8')).trim();
  await rm(file);
  for (const each of sealed) expect(await secretBox(folder, key).open('a', each)).toBe('text');
});

test('a short key and an emptied key file are refused by name', async () => {
  expect(() => secretBox(folder, 'short')).toThrow('QMC_SECRET_KEY needs at least 32');
  await writeFile(join(folder, 'secret.key'), '');
  await expect(secretBox(folder, undefined).seal('a', 'text')).rejects.toThrow(/secret.key .* damaged/);
});
