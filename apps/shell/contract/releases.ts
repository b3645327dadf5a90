import { integerBetween } from '@qmc/contract';
import type { Permission } from '@qmc/contract';
import * as z from 'zod/mini';

export const RELEASE_PERMISSIONS = {
  view: { code: 'release:view', label: '查看模块版本', roles: ['operations', 'read-only-auditor'] },
  publish: { code: 'release:publish', label: '上传模块版本', roles: ['operations'] },
  preview: { code: 'release:preview', label: '预览未上线的模块版本', roles: ['operations'] },
  promote: { code: 'release:promote', label: '上线、灰度或回滚模块', roles: ['operations'] },
  manage: { code: 'release:manage', label: '清理旧版本和设置自动回滚', roles: ['operations'] },
} satisfies Record<string, Permission>;

/** The most that a token limited to one remote can hold. */
export const PUBLISHING_PERMISSIONS = ['release:view', 'release:publish', 'release:promote'];

export const MAX_REASON_LENGTH = 200;
/** A user counts as on a release for this long after their console last said so. */
export const RECENT_USE_MINUTES = 15;
/** For this long after a rollback, another must name its target: two people who answer one alarm mean one rollback. */
export const SECOND_ROLLBACK_MINUTES = 5;
/** One user's bad network must never be enough. */
export const WATCH_LIMITS = { users: { min: 2, max: 100 }, minutes: { min: 0, max: 7 * 24 * 60 } };

export const releaseName = z
  .string()
  .check(z.regex(/^[\w.+-]{1,64}$/, '应为 1 到 64 个字母、数字或 . _ + -'));

export const findingSchema = z.object({
  /** `host`, `shared`, `operation`, `input`, `permission`, `screen`, `files` or `past`. */
  kind: z.string(),
  message: z.string(),
  messageEn: z.string(),
});

/** One thing that a release needs and does not find. */
export type Finding = z.output<typeof findingSchema>;

export const releaseSchema = z.object({
  remote: z.string(),
  version: z.string(),
  live: z.boolean(),
  canary: z.boolean(),
  /** Whether a plain rollback would return to it. */
  lastGood: z.boolean(),
  /** Whether it has ever been live. */
  wasLive: z.boolean(),
  rolledBack: z.boolean(),
  /** Whether it came with the program, rather than from `release publish`. */
  bundled: z.boolean(),
  /** Its files are gone until it is published again. */
  pruned: z.boolean(),
  bytes: z.int(),
  screens: z.array(z.string()),
  commit: z.nullable(z.string()),
  notes: z.nullable(z.string()),
  publishedAt: z.string(),
  publishedBy: z.string(),
  users: z.int(),
  failedUsers: z.int(),
  /** Those of them for whom it failed within the past hour. */
  failingUsers: z.int(),
  /** What keeps it from running now. Only the live, canary and last good releases have their files looked for. */
  problems: z.array(findingSchema),
});

export type ReleaseSummary = z.output<typeof releaseSchema>;

export const watchShape = {
  users: integerBetween(WATCH_LIMITS.users.min, WATCH_LIMITS.users.max),
  /** 0 turns automatic rollback off. */
  minutes: integerBetween(WATCH_LIMITS.minutes.min, WATCH_LIMITS.minutes.max),
};
export const watchSchema = z.object(watchShape);

export type WatchSettings = z.output<typeof watchSchema>;

export const RELEASE_EVENTS = {
  publish: '上传',
  promote: '上线',
  rollback: '回滚',
  'auto-rollback': '自动回滚',
  canary: '灰度',
  'end-canary': '结束灰度',
  'auto-end-canary': '自动结束灰度',
  prune: '清理文件',
};

export const SERVER_CHANGES = { start: '开始记录', upgrade: '升级', back: '退回' };

export const eventSchema = z.object({
  remote: z.string(),
  step: z.int(),
  /** A key of `RELEASE_EVENTS`. */
  kind: z.string(),
  version: z.string(),
  /** What was live before a promotion or rollback. */
  previous: z.nullable(z.string()),
  /** The reason, or a canary's audience. */
  detail: z.nullable(z.string()),
  at: z.string(),
  actorLogin: z.string(),
  tokenName: z.nullable(z.string()),
});

export type ReleaseEvent = z.output<typeof eventSchema>;

export const remoteSchema = z.object({
  remote: z.string(),
  label: z.string(),
  live: z.nullable(z.string()),
  lastGood: z.nullable(z.string()),
  /** What users get in place of a live release that a running server cannot serve. */
  standIn: z.optional(z.string()),
  /** What browsers fall back to: the last good release that passes the gate. */
  fallback: z.nullable(z.string()),
  /** Until when failures roll the live release back by themselves. */
  watchUntil: z.nullable(z.string()),
  canary: z.nullable(
    z.object({
      version: z.string(),
      roleIds: z.array(z.string()),
      percent: z.int(),
      watchUntil: z.nullable(z.string()),
    }),
  ),
  /** This program's own build, if it has never been live because an operator chose another. */
  offered: z.nullable(z.string()),
  /** The latest event that changed what users run, short of a canary's end. */
  lastChange: z.nullable(eventSchema),
  /** The menu's pages of this remote. */
  pages: z.array(z.object({ name: z.string(), path: z.string(), screen: z.string() })),
});

export type RemoteState = z.output<typeof remoteSchema>;

export const moveSchema = z.object({
  remote: z.string(),
  version: z.string(),
  previous: z.nullable(z.string()),
  warnings: z.array(findingSchema),
  /** The version of the canary that this move ended. */
  endedCanary: z.nullable(z.string()),
});

export type ReleaseMove = z.output<typeof moveSchema>;
