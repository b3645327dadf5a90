// A backup is a tar file: the header, each table in gzipped parts of JSON, the stored files, and the trailer.
import { storedMigration } from '@qmc/database';
import type { Migrations } from '@qmc/database';
import { migrationsOf } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';
import * as z from 'zod/mini';

export const FORMAT = 1;
export const HEADER = 'qmc-backup.json';
export const TRAILER = 'checksum.json';

/** Where the server keeps backups among its files. */
export const BACKUP_FOLDER = 'backups';
/** All other stored files. The secret key is in none of these. */
export const FILE_FOLDERS = ['uploads', 'releases', 'assets', 'imports'];

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  /** The id of the store that it is of. */
  store: z.optional(z.string()),
  takenAt: z.iso.datetime(),
  /** False for the database alone, as taken before an upgrade. */
  withFiles: z.boolean(),
  migrations: z.array(z.string()),
  /** What each compatible one adds, as JSON, so that a program without it can restore the backup too. */
  additions: z.optional(z.array(z.tuple([z.string(), z.string()]))),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })).check(z.minLength(1)),
});
export type Header = z.output<typeof headerSchema>;

export const trailerSchema = z.object({
  /** Of each earlier entry's name, size and content. */
  sha256: z.string(),
  /** The keys of files that the store had lost, and of uploads that it held altered. */
  damaged: z.array(z.string()),
});
export type Trailer = z.output<typeof trailerSchema>;

export interface BackupSummary extends Pick<Header, 'takenAt' | 'withFiles'>, Pick<Trailer, 'damaged'> {
  bytes: number;
  rows: number;
  files: number;
}

/** What the checksum takes in before an entry's content. */
export function entryMark(name: string, size: number): string {
  return `${name}\0${size}\0`;
}

/** This program's migrations, and then those that it knows only from a backup's header. */
export function migrationsFor(
  { modules }: Pick<Catalog, 'modules'>,
  { additions = [] }: Pick<Header, 'additions'>,
): Migrations {
  const known = migrationsOf(modules);
  const newer = additions.filter(([id]) => !known.has(id)).map(([id, adds]) => storedMigration(id, adds));
  return new Map([...known, ...newer]);
}
