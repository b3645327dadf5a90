export { RestoreHelp } from './restore-help';
export { ScheduleDialog } from './schedule-dialog';
export { SecondPlaceDialog } from './second-place-dialog';
export { UploadBackupDialog } from './upload-backup-dialog';
