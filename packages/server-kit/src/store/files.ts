import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Stored files by key, such as `releases/x/y.js`. Shaped so that an object store can stand behind it. */
export interface FileStore {
  read(key: string): Promise<Buffer | undefined>;
  has(key: string): Promise<boolean>;
  /** Durable when it resolves. A reader sees the whole file or none. */
  write(key: string, content: Buffer): Promise<void>;
  remove(key: string): Promise<void>;
}

function undefinedIfMissing(error: unknown): undefined {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(code)) return undefined;
  throw error;
}

export function folderStore(root: string): FileStore {
  const pathOf = (key: string): string => {
    const parts = key.split('/');
    if (parts.some((part) => /^\.*$|[\\\0]/.test(part))) throw new Error(`Unsafe file key: ${key}`);
    return join(root, ...parts);
  };
  return {
    read: (key) => readFile(pathOf(key)).catch(undefinedIfMissing),
    has: async (key) => (await stat(pathOf(key)).catch(undefinedIfMissing)) !== undefined,
    remove: (key) => rm(pathOf(key), { force: true }),
    async write(key, content) {
      const path = pathOf(key);
      const draft = `${path}.${randomUUID()}.part`;
      await mkdir(dirname(path), { recursive: true });
      try {
        const file = await open(draft, 'wx');
        try {
          await file.writeFile(content);
          await file.sync();
        } finally {
          await file.close();
        }
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
    },
  };
}
