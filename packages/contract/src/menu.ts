/** A group or page of the menu. The field names are the customer's wire format. */
export interface MenuNode {
  id: string;
  srName: string;
  srIcon: string | null;
  /** Absolute, relative to the parent's path, or an external link. */
  srUrl: string;
  /** `Layout`, `ParentView` or `<remote>/<Screen>`; null for an external link. */
  srMvcUrl: string | null;
  hidden: boolean;
  alwaysShow: boolean;
  noCache: boolean;
  affix: boolean;
  activeMenu: string | null;
  list: MenuNode[];
  /** On the hidden stand-in for a built-in address whose page has been given this other one. */
  movedTo?: string;
}

export interface TopMenu {
  cbId: string;
  cbName: string;
  systemrightList: MenuNode[];
}

export function isExternalLink(url: string): boolean {
  return /^(https?:|mailto:|tel:)/i.test(url);
}

export function isMenuContainer(srMvcUrl: string | null): boolean {
  return srMvcUrl === 'Layout' || srMvcUrl === 'ParentView';
}

export function joinMenuPath(parentPath: string, url: string): string {
  if (isExternalLink(url)) return url;
  const path = url.startsWith('/') ? url : `${parentPath}/${url}`;
  return `/${path.split('/').filter(Boolean).join('/')}`;
}
