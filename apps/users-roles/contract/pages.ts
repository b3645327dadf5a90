export const USERS_PATH = '/platform/user';
export const ROLES_PATH = '/platform/role';
export const RIGHTS_PATH = '/platform/right';

/** Names the user whom the permissions page explains. */
export const USER_PARAMETER = 'user';
