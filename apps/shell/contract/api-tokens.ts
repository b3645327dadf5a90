import { defineOperation, idSchema } from '@qmc/contract';
import * as z from 'zod/mini';
import { releaseName } from './releases';

export const MAX_TOKEN_NAME = 50;
const MAX_TOKEN_DAYS = 365;
const DAYS = `有效期应为 1 到 ${MAX_TOKEN_DAYS} 天`;

const tokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Null for all of the owner's. */
  permissions: z.nullable(z.array(z.string())),
  /** The only remote whose releases it may touch. */
  remote: z.nullable(z.string()),
  createdAt: z.string(),
  usedAt: z.nullable(z.string()),
  expiresAt: z.string(),
  expired: z.boolean(),
});

export type OwnToken = z.output<typeof tokenSchema>;

const own = { method: 'POST', access: 'signed-in', resource: 'apiToken' } as const;

export const listOwnTokens = defineOperation({
  ...own,
  method: 'GET',
  path: '/api/user/tokens',
  summary: '调用者的 API 令牌，以及新令牌可以有的权限和模块',
  output: z.object({
    tokens: z.array(tokenSchema),
    permissions: z.array(z.object({ code: z.string(), label: z.string() })),
    remotes: z.array(z.object({ name: z.string(), label: z.string() })),
  }),
});

export const createOwnToken = defineOperation({
  ...own,
  path: '/api/user/tokens/add',
  summary: '创建 API 令牌，它只在这次响应里出现',
  input: z.strictObject({
    name: z
      .string('请输入名称')
      .check(
        z.trim(),
        z.minLength(1, '请输入名称'),
        z.maxLength(MAX_TOKEN_NAME, `名称最多 ${MAX_TOKEN_NAME} 个字`),
        z.regex(/^[^\p{Cc}\p{Cs}]*$/u, '名称不能含有换行或控制字符'),
      ),
    days: z.int(DAYS).check(z.gte(1, DAYS), z.lte(MAX_TOKEN_DAYS, DAYS)),
    /** Without it, the token has whatever its owner has. */
    permissions: z.optional(
      z
        .array(z.string().check(z.maxLength(100)))
        .check(z.minLength(1, '请至少选择一项权限'), z.maxLength(1000)),
    ),
    /** Limits it to this remote's releases, and to `PUBLISHING_PERMISSIONS`. */
    remote: z.optional(releaseName),
  }),
  output: z.object({ token: z.string() }),
});

export const revokeOwnToken = defineOperation({
  ...own,
  path: '/api/user/tokens/revoke',
  summary: '吊销调用者的一个 API 令牌',
  input: z.strictObject({ id: idSchema }),
});
