import { execFileSync } from 'node:child_process';
import { ROOT } from '../workspace';

/** Writes a commit's files into a folder that exists. */
export function unpackCommit(commit: string, folder: string): void {
  const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 30 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
}
