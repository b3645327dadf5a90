import { ENCODINGS, integrityOf } from '@qmc/federation/release';
import type { Handle, Snapshot } from '@qmc/server-kit';
import type { ReleaseRow } from '../tables';
import { manifestOf } from './registry';

/** The hash keeps two uploads that race for one version from mixing their files. */
export function releaseFolder({
  remote,
  version,
  contentHash,
}: Pick<ReleaseRow, 'remote' | 'version' | 'contentHash'>): string {
  return `releases/${remote}/${version}.${contentHash.slice(0, 12)}`;
}

async function isIntact({ files }: Handle, key: string, hash: string): Promise<boolean> {
  const plain = await files.read(key);
  if (!plain || integrityOf(plain) !== hash) return false;
  // Browsers are sent these, so they count as much.
  for (const { suffix, decode } of ENCODINGS) {
    const copy = await files.read(key + suffix);
    if (!copy) continue;
    const content: Buffer | undefined = await decode(copy, { maxOutputLength: plain.length + 1 }).catch(
      () => undefined,
    );
    if (!content?.equals(plain)) return false;
  }
  return true;
}

/** The release's files that are missing or, if `thorough`, differ from their hashes. */
export async function damagedFiles(
  handle: Handle,
  release: ReleaseRow,
  { thorough }: { thorough: boolean },
): Promise<string[]> {
  const damaged: string[] = [];
  for (const [path, hash] of Object.entries((await manifestOf(handle, release)).files)) {
    const key = `${releaseFolder(release)}/${path}`;
    if (!(await (thorough ? isIntact(handle, key, hash) : handle.files.has(key)))) damaged.push(path);
  }
  return damaged;
}

/** The files of every release that has not been pruned, as a backup's snapshot has them. */
export async function* releaseFiles(rowsOf: Snapshot): AsyncGenerator<string> {
  const columns = ['pruned_at', 'remote', 'version', 'content_hash', 'manifest'];
  for await (const rows of rowsOf({ name: 'release', columns }))
    for (const [prunedAt, ...cells] of rows) {
      if (prunedAt !== null) continue;
      const [remote = '', version = '', contentHash = '', manifest = ''] = cells.map(String);
      const folder = releaseFolder({ remote, version, contentHash });
      for (const path of Object.keys((JSON.parse(manifest) as { files: object }).files))
        yield `${folder}/${path}`;
    }
}
