import { randomBytes } from 'node:crypto';
import { formatInstant } from '@qmc/contract';
import type { Handle } from '@qmc/server-kit';
import { BACKUP_FOLDER } from './format';
import { writeDatabaseBackup } from './write-backup';

export const BEFORE_UPGRADE = 'before-upgrade';

export function backupKey(name: string): string {
  return `${BACKUP_FOLDER}/${name}`;
}

/** Such as `qmc-20270105-020000-scheduled-3fa9.tar`, by the time in Shanghai. */
export function newBackupName(occasion: string): string {
  const time = formatInstant(new Date()).replace(/[-:]/g, '').replace(' ', '-');
  return `qmc-${time}-${occasion}-${randomBytes(2).toString('hex')}.tar`;
}

/** Returns the backup's key. */
export async function backUpBeforeUpgrade(system: Handle): Promise<string> {
  const key = backupKey(newBackupName(BEFORE_UPGRADE));
  await writeDatabaseBackup(system, (chunks) => system.files.writeStream(key, chunks)).catch(
    (error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`The database could not be backed up, so it was not upgraded: ${cause}`, {
        cause: error,
      });
    },
  );
  return key;
}
