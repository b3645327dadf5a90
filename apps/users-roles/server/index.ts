import { identityRoutes } from './account/identities';
import { ADMINISTRATOR_ROLE } from '@qmc/contract';
import { recordPermissions } from '@qmc/records/contract';
import { fillListStep, listMenuPage, recordSearch } from '@qmc/records/server';
import { resourcesNamed } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import {
  account,
  CHANGE_MENU,
  END_SESSIONS,
  RESET_PASSWORD,
  RIGHTS_PATH,
  role,
  ROLES_PATH,
  unit,
  USERS_PATH,
  VIEW_MENU,
  VIEW_PERMISSIONS,
  VIEW_SESSIONS,
} from '../contract';
import { SETTING_PERMISSIONS } from '../contract/settings';
import { addUserCommands } from './account/commands';
import { accountRoutes } from './account/routes';
import { accountActions, accountImporter } from './account/shut-out';
import { installDefaults } from './defaults';
import { fillDemo } from './demo';
import { menuRoutes } from './menu/routes';
import { explainRoutes } from './role/explain';
import { roleRoutes } from './role/routes';
import { accountGuard } from './rules/account-guard';
import { roleGuard } from './rules/role-guard';
import { unitGuard } from './rules/unit-guard';
import { sessionRoutes } from './session/routes';
import { settingsRoutes } from './settings/routes';
import { unitRoutes } from './unit/routes';

export { lockedLogins, unlockLogin } from './account/lockouts';
export { resetPassword } from './account/reset-password';
export { DEMO_ACCOUNTS } from './demo';
export { changeSettings } from './settings/change-settings';

const records = [unit, role, account];
const userList = { type: account, path: USERS_PATH };
const unitList = { type: unit, path: '/platform/unit' };
const roleList = { type: role, path: ROLES_PATH };
const readers = ['read-only-auditor'] as const;

/** Its tables are the foundation's, as every request reads them. */
export const usersRoles: ServerModule = {
  name: 'users-roles',
  label: '用户与权限',
  roles: [
    { id: ADMINISTRATOR_ROLE, name: '系统管理员', scope: 'all', remark: '拥有全部权限，包括以后新增的' },
    { id: 'read-only-auditor', name: '只读审计员', scope: 'all', remark: '查看和导出，不能修改' },
  ],
  resources: [
    resourcesNamed({ menu: '菜单', onlineSession: '在线用户', permission: '权限', setting: '系统设置' }),
  ],
  commands: [addUserCommands],
  actions: [accountActions],
  importers: [accountImporter],
  records,
  guards: [unitGuard, roleGuard, accountGuard],
  routes: [
    ...unitRoutes,
    ...accountRoutes,
    ...identityRoutes,
    ...roleRoutes,
    ...explainRoutes,
    ...menuRoutes,
    ...sessionRoutes,
    ...settingsRoutes,
  ],
  permissions: [
    ...records.flatMap((type) => recordPermissions(type, { editors: [], readers })),
    { code: RESET_PASSWORD, label: '重置用户密码', roles: [] },
    { code: VIEW_PERMISSIONS, label: '查看权限', roles: readers },
    { code: VIEW_MENU, label: '查看菜单', roles: readers },
    { code: CHANGE_MENU, label: '修改菜单', roles: [] },
    { code: VIEW_SESSIONS, label: '查看在线用户', roles: [...readers, 'operations'] },
    { code: END_SESSIONS, label: '强制下线', roles: [] },
    ...Object.values(SETTING_PERMISSIONS),
  ],
  menus: [
    {
      top: 'system',
      name: '用户与权限',
      icon: 'lock',
      url: '/access',
      pages: [
        listMenuPage(userList, '用户管理', 'person'),
        { ...listMenuPage(unitList, '单位管理', 'branches'), screen: 'Units' },
        { ...listMenuPage(roleList, '角色管理', 'team'), aliases: ['/role'], screen: 'Roles' },
        { name: '权限管理', icon: 'key', url: RIGHTS_PATH, screen: 'Rights', permission: VIEW_PERMISSIONS },
        {
          name: '菜单管理',
          icon: 'menu',
          url: '/menu',
          aliases: ['/menu/list'],
          screen: 'Menus',
          permission: VIEW_MENU,
        },
        { name: '在线用户', icon: 'screen', url: '/online', screen: 'Sessions', permission: VIEW_SESSIONS },
        {
          name: '系统设置',
          icon: 'settings',
          url: '/setting',
          screen: 'Settings',
          permission: SETTING_PERMISSIONS.view.code,
        },
      ],
    },
  ],
  firstSteps: [
    fillListStep(
      unitList,
      { position: 10, title: '建立单位', hint: '部门和办事处决定每个人能看到哪些数据' },
      1,
    ),
    fillListStep(
      userList,
      { position: 20, title: '添加同事', hint: '分配角色，再用“重置密码”生成初始密码' },
      1,
    ),
  ],
  searches: [recordSearch(userList)],
  installDefaults,
  fillDemo,
};
