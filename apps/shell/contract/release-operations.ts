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
  ...verb('selectList', 'view', 'Every release, by remote, newest first'),
  input: z.strictObject({ remote: z.optional(releaseName) }),
  output: pageOf(releaseSchema),
});

export const listRemotes = defineOperation({
  ...verb('selectRemotes', 'view', 'What each remote runs, the rule for automatic rollback, and the roles'),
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
  ...verb('startCanary', 'promote', 'Give a release to some roles or a share of users'),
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
});

export const endPreview = defineOperation({
  ...verb('endPreview', 'preview', "End the preview of one remote in the caller's browser session"),
  input: z.strictObject({ remote: releaseName }),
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

export const listServers = defineOperation({
  ...verb('selectServers', 'view', "The running instances, and the server's upgrades, newest first"),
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
