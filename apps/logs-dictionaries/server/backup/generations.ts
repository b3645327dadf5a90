// The generations behind `backup create --out qmc.tar`: that file, then qmc.1.tar, qmc.2.tar and so on.
import { createReadStream } from 'node:fs';
import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, parse } from 'node:path';
import { explained } from '@qmc/server-kit';
import type { Handle, Store } from '@qmc/server-kit';
import type { BackupSummary } from './archive/format';
import { storeOfBackup } from './archive/read-backup';
import { noRoom, sizesOfBackup, toMakeRoom } from './archive/room';
import { writeBackup } from './archive/write-backup';

export const MAX_GENERATIONS = 90;

interface Generation {
  path: string;
  age: number;
  bytes: number;
}

function marked(path: string, mark: string | number): string {
  const { ext } = parse(path);
  return `${path.slice(0, path.length - ext.length)}.${mark}${ext}`;
}

/** Newest first. */
async function generationsOf(latest: string): Promise<Generation[]> {
  const found: Generation[] = [];
  for (let age = 0; age < MAX_GENERATIONS; age += 1) {
    const path = age === 0 ? latest : marked(latest, age);
    const file = await stat(path).catch(() => undefined);
    if (!file?.size) continue;
    if (!file.isFile() || !(await storeOfBackup(createReadStream(path)).catch(explained(`read ${path}`))))
      throw new Error(`${path} is in the way, and is no backup; move it away, or choose another name`);
    found.push({ path, age, bytes: file.size });
  }
  return found;
}

async function takeIn(draft: string, latest: string, keep: number): Promise<void> {
  const earlier = await generationsOf(latest);
  // The latest is replaced, never removed first.
  for (const { path, age } of earlier.slice(keep - 1)) if (age > 0) await rm(path);
  // Those behind a gap can stay where they are.
  const moving = earlier.slice(0, keep - 1).filter(({ age }, index) => age === index);
  for (const { path, age } of moving.toReversed()) await rename(path, marked(latest, age + 1));
  await rename(draft, latest);
}

async function wasRestored({ db }: Handle): Promise<boolean> {
  return (
    (await db.selectFrom('auditLog').select('id').where('action', '=', 'restore-backup').limit(1).execute())
      .length > 0
  );
}

/** A restored store has a new id. The last backup from before may hold work that it lacks, and is put aside for good. */
async function claimName({ system, id }: Store, out: string, places: string): Promise<void> {
  if (!(await stat(out).catch(() => undefined))?.size) return;
  const owner = await storeOfBackup(createReadStream(out)).catch(explained(`read ${out}`));
  if (owner === id) return;
  // Most likely a nightly script in the wrong folder, which must not cost the good backups.
  if (!owner || !/^\w+$/.test(owner) || !(await wasRestored(system)))
    throw new Error(
      `${out} exists, and is not a backup of the store in ${places}; move it away, or choose another name`,
    );
  await rename(out, marked(out, `before-restore-${owner}`));
}

/** A backup that lacks files takes no whole one's place, and has generations of its own. */
export async function writeGeneration(
  store: Store,
  { out, keep }: { out: string; keep: number },
  places: string,
): Promise<BackupSummary & { path: string }> {
  const { system } = store;
  const explain = explained(`write ${out}`);
  const incomplete = marked(out, 'incomplete');
  await claimName(store, out, places);
  const kept = [...(await generationsOf(out)), ...(await generationsOf(incomplete))];
  const { whole } = await sizesOfBackup(system);
  const generations = kept.map((each) => ({ ...each, mustStay: each.path === out }));
  const going = await toMakeRoom(system, dirname(out), generations, whole).catch(explain);
  if (!going) throw noRoom(dirname(out), whole);
  for (const { path } of going) await rm(path);

  const draft = `${out}.${process.pid}.part`;
  try {
    const summary = await writeBackup(system, (chunks) =>
      writeFile(draft, chunks, { mode: 0o600, flush: true }).catch(explain),
    );
    // With PostgreSQL, a script can name the right database and the wrong files.
    if (summary.files === 0 && summary.damaged.length > 0)
      throw new Error(
        `None of the store's ${summary.damaged.length} files was found; give this command the server's QMC_DATA_DIR and QMC_S3_ settings`,
      );
    const path = summary.damaged.length > 0 ? incomplete : out;
    await takeIn(draft, path, keep).catch(explain);
    return { ...summary, path };
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}
