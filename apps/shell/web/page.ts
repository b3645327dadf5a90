export const PLATFORM_TITLE = '统一信息发布平台';

/** Set to 401 when a session expires, so that the login page can say why it is shown. */
export const POINT_COOKIE = 'point';

export function pageTitle(title: string): string {
  return `${title} - ${PLATFORM_TITLE}`;
}

export function rootElement(): HTMLElement {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root');
  return root;
}
