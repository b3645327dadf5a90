import { defineOperation, idSchema, integerBetween, pageInput, pageOf, sizeInput } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';
import {
  eventSchema,
  findingSchema,
  MAX_REASON_LENGTH,
  moveSchema,
  RELEASE_PERMISSIONS,
  releaseName,
  releaseSchema,
  remoteSchema,
  watchSchema,
  watchShape,
} from './releases';

const text = z.nullable(z.string());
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
  ...verb('selectList', 'view', '各模块的所有版本，最新的在前'),
  input: z.strictObject({ remote: z.optional(releaseName) }),
  output: pageOf(releaseSchema),
});

export const listRemotes = defineOperation({
  ...verb('selectRemotes', 'view', '各模块正在运行的版本、自动回滚的规则和角色'),
  output: z.object({
    remotes: z.array(remoteSchema),
    watch: watchSchema,
    roles: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
});

export const listReleaseHistory = defineOperation({
  ...verb('selectHistory', 'view', '对各版本做过的所有操作，最新的在前'),
  input: z.strictObject({
    remote: z.optional(releaseName),
    page: pageInput,
    size: sizeInput,
  }),
  output: pageOf(eventSchema),
});

export const listReleaseFailures = defineOperation({
  ...verb('selectFailures', 'view', '各用户在一个版本上最近的故障，最新的在前，最多 200 条'),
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
  ...verb('check', 'view', '运行上线检查，不做任何改动'),
  input: z.strictObject({ ...release, for: z.optional(z.enum(['promote', 'rollback', 'preview'])) }),
  output: z.object({ problems: z.array(findingSchema), warnings: z.array(findingSchema) }),
});

export const publishRelease = defineOperation({
  ...verb('publish', 'publish', '上传 `qmc release pack` 打出的包，不上线'),
  path: API_PATHS.publishRelease,
  input: z.instanceof(Uint8Array, { error: '请上传发布包' }),
  output: z.object({ remote: z.string(), version: z.string(), created: z.boolean(), restored: z.boolean() }),
});

export const promoteRelease = defineOperation({
  ...verb('promote', 'promote', '通过上线检查后，让已发布的版本上线'),
  input: z.strictObject({ ...release, from, reason }),
  output: moveSchema,
});

export const rollBackRelease = defineOperation({
  ...verb('rollback', 'promote', '通过上线检查后，回滚到上一个可用的或指定的版本'),
  input: z.strictObject({ remote: releaseName, to: z.optional(releaseName), from, reason }),
  output: moveSchema,
});

export const startCanary = defineOperation({
  ...verb('startCanary', 'promote', '把一个版本灰度给一些角色或一定比例的用户'),
  input: z.strictObject({
    ...release,
    roleIds: z.optional(z.array(idSchema).check(z.maxLength(100))),
    percent: z.optional(integerBetween(0, 100)),
  }),
  output: z.object({ warnings: z.array(findingSchema) }),
});

export const endCanary = defineOperation({
  ...verb('endCanary', 'promote', '结束灰度，让这些用户回到线上版本'),
  input: z.strictObject({ remote: releaseName, reason }),
  output: z.object({ version: z.string() }),
});

export const startPreview = defineOperation({
  ...verb('startPreview', 'preview', '在调用者自己的浏览器里预览一个版本'),
  input: z.strictObject(release),
});

export const endPreview = defineOperation({
  ...verb('endPreview', 'preview', '结束调用者浏览器里对一个模块的预览'),
  input: z.strictObject({ remote: releaseName }),
});

export const pruneReleases = defineOperation({
  ...verb('prune', 'manage', '删除没人需要的版本的文件；历史保留'),
  input: z.strictObject({ remote: z.optional(releaseName), dryRun: z.optional(z.boolean()) }),
  output: z.array(z.object({ remote: z.string(), version: z.string(), bytes: z.int() })),
});

export const updateWatch = defineOperation({
  ...verb('updateWatch', 'manage', '设置上线后多久之内、几个用户出故障就自动回滚'),
  input: z.strictObject({ users: z.optional(watchShape.users), minutes: z.optional(watchShape.minutes) }),
  output: watchSchema,
});

export const listServers = defineOperation({
  ...verb('selectServers', 'view', '运行中的实例，以及服务器的历次升级，最新的在前'),
  output: z.object({
    instances: z.array(z.object({ id: z.string(), name: text, version: text, startedAt: text })),
    changes: z.array(
      z.object({
        step: z.int(),
        at: z.string(),
        /** A key of `SERVER_CHANGES`. */
        kind: z.string(),
        version: z.string(),
        previous: text,
        migrations: z.array(z.string()),
        neededStop: z.boolean(),
      }),
    ),
  }),
});
