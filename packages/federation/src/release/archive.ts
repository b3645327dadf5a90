import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { InvalidRelease, quoted } from './invalid-release';
import { FILE_PATH, filesWithManifest } from './manifest';
import type { Release } from './manifest';
import { verifyRelease } from './verify';

const MB = 2 ** 20;
const MAX_UNPACKED_BYTES = 60 * MB;
const MAX_ENTRIES = 2000;

/** A gzipped tar. The same release always gives the same bytes. */
export async function writeArchive(release: Release): Promise<Buffer> {
  const tar = pack();
  const mtime = new Date(0);
  for (const [name, content] of filesWithManifest(release)) tar.entry({ name, mtime }, content);
  tar.finalize();
  return promisify(gzip)(await buffer(tar));
}

async function unpack(archive: Buffer): Promise<Map<string, Buffer>> {
  const tar = extract();
  tar.end(await promisify(gunzip)(archive, { maxOutputLength: MAX_UNPACKED_BYTES }));
  const entries = new Map<string, Buffer>();
  const seen = new Set<string>();
  let count = 0;
  for await (const entry of tar) {
    if ((count += 1) > MAX_ENTRIES) {
      throw new InvalidRelease(
        `The archive has over ${MAX_ENTRIES} files`,
        `发布包的文件数超过 ${MAX_ENTRIES}`,
        true,
      );
    }
    const { name, type } = entry.header;
    const path = name.replace(/^\.(\/|$)/, '').replace(/(?<=.)\/$/, '');
    if (!FILE_PATH.test(path) && !(path === '' && type === 'directory')) {
      throw new InvalidRelease(
        `The archive has an unsafe path: ${quoted(name)}`,
        `发布包含有不安全的路径 ${quoted(name)}`,
      );
    }
    if (type === 'directory') {
      entry.resume();
      continue;
    }
    if (type !== 'file') {
      throw new InvalidRelease(`${quoted(name)} is a ${type}, not a file`, `${quoted(name)} 不是普通文件`);
    }
    // Some file systems ignore case.
    if (seen.has(path.toLowerCase())) {
      throw new InvalidRelease(
        `The archive holds ${quoted(name)} twice`,
        `发布包中 ${quoted(name)} 出现了两次`,
      );
    }
    seen.add(path.toLowerCase());
    entries.set(path, await buffer(entry));
  }
  return entries;
}

/** Unpacks in memory and verifies, so that nothing of a bad archive reaches the disk. */
export async function readArchive(archive: Buffer): Promise<Release> {
  const entries = await unpack(archive).catch((error: unknown) => {
    if (error instanceof InvalidRelease) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') {
      const limit = `${MAX_UNPACKED_BYTES / MB} MB`;
      throw new InvalidRelease(
        `The archive unpacks to more than ${limit}`,
        `发布包解压后超过 ${limit}`,
        true,
      );
    }
    throw new InvalidRelease(
      'The file is damaged, or is not an archive made by qmc release pack',
      '文件已损坏，或不是 qmc release pack 生成的发布包',
    );
  });
  return verifyRelease(entries);
}
