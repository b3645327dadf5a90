import type { Part } from '@qmc/server-kit';
import { BACKUP_PAGE, MAKE_BACKUPS, MANAGE_BACKUPS, VIEW_BACKUPS } from '../../contract';
import { opsMenu } from '../ops-menu';
import { backupJobs } from './jobs';
import { backupRoutes } from './routes';
import { readPlan } from './schedule';
import { migrations } from './table';
import { beginDueBackup, findBackupFiles } from './upkeep';

export const backups: Part = {
  migrations,
  routes: backupRoutes,
  permissions: [
    { code: VIEW_BACKUPS, label: '查看备份', roles: ['operations', 'read-only-auditor'] },
    { code: MAKE_BACKUPS, label: '备份和校验', roles: ['operations'] },
    { code: MANAGE_BACKUPS, label: '设置定时备份，上传和删除备份', roles: ['operations'] },
  ],
  menus: opsMenu({
    name: '数据备份',
    icon: 'database',
    url: BACKUP_PAGE,
    screen: 'Backups',
    permission: VIEW_BACKUPS,
  }),
  firstSteps: [
    {
      position: 80,
      title: '开启定时备份',
      hint: '并定期把备份下载到另一台机器',
      address: BACKUP_PAGE,
      isDone: async (context) => (await readPlan(context)).schedule.every !== 'never',
    },
  ],
  jobs: backupJobs,
  everySecond: [beginDueBackup],
  hourly: [findBackupFiles],
  // Its rows name files that no backup holds.
  passingTables: ['backup'],
  async afterRestore({ db }) {
    await db
      .deleteFrom('job')
      .where(
        'kind',
        'in',
        backupJobs.map(({ kind }) => kind),
      )
      .execute();
    return [];
  },
};
