import type { MenuRoute } from '@qmc/shared/store';
import { TODO_PAGE } from '../../contract';
import {
  DASHBOARD_PAGE,
  DEPLOY_PAGE,
  FORBIDDEN_PATH,
  NOT_FOUND_PATH,
  USER_CENTER_PAGE,
} from '../../contract/pages';

/** `/redirect/<address>` mounts the tab of that address anew. */
export const REDIRECT_PATH = '/redirect';

export const DASHBOARD_ROUTE = {
  path: DASHBOARD_PAGE.path,
  screen: 'shell/Dashboard',
  meta: { title: DASHBOARD_PAGE.title, icon: 'home', affix: true, noCache: true },
} satisfies MenuRoute;

export const TODO_ROUTE = {
  path: TODO_PAGE.path,
  screen: 'shell/TodoPage',
  meta: { title: TODO_PAGE.title, icon: 'audit', noCache: true },
} satisfies MenuRoute;

export const DEPLOY_ROUTE = {
  path: DEPLOY_PAGE.path,
  screen: 'shell/Deploy',
  meta: { title: DEPLOY_PAGE.title, noCache: true },
} satisfies MenuRoute;

/** The pages that every signed-in user has, whatever the menu says. */
export const SHELL_ROUTES: MenuRoute[] = [
  DASHBOARD_ROUTE,
  TODO_ROUTE,
  {
    path: USER_CENTER_PAGE.path,
    screen: 'shell/UserCenter',
    meta: { title: USER_CENTER_PAGE.title, noCache: true },
  },
  { path: NOT_FOUND_PATH, screen: 'shell/NotFound', meta: { title: '页面不存在', noCache: true } },
  { path: FORBIDDEN_PATH, screen: 'shell/Forbidden', meta: { title: '没有权限', noCache: true } },
];

export const SHELL_REDIRECTS: Record<string, string> = {
  '/': DASHBOARD_PAGE.path,
  '/audit': DASHBOARD_PAGE.path,
};
