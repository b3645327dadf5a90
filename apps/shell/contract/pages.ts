import { DASHBOARD_PATH } from './paths';

export const NOT_FOUND_PATH = '/404';
export const FORBIDDEN_PATH = '/401';

/** The pages that every user can go to, whatever the menu says. */
export const DASHBOARD_PAGE = { path: DASHBOARD_PATH, title: '首页' };
export const TODO_PAGE = { path: '/todo', title: '待办' };
export const USER_CENTER_PAGE = { path: '/user/center', title: '个人中心' };

/** Open to whoever may see releases, even if the menu has lost its entry. */
export const DEPLOY_PAGE = { path: '/deploy', title: '模块发布', permission: 'release:view' };

export function deployAddress(remote: string): string {
  return `${DEPLOY_PAGE.path}?remote=${encodeURIComponent(remote)}`;
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/** An address's path as the menu would write it. */
export function pagePathOf(pathname: string): string {
  return decoded(pathname).replace(/(.)\/+$/, '$1');
}

/** The element in which the console's page brings the replies to its first calls. */
export const FIRST_REPLIES_ID = 'first-replies';

export interface FirstReply {
  path: string;
  input?: object;
  body: unknown;
}
