import { defineOperation, IDLE_MINUTES } from '@qmc/contract';
import type { Permission } from '@qmc/contract';
import * as z from 'zod/mini';

export const SETTING_PERMISSIONS = {
  view: { code: 'setting:view', label: '查看系统设置', roles: ['read-only-auditor'] },
  update: { code: 'setting:update', label: '修改系统设置', roles: [] },
} as const satisfies Record<string, Permission>;

export const MAX_LOGO_BYTES = 2 ** 19;

export const SETTING_LABELS = {
  title: '系统名称',
  footerTxt: '页脚文字',
  caseNumber: 'ICP 备案号',
  caseNumbers: '公安备案号',
  lockoutFailures: '允许输错次数',
  lockoutMinutes: '锁定时长',
  idleMinutes: '无操作退出',
  sessionHours: '最长登录时间',
  allowRemember: '允许“记住我”',
  passwordLength: '密码最短长度',
  passwordKinds: '密码字符种类',
  passwordDays: '密码有效期',
} as const;

export type SettingName = keyof typeof SETTING_LABELS;

export const NUMBER_SETTINGS = {
  lockoutFailures: { min: 3, max: 20, unit: '次' },
  lockoutMinutes: { min: 1, max: 1440, unit: '分钟' },
  sessionHours: { min: 1, max: 24, unit: '小时' },
  passwordLength: { min: 8, max: 32, unit: '位' },
  passwordKinds: { min: 1, max: 4, unit: '种' },
  passwordDays: { min: 0, max: 730, unit: '天' },
} as const;

function number(name: keyof typeof NUMBER_SETTINGS): z.ZodMiniNumber<number> {
  const { min, max } = NUMBER_SETTINGS[name];
  const problem = `${SETTING_LABELS[name]}应为 ${min} 到 ${max} 的整数`;
  return z.int(problem).check(z.gte(min, problem), z.lte(max, problem));
}

/** An empty one returns to its default. */
function line(name: SettingName, max: number): z.ZodMiniString<string> {
  const label = SETTING_LABELS[name];
  return z
    .string(`${label}应为文字`)
    .check(
      z.trim(),
      z.maxLength(max, `${label}最多 ${max} 个字`),
      z.regex(/^[^\p{Cc}\p{Cs}]*$/u, `${label}不能含有换行或控制字符`),
    );
}

const settingsSchema = z.strictObject({
  title: line('title', 30),
  footerTxt: line('footerTxt', 200),
  caseNumber: line('caseNumber', 200),
  caseNumbers: line('caseNumbers', 200).check(
    z.normalize('NFKC'),
    z.regex(/^$|(?<!\d)\d{14}(?!\d)/, '公安备案号应含有 14 位数字'),
  ),
  lockoutFailures: number('lockoutFailures'),
  lockoutMinutes: number('lockoutMinutes'),
  idleMinutes: z.literal(
    IDLE_MINUTES,
    `${SETTING_LABELS.idleMinutes}应为 ${IDLE_MINUTES.join('、')} 分钟之一`,
  ),
  sessionHours: number('sessionHours'),
  allowRemember: z.boolean(),
  passwordLength: number('passwordLength'),
  passwordKinds: number('passwordKinds'),
  passwordDays: number('passwordDays'),
});

export type Settings = z.output<typeof settingsSchema>;

/** A value as people read it; null for an empty one. */
export function settingText(name: SettingName, value: Settings[SettingName]): string | null {
  if (typeof value === 'string') return value || null;
  if (typeof value === 'boolean') return value ? '是' : '否';
  if (value === 0) return '不限';
  const units: Partial<Record<SettingName, { unit: string }>> = {
    ...NUMBER_SETTINGS,
    idleMinutes: { unit: '分钟' },
  };
  return `${value} ${units[name]?.unit ?? ''}`;
}

const PATH = '/api/systemManage/setting';
const write = {
  method: 'POST',
  access: { permission: SETTING_PERMISSIONS.update.code },
  resource: 'setting',
} as const;

export const loadSettings = defineOperation({
  ...write,
  path: `${PATH}/detail`,
  summary: '系统设置，以及上传的标志的地址',
  access: { permission: SETTING_PERMISSIONS.view.code },
  output: z.object({ settings: settingsSchema, logo: z.nullable(z.string()) }),
});

export const updateSettings = defineOperation({
  ...write,
  path: `${PATH}/update`,
  summary: '修改指定的设置；有一项已不同于 `seen` 则返回 409',
  input: z.strictObject({ changes: z.partial(settingsSchema), seen: z.optional(z.partial(settingsSchema)) }),
  output: settingsSchema,
});

export const uploadLogo = defineOperation({
  ...write,
  path: `${PATH}/uploadLogo`,
  summary: '更换标志：PNG、JPEG、GIF 或 WebP，最大 0.5 MB',
  input: z.instanceof(Uint8Array, { error: '请上传图片' }),
});

export const resetLogo = defineOperation({
  ...write,
  path: `${PATH}/resetLogo`,
  summary: '恢复内置的标志',
});
