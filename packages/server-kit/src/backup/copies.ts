// The encrypted backups in a second place, which the server writes and the command reads.
import type { FileStore } from '../store/files';
import { ENCRYPTED } from './encryption';
import { newBackupName } from './kept-backups';

export const COPY_FOLDER = 'qmc-backups';
// They are numbered, as the time in a name is only as right as the clock was.
const NAME = /^(\d{6,})-qmc-\d{8}-\d{6}-(\w+)-\w{4}\.tar\.age$/;

export interface Copy {
  key: string;
  name: string;
  bytes: number;
  serial: number;
  storeId: string;
}

/** Newest first, of every store. */
export async function copiesIn(place: FileStore): Promise<Copy[]> {
  const copies: Copy[] = [];
  for await (const { key, bytes } of place.list(COPY_FOLDER)) {
    const name = key.slice(COPY_FOLDER.length + 1);
    const [, serial, storeId] = NAME.exec(name) ?? [];
    if (storeId) copies.push({ key, name, bytes, serial: Number(serial), storeId });
  }
  return copies.sort((one, other) => other.serial - one.serial);
}

export function nextCopyKey([latest]: readonly Copy[], storeId: string): string {
  const serial = String((latest?.serial ?? 0) + 1).padStart(6, '0');
  return `${COPY_FOLDER}/${serial}-${newBackupName(storeId)}${ENCRYPTED}`;
}
