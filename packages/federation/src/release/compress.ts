import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants, gunzip, gzip } from 'node:zlib';

/** Browsers ask for brotli only over HTTPS and on localhost, so plain HTTP needs the gzip copy. */
export const ENCODINGS = [
  { name: 'br', suffix: '.br', decode: promisify(brotliDecompress) },
  { name: 'gzip', suffix: '.gz', decode: promisify(gunzip) },
] as const;

const COMPRESSIBLE = /\.(m?js|css|json|svg)$/;
// Brotli's best level takes seconds a megabyte.
const SLOW_ABOVE_BYTES = 2 ** 20;

type Files = ReadonlyMap<string, Buffer>;

export function isCompressedCopy(path: string): boolean {
  return ENCODINGS.some(({ suffix }) => path.endsWith(suffix));
}

/** Both copies of a file, if `ready` has them and they still hold that file. */
async function readyCopies(ready: Files, path: string, content: Buffer): Promise<Buffer[] | undefined> {
  const copies = [];
  for (const { suffix, decode } of ENCODINGS) {
    const copy = ready.get(path + suffix);
    if (!copy || !(await decode(copy).catch(() => undefined))?.equals(content)) return undefined;
    copies.push(copy);
  }
  return copies;
}

/** The files, plus a `.br` and a `.gz` copy of each text file. Those that a build has made are taken from `ready`. */
export async function withCompressedCopies(
  files: Files,
  ready: Files = new Map(),
): Promise<Map<string, Buffer>> {
  const all = new Map(files);
  // One file at a time, so that a running server keeps threads for its other work.
  for (const [path, content] of files) {
    if (!COMPRESSIBLE.test(path)) continue;
    const params = { [constants.BROTLI_PARAM_QUALITY]: content.length > SLOW_ABOVE_BYTES ? 5 : 11 };
    const copies =
      (await readyCopies(ready, path, content)) ??
      (await Promise.all([
        promisify(brotliCompress)(content, { params }),
        promisify(gzip)(content, { level: 9 }),
      ]));
    for (const [at, copy] of copies.entries()) all.set(path + String(ENCODINGS[at]?.suffix), copy);
  }
  return all;
}
