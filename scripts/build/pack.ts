import { spawnSync } from 'node:child_process';
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buildRemote } from '@qmc/federation/build';
import { MAX_NOTES_LENGTH, VERSION, writeArchive } from '@qmc/federation/release';
import { appFolder, oneOf, remotes } from '../workspace';

function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: folder, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Nothing is known outside a git checkout, and the last commit does not describe uncommitted work. */
function sourceOf(folder: string): { commit?: string; subject?: string } {
  const commit = git(folder, 'ls-files', 'package.json') && git(folder, 'rev-parse', 'HEAD');
  if (!commit) return {};
  if (git(folder, 'status', '--porcelain')) return { commit: `${commit}-dirty` };
  return { commit, subject: git(folder, 'log', '-1', '--format=%s', '--', '.') };
}

/** The work of `qmc release pack`. It leaves dist/ alone. */
export async function pack([name, version = '', out = '', notes = '']: string[]): Promise<void> {
  const remote = oneOf(name, remotes(), 'a remote of this checkout');
  if (!VERSION.test(version)) {
    throw new Error(
      `${JSON.stringify(version)} is not a version; use up to 64 letters, digits and . _ + -, as in 1.2.0`,
    );
  }
  if ((await stat(out).catch(() => undefined))?.isDirectory())
    throw new Error(`--out must name a file, and ${out} is a folder`);

  if (notes.length > MAX_NOTES_LENGTH)
    throw new Error(`--notes takes at most ${MAX_NOTES_LENGTH} characters`);

  const { manifest, files } = await buildRemote(appFolder(remote), version);
  const { commit, subject } = sourceOf(appFolder(remote));
  const about = { commit, notes: notes.trim() || subject?.slice(0, MAX_NOTES_LENGTH) };
  const archive = await writeArchive({ manifest: { ...manifest, about }, files });
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, archive);
  console.log(`Packed ${remote} ${version} into ${out} (${Math.ceil(archive.length / 1000)} kB).`);
}
