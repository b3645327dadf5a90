import type { MenuRoute, PermissionState, Tab } from '@qmc/shared/store';
import { resolvePath } from './resolve-path';

/** The same tab with another query string. */
export function atQuery<T extends Pick<Tab, 'path'>>(
  tab: T,
  search: string,
): T & Pick<Tab, 'fullPath' | 'query'> {
  return { ...tab, fullPath: tab.path + search, query: Object.fromEntries(new URLSearchParams(search)) };
}

/** A page that the sidebar hides is reached from a record, and gets a tab for each `id`. */
export function tabOf({ path, screen = '', hidden, sharesTab, meta }: MenuRoute, search = ''): Tab {
  const id = hidden && !sharesTab ? new URLSearchParams(search).get('id') : null;
  return atQuery(
    { key: id ? `${path}?id=${encodeURIComponent(id)}` : (sharesTab ?? path), path, name: screen, meta },
    search,
  );
}

/** The tab that an address opens, if it is a page that this user may open. */
export function tabAt(permission: PermissionState, address: string): Tab | undefined {
  const [, path = '', search] = /^([^?#]*)(\?[^#]*)?/.exec(address) ?? [];
  const { route } = resolvePath(permission, path);
  return route && tabOf(route, search);
}

export function titleOfTab({ title, meta }: Tab): string {
  return title ?? meta.title;
}
