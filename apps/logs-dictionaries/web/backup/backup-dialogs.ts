export { RestoreHelp } from './restore-help';
export { ScheduleDialog } from './schedule-dialog';
export { UploadBackupDialog } from './upload-backup-dialog';
