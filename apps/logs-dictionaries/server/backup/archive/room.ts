import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { formatSize } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';
import { diskSpace } from '../../monitor/disk';
import { FILE_FOLDERS } from './format';
import { writeDatabaseBackup } from './write-backup';

/** Of the space that other files leave, what backups may take: on the disk of the data, and on another. */
const SHARE = { same: 0.5, other: 0.9 };
// A tar entry's header, a long name's, and the padding.
const ENTRY_BYTES = 2048;

export interface Generation {
  bytes: number;
  /** Such as the last whole one. */
  mustStay: boolean;
}

/** In bytes, or a little more. */
export async function sizesOfBackup(handle: Handle): Promise<{ database: number; whole: number }> {
  const { bytes: database } = await writeDatabaseBackup(handle, (chunks) =>
    finished(Readable.from(chunks).resume()),
  );
  let whole = database;
  for (const folder of FILE_FOLDERS)
    for await (const { bytes } of handle.files.list(folder)) whole += bytes + ENTRY_BYTES;
  return { database, whole };
}

export async function isOnDataDisk({ dataDir }: Pick<Handle, 'dataDir'>, folder: string): Promise<boolean> {
  return (await stat(folder)).dev === (await stat(dataDir)).dev;
}

/** Which of the backups in a folder, given newest first, must go before one of `bytes` is written. Undefined if it cannot be. */
export async function toMakeRoom<Kept extends Generation>(
  handle: Handle,
  folder: string,
  kept: readonly Kept[],
  bytes: number,
): Promise<Kept[] | undefined> {
  const used = kept.reduce((total, each) => total + each.bytes, 0);
  const share = SHARE[(await isOnDataDisk(handle, folder)) ? 'same' : 'other'];
  let excess = used + bytes - share * ((await diskSpace(folder)).freeBytes + used);
  const going: Kept[] = [];
  for (const each of kept.toReversed()) {
    if (excess <= 0 || each.mustStay) continue;
    going.push(each);
    excess -= each.bytes;
  }
  return excess <= 0 ? going : undefined;
}

export function noRoom(folder: string, bytes: number): Refusal {
  return new Refusal(409, `${folder} 所在的磁盘放不下 ${formatSize(bytes)} 的备份，请腾出空间`, {
    en: `The disk of ${folder} has no room for a backup of ${formatSize(bytes)} beside the last whole one; free some space`,
  });
}
