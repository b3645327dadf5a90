import { horizon, SILENCE_MS, timestamp } from '@qmc/database';
import type { Peers } from '@qmc/database';
import type { Handle } from '../core/context';
import type { FileStore } from '../storage/files';

const FOLDER = 'instances';
const IF_KILLED = 'If that server has just been killed, try again in a minute';

async function readMark(files: FileStore, key: string): Promise<[fingerprint?: string, seenAt?: string]> {
  return ((await files.read(key))?.toString().split(' ') ?? []) as [string?, string?];
}

/** Whether a server on PostgreSQL, with whichever database, is using these files. */
export async function filesAreInUse(files: FileStore): Promise<boolean> {
  for await (const { key } of files.list(FOLDER)) {
    const [, seenAt = ''] = await readMark(files, key);
    if (seenAt > timestamp(-SILENCE_MS) && seenAt < horizon()) return true;
  }
  return false;
}

/**
 * Each running server keeps a file with the fingerprint of its key, which a newcomer must find and match.
 * A store by itself is held to nothing, so that it still starts after a move or without a lost key.
 */
export function peersOf({ files, secrets }: Pick<Handle, 'files' | 'secrets'>): Peers {
  const keyOf = (id: string): string => `${FOLDER}/${id}`;
  return {
    async check(running) {
      for (const id of running) {
        const [mark] = await readMark(files, keyOf(id));
        if (!mark)
          throw new Error(
            `Another server runs on this database with other stored files; give all the same QMC_S3_ settings, or one shared QMC_DATA_DIR. ${IF_KILLED}`,
          );
        if (mark !== (await secrets.fingerprint(id)))
          throw new Error(
            `Another server runs on this database with another secret key; give all the same QMC_SECRET_KEY. ${IF_KILLED}`,
          );
      }
      for await (const { key } of files.list(FOLDER))
        if (!running.some((id) => keyOf(id) === key)) await files.remove(key);
    },
    mark: async (id) =>
      files.write(keyOf(id), Buffer.from(`${await secrets.fingerprint(id)} ${timestamp()}`)),
    unmark: (id) => files.remove(keyOf(id)),
  };
}
