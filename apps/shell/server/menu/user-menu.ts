import { isMenuContainer, joinMenuPath } from '@qmc/contract';
import type { MenuNode, TopMenu } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { standInsFor } from './built-in-pages';

export interface UserMenu {
  topMenus: TopMenu[];
  /** Pages that exist but are not for this user, so the shell can tell /401 from /404. */
  forbiddenPaths: string[];
}

/**
 * The menu tree without the pages that the actor may not open, or the groups that this leaves empty. A page
 * whose screen is `absent` is only hidden, so that a tab which still shows it stays open.
 */
export async function menuFor(
  { db, actor, catalog }: Context,
  absent: (screen: string) => boolean = () => false,
): Promise<UserMenu> {
  const rows = await db.selectFrom('menu').selectAll().orderBy('position').orderBy('id').execute();
  const forbiddenPaths: string[] = [];
  const standIns = standInsFor(catalog, rows);

  const childrenOf = (parentId: string, parentPath: string, parentAllowed: boolean): MenuNode[] =>
    rows
      .filter((row) => row.parentId === parentId)
      .flatMap((row) => {
        const path = joinMenuPath(parentPath, row.url);
        const allowed = parentAllowed && (row.permission === null || actor.grants.has(row.permission));
        const forbiddenBefore = forbiddenPaths.length;
        const list = childrenOf(row.id, path, allowed);
        const container = isMenuContainer(row.component);
        // A group's address leads to its first page, so it is forbidden when all its pages are.
        const allForbidden = list.length === 0 && forbiddenPaths.length > forbiddenBefore;
        if (container ? allForbidden : !allowed) forbiddenPaths.push(path);
        if (!allowed || (container && list.length === 0)) return [];
        return {
          id: row.id,
          srName: row.name,
          srIcon: row.icon,
          srUrl: row.url,
          srMvcUrl: row.component,
          hidden: row.hidden === 1 || absent(row.component ?? ''),
          alwaysShow: row.alwaysShow === 1,
          noCache: row.noCache === 1,
          affix: row.affix === 1,
          activeMenu: standIns.find(({ srUrl }) => srUrl === row.activeMenu)?.movedTo ?? row.activeMenu,
          list,
        };
      });

  const topMenus = rows
    .filter((row) => row.parentId === null)
    .map((row) => ({ cbId: row.id, cbName: row.name, systemrightList: childrenOf(row.id, '', true) }))
    .filter((top) => top.systemrightList.length > 0);
  for (const { permission, ...page } of standIns) {
    if (permission === null || actor.grants.has(permission)) topMenus[0]?.systemrightList.push(page);
    else forbiddenPaths.push(page.srUrl);
  }
  return { topMenus, forbiddenPaths };
}
