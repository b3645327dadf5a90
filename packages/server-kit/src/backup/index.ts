export { BACKUP_FOLDER } from './format';
export type { BackupSummary } from './format';
export { backupKey, BEFORE_UPGRADE, newBackupName } from './kept-backups';
export { readBackup, storeOfBackup } from './read-backup';
export { restoreBackup } from './restore';
export type { RestoreWarning } from './restore-warnings';
export { writeBackup } from './write-backup';
