import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>;

export interface StoredFile {
  key: string;
  bytes: number;
}

/** Stored files by key, such as `releases/x/y.js`. A folder or a bucket stands behind it. */
export interface FileStore {
  /** Undefined for a bucket. */
  folder?: string;
  read(key: string): Promise<Buffer | undefined>;
  /** The caller reads the stream to its end, or destroys it. */
  readStream(key: string, range?: ByteRange): Promise<Readable | undefined>;
  has(key: string): Promise<boolean>;
  /** Every whole file whose key starts with `folder/`, in no set order. */
  list(folder: string): AsyncIterable<StoredFile>;
  /** Durable when it resolves. A reader sees the whole file or none. */
  write(key: string, content: Buffer): Promise<void>;
  /** As `write`, for a new key and a length that is not known. If `chunks` throws, nothing is kept. */
  writeStream(key: string, chunks: Chunks): Promise<void>;
  /** Also removes what a killed `writeStream` has left of the file. */
  remove(key: string): Promise<void>;
  /** Removes every file whose key starts with `folder/`. */
  removeAll(folder: string): Promise<void>;
}

function undefinedIfMissing(error: unknown): undefined {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(code)) return undefined;
  throw error;
}

async function writeThrough(draft: string, path: string, content: Buffer | Chunks): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  try {
    const file = await open(draft, 'wx');
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** So that a key means the same in a folder and in a bucket, and never leads outside. */
export function checkedKey(key: string): string {
  if (key.split('/').some((part) => /^\.*$|[\\\0]/.test(part))) throw new Error(`Unsafe file key: ${key}`);
  return key;
}

export function folderStore(root: string): FileStore {
  const pathOf = (key: string): string => join(root, checkedKey(key));
  async function* list(folder: string): AsyncGenerator<StoredFile> {
    for (const name of (await readdir(pathOf(folder)).catch(undefinedIfMissing)) ?? []) {
      const key = `${folder}/${name}`;
      const found = await stat(join(pathOf(folder), name)).catch(undefinedIfMissing);
      if (found?.isDirectory()) yield* list(key);
      else if (found && !name.endsWith('.part')) yield { key, bytes: found.size };
    }
  }
  return {
    folder: root,
    list,
    read: (key) => readFile(pathOf(key)).catch(undefinedIfMissing),
    readStream: async (key, range) =>
      (await open(pathOf(key)).catch(undefinedIfMissing))?.createReadStream(range),
    has: async (key) => (await stat(pathOf(key)).catch(undefinedIfMissing))?.isFile() ?? false,
    // Two instances may write one key at once, so each has a draft of its own.
    write: async (key, content) => writeThrough(`${pathOf(key)}.${randomUUID()}.part`, pathOf(key), content),
    writeStream: async (key, chunks) => writeThrough(`${pathOf(key)}.part`, pathOf(key), chunks),
    async remove(key) {
      await rm(`${pathOf(key)}.part`, { force: true });
      await rm(pathOf(key), { force: true });
    },
    removeAll: (folder) => rm(pathOf(folder), { force: true, recursive: true }),
  };
}
