import { isExternalLink, isMenuContainer, joinMenuPath } from '@qmc/contract';
import type { Context, Tables } from '@qmc/server-kit';
import type { MenuEntry, MenuKind } from '../contract';

export type MenuRow = Tables['menu'];

export function loadMenu({ db }: Context): Promise<MenuRow[]> {
  return db.selectFrom('menu').selectAll().orderBy('position').orderBy('id').execute();
}

export function kindOf({ parentId, component, url }: MenuRow): MenuKind {
  if (parentId === null) return 'top';
  return isMenuContainer(component) ? 'group' : isExternalLink(url) ? 'link' : 'page';
}

/** Each entry before its children. `above` holds its ancestors, the top menu first. */
export function inMenuOrder(
  rows: readonly MenuRow[],
  above: MenuEntry[] = [],
): (MenuEntry & { above: MenuEntry[] })[] {
  const parent = above.at(-1);
  return rows
    .filter(({ parentId }) => parentId === (parent?.id ?? null))
    .flatMap((row) => {
      const entry = {
        ...row,
        kind: kindOf(row),
        path: joinMenuPath(parent?.path ?? '', row.url),
        hidden: row.hidden === 1,
        alwaysShow: row.alwaysShow === 1,
        noCache: row.noCache === 1,
        affix: row.affix === 1,
      };
      return [{ ...entry, above }, ...inMenuOrder(rows, [...above, entry])];
    });
}
