import { announce, Refusal } from '@qmc/server-kit';
import type { Context, Flag, Migration, Tables, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Kysely } from 'kysely';
import { BACKUP } from '../../contract';
import type { Backup, BACKUP_ORIGINS, BACKUP_STATES } from '../../contract';
import type { BackupSummary } from './archive/format';

export type BackupRow = Omit<Backup, 'origin' | 'state' | 'createdByName'> & {
  origin: keyof typeof BACKUP_ORIGINS;
  state: keyof typeof BACKUP_STATES;
  createdBy: string | null;
  /** It was found to hold every file. */
  whole: Flag;
};

export const migrations: Migration[] = [
  {
    name: '003-backups',
    up: ({ db, sortableText }) =>
      db.schema
        .createTable('backup')
        .addColumn('id', sortableText, (column) => column.primaryKey())
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('origin', 'text', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        .addColumn('createdAt', sortableText, (column) => column.notNull())
        .addColumn('createdBy', 'text')
        .addColumn('takenAt', sortableText)
        .addColumn('verifiedAt', 'text')
        .addColumn('bytes', 'bigint')
        .addColumn('rows', 'bigint')
        .addColumn('files', 'integer')
        .addColumn('problem', 'text')
        .execute(),
  },
  {
    name: '004-whole-backups',
    async up({ db }) {
      await db.schema
        .alterTable('backup')
        .addColumn('whole', 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
      await sql`update backup set whole = 1 where files is not null and coalesce(problem, '') not like '%丢失%'`.execute(
        db,
      );
    },
  },
];

export function backupTables({ db }: Context): Kysely<Tables & { backup: BackupRow }> {
  return db.withTables<{ backup: BackupRow }>();
}

export function findBackup(context: Context, id: string): Promise<BackupRow | undefined> {
  return backupTables(context).selectFrom('backup').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function getBackup(context: Context, id: string): Promise<BackupRow> {
  const row = await findBackup(context, id);
  if (!row) throw new Refusal(404, '没有这份备份，它可能已被删除');
  return row;
}

export async function changeBackup(
  context: WriteContext,
  id: string,
  change: Partial<BackupRow>,
): Promise<void> {
  await backupTables(context).updateTable('backup').set(change).where('id', '=', id).execute();
  await announce(context, BACKUP);
}

export function lossOf(damaged: readonly string[]): string | null {
  return damaged.length > 0 ? `有 ${damaged.length} 个文件在备份之前就已丢失或损坏` : null;
}

/** The columns of a backup that has just been read to its end. */
export function checked({
  takenAt,
  bytes,
  rows,
  files,
  withFiles,
  damaged,
}: BackupSummary): Partial<BackupRow> {
  return {
    state: 'ready',
    takenAt,
    verifiedAt: new Date().toISOString(),
    bytes,
    rows,
    files: withFiles ? files : null,
    whole: withFiles && damaged.length === 0 ? 1 : 0,
    problem: lossOf(damaged),
  };
}
