import { defineOperation } from '@qmc/contract';
import type { MenuNode } from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';
import { siteSchema } from './site';

const menuNodeSchema: z.ZodMiniType<MenuNode> = z
  .object({
    id: z.string(),
    srName: z.string(),
    srIcon: z.nullable(z.string()),
    srUrl: z.string(),
    srMvcUrl: z.nullable(z.string()),
    hidden: z.boolean(),
    alwaysShow: z.boolean(),
    noCache: z.boolean(),
    affix: z.boolean(),
    activeMenu: z.nullable(z.string()),
    list: z.array(z.lazy(() => menuNodeSchema)),
    movedTo: z.optional(z.string()),
  })
  .register(z.globalRegistry, { id: 'MenuNode' });

const runnableSchema = z.object({
  remote: z.string(),
  version: z.string(),
  federationName: z.string(),
  /** The address of the entry script, and its hash where it has one. */
  entry: z.string(),
  integrity: z.optional(z.string()),
  screens: z.array(z.string()),
  /** The range needed of each module that the shell provides, the host interface included. */
  needs: z.record(z.string(), z.string()),
});

/** All that a browser needs to run a release. */
export type RunnableRelease = z.output<typeof runnableSchema>;

const assignedSchema = z.extend(runnableSchema, {
  /** What staff call the remote. */
  label: z.string(),
  /** Why this user has it: `live`, `canary` or `preview`. */
  channel: z.string(),
  /** What to run if it fails, best first. */
  fallbacks: z.array(runnableSchema),
});

export type AssignedRelease = z.output<typeof assignedSchema>;

export const loadConsole = defineOperation({
  method: 'GET',
  path: API_PATHS.console,
  summary: '控制台启动所需的一切：用户、权限、菜单和各模块的版本',
  access: 'signed-in',
  resource: 'session',
  output: z.object({
    user: z.object({
      id: z.string(),
      login: z.string(),
      name: z.string(),
      avatarName: z.nullable(z.string()),
      unitName: z.string(),
      roleNames: z.array(z.string()),
    }),
    roles: z.array(z.string()),
    permissions: z.array(z.string()),
    topMenus: z.array(
      z.object({ cbId: z.string(), cbName: z.string(), systemrightList: z.array(menuNodeSchema) }),
    ),
    forbiddenPaths: z.array(z.string()),
    releases: z.array(assignedSchema),
    site: siteSchema,
    unreadNotifications: z.int(),
    /** Where the event channel stood when this was read. */
    topics: z.record(z.string(), z.int()),
    /** Whether `changePassword` would ask this session for the old password. */
    needsOldPassword: z.boolean(),
    /** Nothing else works until the user has set up the second factor that a role requires. */
    mustEnrol: z.boolean(),
  }),
});

export type ConsoleData = z.output<typeof loadConsole.output>;
