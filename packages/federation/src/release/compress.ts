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

/** The files, plus a `.br` and a `.gz` copy of each text file. */
export async function withCompressedCopies(files: ReadonlyMap<string, Buffer>): Promise<Map<string, Buffer>> {
  const all = new Map(files);
  // One file at a time, so that a running server keeps threads for its other work.
  for (const [path, content] of files) {
    if (!COMPRESSIBLE.test(path)) continue;
    const params = { [constants.BROTLI_PARAM_QUALITY]: content.length > SLOW_ABOVE_BYTES ? 5 : 11 };
    const [br, gz] = await Promise.all([
      promisify(brotliCompress)(content, { params }),
      promisify(gzip)(content, { level: 9 }),
    ]);
    all.set(`${path}.br`, br).set(`${path}.gz`, gz);
  }
  return all;
}
