// Apart from the operations, so that the login page can use them without loading zod.
export const API_PATHS = {
  captcha: '/api/code/getVerify',
  signIn: '/api/user/login',
  secondStep: '/api/user/login/secondFactor',
  signOut: '/api/user/logout',
  stayActive: '/api/user/stayActive',
  changePassword: '/api/user/changePassword',
  console: '/api/user/console',
  site: '/api/site',
  logo: '/api/site/logo',
  search: '/api/user/search',
  avatar: '/avatar',
  updateAvatar: '/api/user/updateAvatar',
  publishRelease: '/api/systemManage/release/publish',
  uploadBackup: '/api/systemManage/backup/upload/tar',
  endPreview: '/api/systemManage/release/endPreview',
  releaseUse: '/api/user/releases/use',
  releaseFailure: '/api/user/releases/failure',
};

export const MAX_FAILURE_MESSAGE = 500;

export const LOGIN_PATH = '/login';
export const LOGIN_LINK_PATH = '/login/link';
export const HELP_PATH = '/help';
/** In the built guide: the address within it of each `<remote>/<Screen>`. */
export const HELP_SCREENS_FILE = 'screens.json';
/** In the built guide: the address, heading and plain text of each section. */
export const HELP_SECTIONS_FILE = 'sections.json';
/** The server puts the results into this page's empty `main`. */
export const HELP_SEARCH_PAGE = 'search.html';

export interface HelpSection {
  address: string;
  /** The title of its page, unless it is the page's opening. */
  page?: string;
  heading: string;
  text: string;
}
export const DASHBOARD_PATH = '/audit/dashboard';

export function loginAddress(returnTo: string): string {
  return `${LOGIN_PATH}?redirect=${encodeURIComponent(returnTo)}`;
}

/** Where to go after signing in: the wanted address if it is a page of this site, else the dashboard. */
export function landingAddress(wanted: string | null | undefined): string {
  if (!wanted?.startsWith('/')) return DASHBOARD_PATH;
  const base = 'http://console.invalid';
  try {
    // Parsed as a browser would, which reads `/\host` and `/<tab>/host` as other sites.
    const { origin, pathname, search, hash } = new URL(wanted, base);
    const inside = origin === base && !/^\/(\/|login(\/|$))/i.test(pathname);
    return inside ? pathname + search + hash : DASHBOARD_PATH;
  } catch {
    return DASHBOARD_PATH;
  }
}

/** A script or an API client that asks for something missing must get a 404, never a page. */
export function isPagePath(path: string): boolean {
  return !/^\/(api|assets|avatar|help|outlet|remotes|weather|metrics|healthz|readyz)(\/|$)|\.[a-z]\w{1,4}$/i.test(
    path,
  );
}
