import { DASHBOARD_PATH } from './paths';

export const NOT_FOUND_PATH = '/404';
export const FORBIDDEN_PATH = '/401';

/** The pages that every user can go to, whatever the menu says. */
export const DASHBOARD_PAGE = { path: DASHBOARD_PATH, title: '首页' };
export const USER_CENTER_PAGE = { path: '/user/center', title: '个人中心' };
