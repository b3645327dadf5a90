import { defineOperation, idSchema, keywordInput } from '@qmc/contract';
import { optionSchema, recordSchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { role } from './role';

export const VIEW_PERMISSIONS = 'permission:view';

const permissionSchema = z.object({
  code: z.string(),
  label: z.string(),
  /** The label without the name of its group, where that leaves a whole word. */
  action: z.string(),
  /** Whether a page of the menu needs it. */
  opensPage: z.boolean(),
});
export type PermissionInfo = z.output<typeof permissionSchema>;

/** The permissions of one page, or of one subject that has no page. */
export const permissionGroupSchema = z.object({
  key: z.string(),
  section: z.string(),
  name: z.string(),
  permissions: z.array(permissionSchema),
});
export type PermissionGroup = z.output<typeof permissionGroupSchema>;

const codes = z.array(z.string().check(z.maxLength(64))).check(z.maxLength(1000));

export const selectRoleGrants = defineOperation({
  ...recordVerb(role, 'selectGrants', 'view', 'Every permission, and every role with those that it holds'),
  output: z.object({
    groups: z.array(permissionGroupSchema),
    /** The lists that are read association-wide, whatever a role's data scope. */
    unscoped: z.array(z.object({ permission: z.string(), label: z.string() })),
    /** `users` counts the holders that the caller may read. */
    roles: z.array(z.object({ record: recordSchema(role), permissions: codes, users: z.int() })),
  }),
});
export type RoleGrants = z.output<typeof selectRoleGrants.output>['roles'][number];

export const grantPermissions = defineOperation({
  ...recordVerb(role, 'grant', 'update', "Add to a role's permissions and take from them; the others stay"),
  input: z.strictObject({ id: idSchema, grant: z.optional(codes), revoke: z.optional(codes) }),
});

const reading = { method: 'POST', access: { permission: VIEW_PERMISSIONS }, resource: role.name } as const;

export const selectPermissions = defineOperation({
  ...reading,
  path: '/api/systemManage/permission/selectList',
  summary: 'Every permission, and which roles hold it',
  output: z.object({
    groups: z.array(permissionGroupSchema),
    roles: z.array(z.object({ id: z.string(), name: z.string(), permissions: codes })),
  }),
});

export const selectExplainable = defineOperation({
  ...reading,
  path: '/api/systemManage/permission/selectUsers',
  summary: "The users within the scope of the caller's right to view permissions",
  input: z.strictObject({ keyword: keywordInput }),
  output: z.array(optionSchema),
});

export const explainRights = defineOperation({
  ...reading,
  path: '/api/systemManage/permission/explain',
  summary: 'For each permission: whether a user may use it, and why',
  input: z.strictObject({ accountId: idSchema }),
  output: z.object({
    user: z.string(),
    summary: z.string(),
    /** What keeps the user from working whatever they hold. */
    obstacles: z.array(z.string()),
    verdicts: z.record(z.string(), z.object({ allowed: z.boolean(), reason: z.string() })),
  }),
});
export type Explanation = z.output<typeof explainRights.output>;
