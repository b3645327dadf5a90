import { contentHashOf, withCompressedCopies } from '@qmc/federation/release';
import type { Release } from '@qmc/federation/release';
import { Refusal, timestamp } from '@qmc/server-kit';
import type { Context, Handle } from '@qmc/server-kit';
import { shellTables } from '../tables';
import type { ReleaseRow } from '../tables';
import { recordEvent } from './history';
import { checkReach, findRelease } from './registry';
import { damagedFiles, releaseFolder } from './stored-files';

/**
 * Stores a verified release, and says whether it was new. Publishing the same content again only restores
 * its files, which is the way to repair them and to undo pruning.
 */
export async function publish(
  handle: Handle,
  { manifest, files, copies }: Release & { copies?: ReadonlyMap<string, Buffer> },
  { bundled }: { bundled: boolean },
): Promise<{ created: boolean; restored: boolean }> {
  const { about, ...content } = manifest;
  const { remote, version } = content;
  checkReach(handle, remote);
  const contentHash = contentHashOf(manifest);
  const published = async (context: Context): Promise<ReleaseRow | undefined> => {
    const existing = await findRelease(context, manifest);
    if (existing && existing.contentHash !== contentHash) {
      throw new Refusal(409, `${remote} 的 ${version} 版已发布且内容不同，请换一个版本号`, {
        en: `${remote} ${version} is already published with other content; pack it under a new version`,
      });
    }
    return existing;
  };

  const earlier = await published(handle);
  const wasDamaged =
    earlier !== undefined && (await damagedFiles(handle, earlier, { thorough: true })).length > 0;
  const folder = releaseFolder({ remote, version, contentHash });
  const stored = await withCompressedCopies(files, copies);
  const writeFiles = async (): Promise<void> => {
    for (const [path, bytes] of stored) await handle.files.write(`${folder}/${path}`, bytes);
  };
  // Files first: until the row exists nothing refers to them, so a crash here breaks nothing.
  if (!earlier) await writeFiles();

  const recorded = handle.write(async (context) => {
    await context.lock(`release:${remote}`);
    const db = shellTables(context.db);
    const existing = await published(context);
    const isNew = existing === undefined;
    // Under the lock, since pruning may be emptying this very folder.
    if (earlier ?? existing?.prunedAt) await writeFiles();
    const kept = { usedAt: timestamp(), prunedAt: null };
    await db
      .insertInto('release')
      .values({
        remote,
        version,
        contentHash,
        ...about,
        ...kept,
        manifest: JSON.stringify(content),
        bytes: [...files.values()].reduce((total, { length }) => total + length, 0),
        bundled: bundled ? 1 : 0,
        publishedAt: timestamp(),
        publishedBy: context.actor.login,
      })
      .onConflict((conflict) => conflict.columns(['remote', 'version']).doUpdateSet(kept))
      .execute();
    const restored = wasDamaged || Boolean(existing?.prunedAt);
    // Those failures were the lost files', and say nothing of the release.
    if (wasDamaged)
      await db
        .deleteFrom('releaseFailure')
        .where((row) => row.and({ remote, version, kind: 'files' }))
        .execute();
    // Instances that start together all bring the same bundled build.
    if (isNew || (restored && !bundled))
      await recordEvent(context, {
        remote,
        kind: 'publish',
        version,
        detail: isNew ? null : '重新上传，恢复文件',
      });
    return { created: isNew, restored };
  });
  return recorded.catch(async (error: unknown) => {
    // Other content won the version meanwhile, so nothing will ever refer to these files.
    if (error instanceof Refusal)
      for (const path of stored.keys()) await handle.files.remove(`${folder}/${path}`);
    throw error;
  });
}
