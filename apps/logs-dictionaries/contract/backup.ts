import { addDays, defineOperation, fieldSchema, idSchema, sizeInput, startOfDay, today } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';

export const BACKUP = 'backup';
export const BACKUP_PAGE = '/backup';
export const VIEW_BACKUPS = 'backup:view';
export const MAKE_BACKUPS = 'backup:add';
export const MANAGE_BACKUPS = 'backup:manage';
export const MAX_BACKUP_UPLOAD = 100 * 2 ** 30;

export const BACKUP_ORIGINS = {
  manual: '手动',
  scheduled: '定时',
  upgrade: '升级前',
  uploaded: '上传',
  found: '目录中发现',
};

export const BACKUP_STATES = {
  making: '正在备份',
  verifying: '正在校验',
  ready: '可用',
  failed: '备份失败',
  damaged: '不可用',
};

const backupSchema = z.object({
  id: z.string(),
  /** Of its file. */
  name: z.string(),
  /** One of `BACKUP_ORIGINS`. */
  origin: z.string(),
  /** One of `BACKUP_STATES`. */
  state: z.string(),
  createdAt: z.string(),
  createdByName: z.nullable(z.string()),
  /** The moment that its data are of. */
  takenAt: z.nullable(z.string()),
  verifiedAt: z.nullable(z.string()),
  bytes: z.nullable(z.int()),
  rows: z.nullable(z.int()),
  /** Null also for a backup of the database alone. */
  files: z.nullable(z.int()),
  problem: z.nullable(z.string()),
});
export type Backup = z.output<typeof backupSchema>;

export const KEEP_FIELD = { type: 'integer', label: '保留份数', min: 1, max: 90, required: true } as const;

const scheduleShape = {
  every: z.enum(['never', 'day', 'week']),
  /** From 0 for Sunday. */
  weekday: z.int().check(z.gte(0), z.lte(6)),
  /** In Asia/Shanghai. */
  hour: z.int().check(z.gte(0), z.lte(23)),
  keep: fieldSchema(KEEP_FIELD),
};
const scheduleInput = z.strictObject(scheduleShape);
const scheduleSchema = z.object({ ...scheduleShape, keep: z.int() });
export type BackupSchedule = z.output<typeof scheduleSchema>;

export const MIN_PASSPHRASE_LENGTH = 12;

const line = z.string().check(z.trim(), z.maxLength(500));
const bucketShape = { endpoint: line, bucket: line, region: line, accessKey: line, pathStyle: z.boolean() };

const placeSchema = z.object({
  /** One of these two. */
  folder: z.optional(z.string()),
  bucket: z.optional(z.object(bucketShape)),
  /** The moment of the latest backup that it got. */
  latestAt: z.nullable(z.string()),
  isCopying: z.boolean(),
  problem: z.nullable(z.string()),
});
export type SecondPlace = z.output<typeof placeSchema>;

export const WEEKDAYS = ['周日', '周一', '周二', '周三', '周四', '周五', '周六'];

export function describeSchedule({ every, weekday, hour, keep }: BackupSchedule): string {
  if (every === 'never') return '未开启';
  return `每${every === 'day' ? '天' : String(WEEKDAYS[weekday])} ${hour}:00，保留 ${keep} 份`;
}

/** The first time on the schedule that is later than `after`. */
export function nextBackupTime({ every, weekday, hour }: BackupSchedule, after: string): string | null {
  if (every === 'never') return null;
  for (let day = today(new Date(after)); ; day = addDays(day, 1)) {
    const time = new Date(Date.parse(startOfDay(day)) + hour * 3_600_000).toISOString();
    if (time > after && (every === 'day' || new Date(day).getUTCDay() === weekday)) return time;
  }
}

function call(verb: string, permission: string, summary: string): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    path: `/api/systemManage/backup/${verb}`,
    summary,
    access: { permission },
    resource: BACKUP,
  };
}

const byId = z.strictObject({ id: idSchema });

export const listBackups = defineOperation({
  ...call('selectList', VIEW_BACKUPS, '服务器保存的备份（最新的在前）和定时设置'),
  input: z.strictObject({
    page: z.optional(z.int().check(z.gte(0), z.lte(10_000))),
    size: sizeInput,
  }),
  output: z.object({
    content: z.array(backupSchema),
    totalElements: z.int(),
    totalBytes: z.int(),
    /** The moment of the latest whole backup that this server made. */
    latestAt: z.nullable(z.string()),
    schedule: scheduleSchema,
    nextAt: z.nullable(z.string()),
    mayDownload: z.boolean(),
    secondPlace: z.nullable(placeSchema),
    /** What the home page says about backups. */
    alert: z.nullable(z.string()),
    /** After a restore, the moment of its backup, while issuing or paying is held. */
    heldSince: z.nullable(z.string()),
  }),
});

export const addBackup = defineOperation({
  ...call('add', MAKE_BACKUPS, '开始备份；已有备份在进行时，返回那一个'),
  output: backupSchema,
});

export const verifyBackup = defineOperation({
  ...call('verify', MAKE_BACKUPS, '开始回读并校验一份备份'),
  input: byId,
  output: backupSchema,
});

export const deleteBackup = defineOperation({
  ...call('delete', MANAGE_BACKUPS, '永久删除一份备份'),
  input: byId,
});

export const scheduleBackups = defineOperation({
  ...call('updateSchedule', MANAGE_BACKUPS, '设置定时备份的时间和保留份数'),
  input: scheduleInput,
  output: scheduleSchema,
});

export const setSecondPlace = defineOperation({
  ...call('updateSecondPlace', MANAGE_BACKUPS, '设置或取消异地备份的文件夹或存储桶；仅限管理员'),
  input: z.strictObject({
    folder: z.optional(line),
    /** A blank secret or passphrase stays as it is. */
    bucket: z.optional(z.strictObject({ ...bucketShape, secretKey: z.optional(line) })),
    passphrase: z.optional(z.string().check(z.maxLength(200))),
  }),
});

export const confirmMove = defineOperation({
  ...call('confirmMove', MANAGE_BACKUPS, '恢复之后，声明备份以来没有人用过系统；仅限管理员'),
});

export const uploadBackup = defineOperation({
  ...call('upload/{format}', MANAGE_BACKUPS, '校验并保存一份备份，请求体就是文件'),
  method: 'PUT',
  input: z.strictObject({ format: z.enum(['tar']) }),
  output: backupSchema,
});

export const downloadBackup = defineOperation({
  ...call('file/{id}', VIEW_BACKUPS, '下载备份文件；仅限管理员'),
  method: 'GET',
  input: byId,
  output: z.unknown(),
  bare: true,
});
