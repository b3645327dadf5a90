import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Mounts a tmpfs, or says why this user may not. */
export function mountSmallDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'qmc-disk-'));
  const { status, stderr, error } = spawnSync('mount', [
    '-t',
    'tmpfs',
    '-o',
    'size=200m,mode=755',
    'tmpfs',
    folder,
  ]);
  if (status !== 0) {
    rmdirSync(folder);
    if (error) throw error;
    return `No tmpfs can be mounted here: ${stderr.toString().split('\n')[0]}`;
  }
  const filler = join(folder, 'filler');
  return {
    folder,
    /** Leaves so many bytes free. */
    fill(free = 0) {
      const { bavail, bsize } = statfsSync(folder);
      try {
        writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - free)), { flag: 'a' });
      } catch (failure) {
        // Something else wrote meanwhile.
        if (failure.code !== 'ENOSPC') throw failure;
      }
    },
    makeRoom: () => rmSync(filler),
    unmount() {
      spawnSync('umount', ['--lazy', folder]);
      rmdirSync(folder);
    },
  };
}
