import type { MenuRoute } from '@qmc/shared/store';

/** What the sidebar shows of a menu: no hidden entries, and a lone child in place of its group. */
export function sidebarTree(routes: readonly MenuRoute[]): MenuRoute[] {
  return routes.flatMap((route) => {
    if (route.hidden) return [];
    const children = sidebarTree(route.children ?? []);
    const isGroup = route.screen === undefined && (route.children ?? []).length > 0;
    if (isGroup && children.length === 0) return [];
    return isGroup && children.length === 1 && !route.alwaysShow ? children : [{ ...route, children }];
  });
}

/** The groups that lead to the wanted entry, outermost first; undefined if it is not in the tree. */
export function groupsAbove(
  tree: readonly MenuRoute[],
  isWanted: (route: MenuRoute) => boolean,
): MenuRoute[] | undefined {
  for (const route of tree) {
    const below = groupsAbove(route.children ?? [], isWanted);
    if (below) return [route, ...below];
    if (isWanted(route)) return [];
  }
  return undefined;
}
