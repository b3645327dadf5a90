import { horizon, timestamp } from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import { BACKUP, nextBackupTime } from '../../contract';
import { BACKUP_FOLDER } from './archive/format';
import { backupKey, BEFORE_UPGRADE } from './archive/kept-backups';
import { enterBackup } from './catalogue';
import { backupUnderWay, beginBackup, beginCheck } from './jobs';
import { planFromNow, readPlan } from './schedule';
import { backupTables } from './table';

/** A plan is stale in a store that has none yet, and when it was made by a clock that was ahead. */
async function stateOfPlan(context: Context): Promise<'due' | 'stale' | undefined> {
  const { schedule, nextAt } = await readPlan(context);
  const next = nextBackupTime(schedule, timestamp());
  if (next === null) return undefined;
  // Another instance, whose clock is a little ahead, may have begun the next one already.
  if (nextAt === null || nextAt > String(nextBackupTime(schedule, horizon()))) return 'stale';
  return nextAt <= timestamp() ? 'due' : undefined;
}

export async function beginDueBackup(system: Handle): Promise<void> {
  if (!(await stateOfPlan(system))) return;
  await system.write(async (context) => {
    await context.lock(BACKUP);
    const state = await stateOfPlan(context);
    if (!state || (await backupUnderWay(context))) return;
    await planFromNow(context, (await readPlan(context)).schedule);
    if (state === 'due') await beginBackup(context, 'scheduled');
  });
  system.wakeJobs();
}

async function isKnown(context: Context, name: string): Promise<boolean> {
  const db = backupTables(context);
  const loose = db.selectFrom('looseFile').select('key as name').where('key', '=', backupKey(name));
  return (
    (await db.selectFrom('backup').select('name').where('name', '=', name).unionAll(loose).execute()).length >
    0
  );
}

async function enterFound(
  context: WriteContext & Pick<Handle, 'files'>,
  name: string,
  bytes: number,
): Promise<void> {
  await context.lock(BACKUP);
  if ((await isKnown(context, name)) || !(await context.files.has(backupKey(name)))) return;
  const origin = name.includes(BEFORE_UPGRADE) ? 'upgrade' : 'found';
  await beginCheck(context, (await enterBackup(context, { name, origin, bytes, state: 'verifying' })).id);
}

/** Lists the backups that no row names: taken before an upgrade, copied in, or left from before a restore. */
export async function findBackupFiles(system: Handle): Promise<void> {
  const { files } = system;
  for await (const { key, bytes } of files.list(BACKUP_FOLDER)) {
    const name = key.slice(BACKUP_FOLDER.length + 1);
    if (!/^[^/\\]+\.(tar|tar\.gz|tgz)$/.test(name) || (await isKnown(system, name))) continue;
    await system.write((context) => enterFound({ ...context, files }, name, bytes));
  }
}
