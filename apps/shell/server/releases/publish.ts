import { contentHashOf, withCompressedCopies } from '@qmc/federation/release';
import type { Release } from '@qmc/federation/release';
import { audit, Refusal, timestamp } from '@qmc/server-kit';
import type { Context, Handle } from '@qmc/server-kit';
import { shellTables } from '../tables';
import type { ReleaseRow } from '../tables';
import { findRelease } from './read-releases';

/** The hash keeps two uploads that race for one version from mixing their files. */
export function releaseFolder({
  remote,
  version,
  contentHash,
}: Pick<ReleaseRow, 'remote' | 'version' | 'contentHash'>): string {
  return `releases/${remote}/${version}.${contentHash.slice(0, 12)}`;
}

/**
 * Stores a verified release, and says whether it was new. Publishing the same content again only puts
 * back its files, which is the way to repair them.
 */
export async function publish(
  handle: Handle,
  { manifest, files }: Release,
  { bundled }: { bundled: boolean },
): Promise<boolean> {
  const { remote, version } = manifest;
  const contentHash = contentHashOf(manifest);
  const isPublished = async (context: Context): Promise<boolean> => {
    const existing = await findRelease(context, remote, version);
    if (existing && existing.contentHash !== contentHash) {
      throw new Refusal(409, `${remote} 的 ${version} 版已发布且内容不同，请换一个版本号`, {
        en: `${remote} ${version} is already published with other content; pack it under a new version`,
      });
    }
    return existing !== undefined;
  };

  await isPublished(handle);
  // Files first: until the row exists nothing refers to them, so a crash here breaks nothing.
  const folder = releaseFolder({ remote, version, contentHash });
  const stored = await withCompressedCopies(files);
  for (const [path, content] of stored) await handle.files.write(`${folder}/${path}`, content);

  const recorded = handle.write(async (context) => {
    await context.lock(`release:${remote}`);
    if (await isPublished(context)) return false;
    await shellTables(context.db)
      .insertInto('release')
      .values({
        remote,
        version,
        contentHash,
        manifest: JSON.stringify(manifest),
        bytes: [...files.values()].reduce((total, content) => total + content.length, 0),
        bundled: bundled ? 1 : 0,
        publishedAt: timestamp(),
        publishedBy: context.actor.login,
      })
      .execute();
    const summary = `上传模块 ${remote} 的 ${version} 版`;
    await audit(context, {
      action: 'publish',
      resource: 'release',
      recordId: `${remote}@${version}`,
      summary,
    });
    return true;
  });
  return recorded.catch(async (error: unknown) => {
    // Other content won the version meanwhile, so nothing will ever refer to these files.
    if (error instanceof Refusal)
      for (const path of stored.keys()) await handle.files.remove(`${folder}/${path}`);
    throw error;
  });
}
