import { statfs } from 'node:fs/promises';
import { hostname } from 'node:os';
import { formatSize, MONITOR_PAGE } from '@qmc/contract';
import { DAY, holdersOf, horizon, notify, readSetting, timestamp, writeSetting } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';

const LOW_SHARE = 0.1;
// A tenth of a large disk is still plenty.
const PLENTY_BYTES = 5 * 2 ** 30;

export interface DiskSpace {
  totalBytes: number;
  /** What this user may still write, without the part that is kept for root. */
  freeBytes: number;
}

export async function diskSpace(folder: string): Promise<DiskSpace> {
  const { bsize, blocks, bavail } = await statfs(folder);
  return { totalBytes: bsize * blocks, freeBytes: bsize * bavail };
}

export function isNearlyFull({ totalBytes, freeBytes }: DiskSpace): boolean {
  return freeBytes < Math.min(totalBytes * LOW_SHARE, PLENTY_BYTES);
}

/** Once a day for each machine, however many instances run on it. */
export async function warnIfNearlyFull(system: Handle, disk: DiskSpace): Promise<void> {
  if (!isNearlyFull(disk)) return;
  const setting = `diskWarned:${hostname()}`;
  await system.write(async (context) => {
    await context.lock(setting);
    const warnedAt = (await readSetting(context.db, setting)) ?? '';
    if (warnedAt > timestamp(-DAY) && warnedAt < horizon()) return;
    await writeSetting(context.db, setting, timestamp());
    await notify(context, await holdersOf(context, MONITOR_PAGE.permission), {
      kind: 'operations',
      level: 'error',
      title: `服务器 ${hostname()} 的磁盘快满了`,
      body: `数据目录所在的磁盘只剩 ${formatSize(disk.freeBytes)}（共 ${formatSize(disk.totalBytes)}）。写满后将无法保存数据，请尽快清理或扩容。`,
      address: MONITOR_PAGE.path,
    });
  });
}
