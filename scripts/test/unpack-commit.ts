import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../workspace';

/**
 * Outside the checkout, whose tools would take them for sources. On the disk of pnpm's store, as elsewhere it would
 * fetch every package and compile SQLite again.
 */
export const OTHER_COMMITS = join(homedir(), '.cache/qmc');

/** Writes a commit's files into a folder. */
export function unpackCommit(commit: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 30 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
}
