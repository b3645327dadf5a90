// The encrypted backups in a second place, which the server writes and the command reads.
import type { FileStore } from '@qmc/server-kit';
import { ENCRYPTED } from './encryption';
import { newBackupName } from './kept-backups';

export const COPY_FOLDER = 'qmc-backups';
// They are numbered, as the time in a name is only as right as the clock was.
const NAME = /^(\d{6,})-qmc-\d{8}-\d{6}-(\w+)-\w{4}\.tar\.age$/;

// An empty file beside it says so, as a restore must know without the database.
const WHOLE = '.whole';

export interface Copy {
  key: string;
  name: string;
  bytes: number;
  serial: number;
  storeId: string;
  /** It has passed its check, and no file was missing. */
  isWhole: boolean;
}

/** Newest first, of every store. */
export async function copiesIn(place: FileStore): Promise<Copy[]> {
  const sizes = new Map<string, number>();
  for await (const { key, bytes } of place.list(COPY_FOLDER)) sizes.set(key, bytes);
  const copies: Copy[] = [];
  for (const [key, bytes] of sizes) {
    const name = key.slice(COPY_FOLDER.length + 1);
    const [, serial, storeId] = NAME.exec(name) ?? [];
    if (storeId)
      copies.push({ key, name, bytes, serial: Number(serial), storeId, isWhole: sizes.has(key + WHOLE) });
  }
  return copies.sort((one, other) => other.serial - one.serial);
}

export function nextCopyKey([latest]: readonly Copy[], storeId: string): string {
  const serial = String((latest?.serial ?? 0) + 1).padStart(6, '0');
  return `${COPY_FOLDER}/${serial}-${newBackupName(storeId)}${ENCRYPTED}`;
}

export function markWhole(place: FileStore, key: string): Promise<void> {
  return place.write(key + WHOLE, Buffer.alloc(0));
}

export async function removeCopy(place: FileStore, key: string): Promise<void> {
  await place.remove(key + WHOLE);
  await place.remove(key);
}

/** Of each store its latest, and its latest whole one. A restored store is another than the one before it. */
export function bestCopies(copies: readonly Copy[]): Copy[] {
  return copies.filter(({ storeId, isWhole }, index) =>
    copies.slice(0, index).every((newer) => newer.storeId !== storeId || (isWhole && !newer.isWhole)),
  );
}
