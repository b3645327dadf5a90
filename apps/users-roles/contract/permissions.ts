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
  ...recordVerb(role, 'selectGrants', 'view', '所有权限，以及各角色拥有的权限'),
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
  ...recordVerb(role, 'grant', 'update', '给角色增加和去掉一些权限；其余不变'),
  input: z.strictObject({ id: idSchema, grant: z.optional(codes), revoke: z.optional(codes) }),
});

const reading = { method: 'POST', access: { permission: VIEW_PERMISSIONS }, resource: role.name } as const;

export const selectPermissions = defineOperation({
  ...reading,
  path: '/api/systemManage/permission/selectList',
  summary: '所有权限，以及哪些角色拥有它',
  output: z.object({
    groups: z.array(permissionGroupSchema),
    roles: z.array(z.object({ id: z.string(), name: z.string(), permissions: codes })),
  }),
});

export const selectExplainable = defineOperation({
  ...reading,
  path: '/api/systemManage/permission/selectUsers',
  summary: '调用者有权查看其权限的用户',
  input: z.strictObject({ keyword: keywordInput }),
  output: z.array(optionSchema),
});

export const explainRights = defineOperation({
  ...reading,
  path: '/api/systemManage/permission/explain',
  summary: '一个用户能否使用各项权限，以及原因',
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
