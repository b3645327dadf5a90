import { defineOperation } from '@qmc/contract';
import type { Permission } from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';

export const releasePermissions: Permission[] = [
  { code: 'release:view', label: '查看模块版本', roles: ['operations', 'read-only-auditor'] },
  { code: 'release:publish', label: '上传模块版本', roles: ['operations'] },
  { code: 'release:promote', label: '上线或回滚模块', roles: ['operations'] },
];

const name = z.string().check(z.minLength(1), z.maxLength(64));

const releaseSchema = z.object({
  remote: z.string(),
  version: z.string(),
  live: z.boolean(),
  /** Whether a plain rollback would return to it. */
  lastGood: z.boolean(),
  rolledBack: z.boolean(),
  /** Whether it came with the program, rather than from `release publish`. */
  bundled: z.boolean(),
  bytes: z.int(),
  screens: z.array(z.string()),
  publishedAt: z.string(),
  publishedBy: z.string(),
});

export type ReleaseSummary = z.output<typeof releaseSchema>;

const moveSchema = z.object({ remote: z.string(), version: z.string(), previous: z.nullable(z.string()) });

export type ReleaseMove = z.output<typeof moveSchema>;

const post = { method: 'POST', resource: 'release' } as const;

export const listReleases = defineOperation({
  ...post,
  path: '/api/systemManage/release/selectList',
  summary: 'Every kept release, by remote, newest first',
  access: { permission: 'release:view' },
  input: z.strictObject({ remote: z.optional(name) }),
  output: z.object({ content: z.array(releaseSchema), totalElements: z.int() }),
});

export const publishRelease = defineOperation({
  ...post,
  path: API_PATHS.publishRelease,
  summary: 'Upload an archive made by `qmc release pack`, without making it live',
  access: { permission: 'release:publish' },
  input: z.instanceof(Uint8Array, { error: '请上传发布包' }),
  output: z.object({ remote: z.string(), version: z.string(), created: z.boolean() }),
});

export const promoteRelease = defineOperation({
  ...post,
  path: '/api/systemManage/release/promote',
  summary: 'Make a published release live',
  access: { permission: 'release:promote' },
  input: z.strictObject({ remote: name, version: name }),
  output: moveSchema,
});

export const rollBackRelease = defineOperation({
  ...post,
  path: '/api/systemManage/release/rollback',
  summary: 'Return to the last good release, or to the one named',
  access: { permission: 'release:promote' },
  input: z.strictObject({ remote: name, to: z.optional(name) }),
  output: moveSchema,
});
