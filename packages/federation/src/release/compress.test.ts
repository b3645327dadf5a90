import { brotliCompressSync, brotliDecompressSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { withCompressedCopies } from './compress';

const copiesOf = (path, text) => [
  [`${path}.br`, brotliCompressSync(text)],
  [`${path}.gz`, gzipSync(text)],
];

test("a build's copies are taken as they are, unless they are of another text or damaged", async () => {
  const files = new Map(['a.js', 'b.js', 'c.js'].map((path) => [path, Buffer.from('new')]));
  const ready = new Map([
    ...copiesOf('a.js', 'new'),
    ...copiesOf('b.js', 'old'),
    ['c.js.br', Buffer.from('?')],
  ]);
  const all = await withCompressedCopies(files, ready);
  expect(all.get('a.js.br')).toBe(ready.get('a.js.br'));
  for (const path of files.keys()) expect(String(brotliDecompressSync(all.get(`${path}.br`)))).toBe('new');
});
