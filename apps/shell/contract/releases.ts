import { defineOperation, idSchema, integerBetween, pageInput, pageOf, sizeInput } from '@qmc/contract';
import type { Operation, Permission } from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';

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
const release = { remote: releaseName, version: releaseName };
const reason = z.optional(
  z
    .string()
    .check(
      z.trim(),
      z.maxLength(MAX_REASON_LENGTH, `原因最多 ${MAX_REASON_LENGTH} 个字`),
      z.regex(/^[^\p{Cc}\p{Cs}]*$/u, '原因不能含有换行或控制字符'),
    ),
);
/** The live version that the caller saw. If another is live by now, the call is refused. */
const from = z.optional(releaseName);

const findingSchema = z.object({
  /** `host`, `shared`, `operation`, `input`, `permission`, `screen`, `files` or `past`. */
  kind: z.string(),
  message: z.string(),
  messageEn: z.string(),
});

/** One thing that a release needs and does not find. */
export type Finding = z.output<typeof findingSchema>;

const releaseSchema = z.object({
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

const watchShape = {
  users: integerBetween(WATCH_LIMITS.users.min, WATCH_LIMITS.users.max),
  /** 0 turns automatic rollback off. */
  minutes: integerBetween(WATCH_LIMITS.minutes.min, WATCH_LIMITS.minutes.max),
};
const watchSchema = z.object(watchShape);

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

const eventSchema = z.object({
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

const remoteSchema = z.object({
  remote: z.string(),
  label: z.string(),
  live: z.nullable(z.string()),
  lastGood: z.nullable(z.string()),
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

const moveSchema = z.object({
  remote: z.string(),
  version: z.string(),
  previous: z.nullable(z.string()),
  warnings: z.array(findingSchema),
  /** The version of the canary that this move ended. */
  endedCanary: z.nullable(z.string()),
});

export type ReleaseMove = z.output<typeof moveSchema>;

function verb(
  name: string,
  permission: keyof typeof RELEASE_PERMISSIONS,
  summary: string,
): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    resource: 'release',
    path: `/api/systemManage/release/${name}`,
    access: { permission: RELEASE_PERMISSIONS[permission].code },
    summary,
  };
}

export const listReleases = defineOperation({
  ...verb('selectList', 'view', 'Every release, by remote, newest first'),
  input: z.strictObject({ remote: z.optional(releaseName) }),
  output: pageOf(releaseSchema),
});

export const listRemotes = defineOperation({
  ...verb('selectRemotes', 'view', 'What each remote runs, the rule for automatic rollback, and the roles'),
  input: z.strictObject({}),
  output: z.object({
    remotes: z.array(remoteSchema),
    watch: watchSchema,
    roles: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
});

export const listReleaseHistory = defineOperation({
  ...verb('selectHistory', 'view', 'All that was done to releases, newest first'),
  input: z.strictObject({
    remote: z.optional(releaseName),
    page: pageInput,
    size: sizeInput,
  }),
  output: pageOf(eventSchema),
});

export const listReleaseFailures = defineOperation({
  ...verb('selectFailures', 'view', "Each user's latest failure on one release, newest first; at most 200"),
  input: z.strictObject(release),
  output: z.array(
    z.object({
      login: z.string(),
      name: z.string(),
      /** A key of `RELEASE_FAILURES`. */
      kind: z.string(),
      screen: z.string(),
      message: z.string(),
      count: z.int(),
      at: z.string(),
      /** The release that the user's browser last fell back to with success. */
      recoveredOn: z.nullable(z.string()),
    }),
  ),
});

export const checkRelease = defineOperation({
  ...verb('check', 'view', 'What the gate would say, without changing anything'),
  input: z.strictObject({ ...release, for: z.optional(z.enum(['promote', 'rollback', 'preview'])) }),
  output: z.object({ problems: z.array(findingSchema), warnings: z.array(findingSchema) }),
});

export const publishRelease = defineOperation({
  ...verb('publish', 'publish', 'Upload an archive made by `qmc release pack`, without making it live'),
  path: API_PATHS.publishRelease,
  input: z.instanceof(Uint8Array, { error: '请上传发布包' }),
  output: z.object({ remote: z.string(), version: z.string(), created: z.boolean(), restored: z.boolean() }),
});

export const promoteRelease = defineOperation({
  ...verb('promote', 'promote', 'Make a published release live, if it passes the gate'),
  input: z.strictObject({ ...release, from, reason }),
  output: moveSchema,
});

export const rollBackRelease = defineOperation({
  ...verb('rollback', 'promote', 'Return to the last good release, or the one named, if it passes the gate'),
  input: z.strictObject({ remote: releaseName, to: z.optional(releaseName), from, reason }),
  output: moveSchema,
});

export const startCanary = defineOperation({
  ...verb(
    'startCanary',
    'promote',
    'Give a release to some roles or a share of users, in place of any canary',
  ),
  input: z.strictObject({
    ...release,
    roleIds: z.optional(z.array(idSchema).check(z.maxLength(100))),
    percent: z.optional(integerBetween(0, 100)),
  }),
  output: z.object({ warnings: z.array(findingSchema) }),
});

export const endCanary = defineOperation({
  ...verb('endCanary', 'promote', "Return the canary's users to the live release"),
  input: z.strictObject({ remote: releaseName, reason }),
  output: z.object({ version: z.string() }),
});

export const startPreview = defineOperation({
  ...verb('startPreview', 'preview', "Run a release in the caller's own browser session"),
  input: z.strictObject(release),
  output: z.null(),
});

export const endPreview = defineOperation({
  ...verb('endPreview', 'preview', "End the preview of one remote in the caller's browser session"),
  input: z.strictObject({ remote: releaseName }),
  output: z.null(),
});

export const pruneReleases = defineOperation({
  ...verb('prune', 'manage', 'Remove the files of releases that nobody needs; their history stays'),
  input: z.strictObject({ remote: z.optional(releaseName), dryRun: z.optional(z.boolean()) }),
  output: z.array(z.object({ remote: z.string(), version: z.string(), bytes: z.int() })),
});

export const updateWatch = defineOperation({
  ...verb('updateWatch', 'manage', 'Set how many users, within how long of a promotion, roll a release back'),
  input: z.strictObject({ users: z.optional(watchShape.users), minutes: z.optional(watchShape.minutes) }),
  output: watchSchema,
});
