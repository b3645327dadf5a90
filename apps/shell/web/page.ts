import type { Site } from '../contract';
import builtInLogo from './logo.svg';

/** Set to 401 when a session expires, or to `disabled` with its account, so that the login page can say why it is shown. */
export const POINT_COOKIE = 'point';

export function logoOf({ logo }: Pick<Site, 'logo'>): string {
  return logo || builtInLogo;
}

/** Gives the browser's tab its title and icon. */
export function namePage(page: string, site: Pick<Site, 'title' | 'logo'>): void {
  document.title = `${page} - ${site.title}`;
  const icon = document.querySelector('link[rel=icon]');
  if (icon?.getAttribute('href') !== logoOf(site)) icon?.setAttribute('href', logoOf(site));
}

export function rootElement(): HTMLElement {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root');
  return root;
}
