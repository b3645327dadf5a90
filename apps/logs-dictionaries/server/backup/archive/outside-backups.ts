import { readSetting, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';

const SETTINGS = { anywhere: 'backup.latestOutside', offDisk: 'backup.latestOffDisk' };

/** Notes a whole backup outside the server's own files, by the command or in the second place. */
export async function noteOutsideBackup(
  { db }: WriteContext,
  takenAt: string,
  isOffDisk: boolean,
): Promise<void> {
  await writeSetting(db, SETTINGS.anywhere, takenAt);
  if (isOffDisk) await writeSetting(db, SETTINGS.offDisk, takenAt);
}

export function latestOutsideBackup(
  { db }: Context,
  where: keyof typeof SETTINGS,
): Promise<string | undefined> {
  return readSetting(db, SETTINGS[where]);
}
