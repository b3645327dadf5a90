import type { Feature } from '@qmc/server-kit';
import { BACKUP_PAGE, MAKE_BACKUPS, MANAGE_BACKUPS, VIEW_BACKUPS } from '../../contract';
import { opsMenu } from '../ops-menu';
import { backupAlert } from './alerts';
import { backUpBeforeUpgrade } from './archive/kept-backups';
import { addBackupCommands } from './commands';
import { backupJobs } from './jobs';
import { backupRoutes } from './routes';
import { PURPOSES, readPlace, writePlace } from './second-place';
import { migrations } from './table';
import { beginDueBackup, findBackupFiles } from './upkeep';

const KEY_LOST = '因缺少原来的密钥而停止，请重新填写它的口令';

export const backups: Feature = {
  migrations,
  routes: backupRoutes,
  commands: [addBackupCommands],
  beforeUpgrade: backUpBeforeUpgrade,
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
  tiles: [backupAlert],
  jobs: backupJobs,
  everySecond: [beginDueBackup],
  hourly: [findBackupFiles],
  // Its rows name files that no backup holds.
  transientTables: ['backup'],
  async afterRestore(context) {
    await context.db
      .deleteFrom('job')
      .where(
        'kind',
        'in',
        backupJobs.map(({ kind }) => kind),
      )
      .execute();
    const place = await readPlace(context);
    if (!place) return [];
    // The copy that was being written when this backup was taken may be the very one that it came from.
    const isOpen = (await context.secrets.open(PURPOSES.passphrase, place.passphrase)) !== undefined;
    await writePlace(context, {
      ...place,
      unfinished: null,
      isCopying: false,
      problem: isOpen ? null : KEY_LOST,
    });
    if (isOpen) return [];
    return [
      {
        en: `Without the old secret key, the second place gets no backups. Type its passphrase again on ${BACKUP_PAGE}.`,
        zh: `异地备份${KEY_LOST}。`,
        address: BACKUP_PAGE,
      },
    ];
  },
};
