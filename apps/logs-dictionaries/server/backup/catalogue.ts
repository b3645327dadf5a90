import type { OutputOf } from '@qmc/contract';
import { abandonFile, announce, horizon, newId, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { BACKUP } from '../../contract';
import type { Backup, listBackups } from '../../contract';
import { backupKey } from './archive/kept-backups';
import { backupTables } from './table';
import type { BackupRow } from './table';

const EMPTY = {
  takenAt: null,
  verifiedAt: null,
  bytes: null,
  rows: null,
  files: null,
  problem: null,
  whole: 0,
} as const;

/** The caller holds the lock `BACKUP`, as for every change of which backups there are. */
export async function enterBackup(
  context: WriteContext,
  values: Pick<BackupRow, 'name' | 'origin' | 'state'> & Partial<BackupRow>,
): Promise<BackupRow> {
  const row = { ...EMPTY, id: newId(), createdAt: timestamp(), createdBy: context.actor.id, ...values };
  await backupTables(context).insertInto('backup').values(row).execute();
  await announce(context, BACKUP);
  return row;
}

/** Its file goes a few seconds later. */
export async function forgetBackup(context: WriteContext, { id, name }: BackupRow): Promise<void> {
  await backupTables(context).deleteFrom('backup').where('id', '=', id).execute();
  await context.db.deleteFrom('job').where('id', '=', id).execute();
  await abandonFile(context, backupKey(name));
  await announce(context, BACKUP);
}

export async function present({ db }: Context, row: BackupRow): Promise<Backup> {
  const author = await db
    .selectFrom('account')
    .select('name')
    .where('id', '=', row.createdBy)
    .executeTakeFirst();
  return { ...row, createdByName: author?.name ?? null };
}

/** The moment of the latest whole backup that this server made, and still has. */
export async function latestBackupTime(context: Context): Promise<string | null> {
  const { latest } = await backupTables(context)
    .selectFrom('backup')
    .select(({ fn }) => fn.max('takenAt').as('latest'))
    .where('origin', 'in', ['manual', 'scheduled'])
    .where('state', 'in', ['ready', 'verifying'])
    .where('whole', '=', 1)
    .where('takenAt', '<', horizon())
    .executeTakeFirstOrThrow();
  return latest;
}

export async function pageOfBackups(
  context: Context,
  { page = 0, size = 20 }: { page?: number; size?: number },
): Promise<Pick<OutputOf<typeof listBackups>, 'content' | 'totalElements' | 'totalBytes'>> {
  const all = backupTables(context).selectFrom('backup');
  const content = await all
    .leftJoin('account', 'account.id', 'backup.createdBy')
    .selectAll('backup')
    .select('account.name as createdByName')
    .orderBy(sql`coalesce(taken_at, backup.created_at)`, 'desc')
    .orderBy('backup.id', 'desc')
    .limit(size)
    .offset(page * size)
    .execute();
  const totals = await all
    .select(({ fn }) => [
      fn.countAll<number>().as('totalElements'),
      sql<number>`cast(coalesce(sum(bytes), 0) as bigint)`.as('totalBytes'),
    ])
    .executeTakeFirstOrThrow();
  return { content, ...totals };
}
