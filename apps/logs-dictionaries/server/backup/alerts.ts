import { formatMinute } from '@qmc/contract';
import { DAY, holdersOf, horizon, notify, timestamp } from '@qmc/server-kit';
import type { Context, TileSource, WriteContext } from '@qmc/server-kit';
import { BACKUP_PAGE, MAKE_BACKUPS } from '../../contract';
import { latestOutsideBackup } from './archive/outside-backups';
import { latestBackupTime } from './catalogue';
import { readPlan } from './schedule';
import { readPlace } from './second-place';

export async function alert(context: WriteContext, title: string, body: string): Promise<void> {
  await notify(context, await holdersOf(context, MAKE_BACKUPS), {
    level: 'error',
    kind: 'operations',
    title,
    body,
    address: BACKUP_PAGE,
  });
}

/** What a dead disk would cost now, if that is more than the schedule allows. */
export async function lackOfBackups(context: Context): Promise<string | null> {
  const { every } = (await readPlan(context)).schedule;
  const recent = timestamp(-(every === 'week' ? 8 : 2) * DAY);
  const latestOf = (...times: (string | null | undefined)[]): string | undefined =>
    times
      .flatMap((time) => (time && time < horizon() ? time : []))
      .sort()
      .at(-1);
  const latest = latestOf(await latestBackupTime(context), await latestOutsideBackup(context, 'anywhere'));
  const offDisk = latestOf(await latestOutsideBackup(context, 'offDisk'));
  const place = await readPlace(context);
  if (place?.problem && !place.isCopying) return `异地备份：${place.problem}。`;
  if (!latest) return '还没有完整的备份。服务器一旦损坏，所有数据都会丢失。';
  if (latest < recent) return `最近一次完整的备份是 ${formatMinute(latest)}，此后的工作没有备份。`;
  if (!offDisk) return '备份都和数据存放在一起，磁盘一坏就全部丢失。请把异地备份设在另一块磁盘或对象存储上。';
  return offDisk < recent ? `这块磁盘以外的最近一份备份是 ${formatMinute(offDisk)}，请检查异地备份。` : null;
}

export const backupAlert: TileSource = {
  permission: MAKE_BACKUPS,
  async tiles(context) {
    const label = await lackOfBackups(context);
    return label ? [{ kind: 'alert', label, count: 1, address: BACKUP_PAGE }] : [];
  },
};
