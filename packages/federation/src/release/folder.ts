import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { isCompressedCopy } from './compress';
import type { Release } from './manifest';
import { verifyRelease } from './verify';

/** Every file below a folder, by its path with forward slashes, in a fixed order. */
export async function readFolder(folder: string): Promise<Map<string, Buffer>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files = new Map<string, Buffer>();
  for (const path of paths.sort())
    files.set(relative(folder, path).replaceAll(sep, '/'), await readFile(path));
  return files;
}

export async function writeFolder(folder: string, files: ReadonlyMap<string, Buffer>): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** With the compressed copies that a build keeps beside the files, which spare a first start seconds. */
export async function readReleaseFolder(folder: string): Promise<Release & { copies: Map<string, Buffer> }> {
  const all = [...(await readFolder(folder))];
  const part = (areCopies: boolean): Map<string, Buffer> =>
    new Map(all.filter(([path]) => isCompressedCopy(path) === areCopies));
  return { ...verifyRelease(part(false)), copies: part(true) };
}
