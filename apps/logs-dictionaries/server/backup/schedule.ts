import { announce, audit, readSetting, timestamp, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { BACKUP, describeSchedule, nextBackupTime } from '../../contract';
import type { BackupSchedule } from '../../contract';

const SETTING = 'backup.schedule';

interface Plan {
  schedule: BackupSchedule;
  /** It stays in the past until a backup begins, so one that fell due while no server ran is made up for. */
  nextAt: string | null;
}

const NIGHTLY: BackupSchedule = { every: 'day', weekday: 0, hour: 2, keep: 7 };

export async function readPlan({ db }: Context): Promise<Plan> {
  const stored = await readSetting(db, SETTING);
  return stored === undefined ? { schedule: NIGHTLY, nextAt: null } : (JSON.parse(stored) as Plan);
}

export function planFromNow({ db }: WriteContext, schedule: BackupSchedule): Promise<void> {
  const plan: Plan = { schedule, nextAt: nextBackupTime(schedule, timestamp()) };
  return writeSetting(db, SETTING, JSON.stringify(plan));
}

export async function setSchedule(context: WriteContext, schedule: BackupSchedule): Promise<BackupSchedule> {
  await context.lock(BACKUP);
  const [before, after] = [describeSchedule((await readPlan(context)).schedule), describeSchedule(schedule)];
  await planFromNow(context, schedule);
  await audit(context, {
    action: 'update',
    resource: BACKUP,
    summary: `将定时备份改为“${after}”`,
    changes: [{ field: 'schedule', label: '定时备份', before, after }],
  });
  await announce(context, BACKUP);
  return schedule;
}
