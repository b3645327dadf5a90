import type { MenuRoute } from '@qmc/shared/store';
import { DASHBOARD_PATH } from '../../contract/paths';

export const NOT_FOUND_PATH = '/404';
export const FORBIDDEN_PATH = '/401';
export const USER_CENTER_PATH = '/user/center';

export const DASHBOARD_ROUTE = {
  path: DASHBOARD_PATH,
  screen: 'shell/Dashboard',
  meta: { title: '首页', icon: 'home', affix: true, noCache: true },
} satisfies MenuRoute;

/** The pages that every signed-in user has, whatever the menu says. */
export const SHELL_ROUTES: MenuRoute[] = [
  DASHBOARD_ROUTE,
  {
    path: USER_CENTER_PATH,
    screen: 'shell/UserCenter',
    hidden: true,
    meta: { title: '个人中心', noCache: true },
  },
  {
    path: NOT_FOUND_PATH,
    screen: 'shell/NotFound',
    hidden: true,
    meta: { title: '页面不存在', noCache: true },
  },
  {
    path: FORBIDDEN_PATH,
    screen: 'shell/Forbidden',
    hidden: true,
    meta: { title: '没有权限', noCache: true },
  },
];

export const SHELL_REDIRECTS: Record<string, string> = { '/': DASHBOARD_PATH, '/audit': DASHBOARD_PATH };
