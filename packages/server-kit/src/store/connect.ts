import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { assertSqliteBinding, openPostgres, openSqlite } from '@qmc/database';
import type { Database } from '@qmc/database';
import type { ObjectStore } from '../storage/object-store';

export interface StoreLocation {
  /** Holds the database and the stored files, unless the next two name other places. */
  dataDir: string;
  databaseUrl?: string;
  objectStore?: ObjectStore;
  /** Set by a server, whose users must not wait for each other's reads. */
  servesMany?: boolean;
}

const FOLDER_PROBLEMS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  ENOENT: 'it cannot be created there',
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
};

function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

async function prepareFolder(dataDir: string): Promise<void> {
  const probe = join(dataDir, `.probe-${randomUUID()}`);
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await writeFile(probe, 'probe');
    await rm(probe);
  } catch (error) {
    await rm(probe, { force: true }).catch(() => undefined);
    const { code = '' } = error as NodeJS.ErrnoException;
    const problem = FOLDER_PROBLEMS[code] ?? causeOf(error);
    const advice = code === 'ENOSPC' ? 'Free some space' : 'Choose another with QMC_DATA_DIR';
    throw new Error(`Cannot write to the data folder ${dataDir}: ${problem}. ${advice}`, { cause: error });
  }
}

/** Opens the database, with errors that tell an operator what to fix. */
export async function connect({ dataDir, databaseUrl, servesMany }: StoreLocation): Promise<Database> {
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Error('QMC_DATABASE_URL must start with postgres://; leave it unset for SQLite');
  }
  // On PostgreSQL too, whose backups work out their tables in SQLite.
  assertSqliteBinding();
  await prepareFolder(dataDir);
  const file = join(dataDir, 'qmc.sqlite');
  try {
    return await (databaseUrl ? openPostgres(databaseUrl) : openSqlite(file, servesMany));
  } catch (error) {
    // The address is left out, as it may hold a password.
    const which = databaseUrl ? 'the PostgreSQL database of QMC_DATABASE_URL' : `the database ${file}`;
    throw new Error(`Cannot open ${which}: ${causeOf(error)}`, { cause: error });
  }
}
