import { isExternalLink, isMenuContainer, joinMenuPath } from '@qmc/contract';
import type { MenuNode, TopMenu } from '@qmc/contract';
import type { MenuRoute, PermissionState } from '@qmc/shared/store';
import { DEPLOY_PAGE } from '../../contract/pages';
import { DEPLOY_ROUTE, SHELL_ROUTES } from './shell-routes';

function routeOf(node: MenuNode, parentPath: string, cbId: string): MenuRoute {
  const { srName: title, srIcon, srUrl, srMvcUrl, hidden, alwaysShow, noCache, affix, activeMenu } = node;
  const path = joinMenuPath(parentPath, srUrl);
  const isPage = !isMenuContainer(srMvcUrl) && !isExternalLink(srUrl);
  return {
    path,
    // A page without a screen still opens, and says what is missing.
    screen: isPage ? (srMvcUrl ?? '') : undefined,
    movedTo: node.movedTo,
    hidden,
    alwaysShow,
    meta: { title, icon: srIcon ?? undefined, cbId, activeMenu: activeMenu ?? undefined, affix, noCache },
    children: node.list.map((child) => routeOf(child, path, cbId)),
  };
}

/** The pages below these routes. `Layout` and `ParentView` draw nothing themselves, so they drop out. */
export function pagesOf(routes: readonly MenuRoute[]): MenuRoute[] {
  return routes.flatMap(({ children = [], ...route }) => [
    ...(route.screen === undefined ? [] : [route]),
    ...pagesOf(children),
  ]);
}

/** A hidden page that highlights another with the same screen is that page under a second path. */
function sharingTabs(pages: readonly MenuRoute[]): MenuRoute[] {
  return pages.map((page) => {
    const main = pages.find(({ path, screen }) => path === page.meta.activeMenu && screen === page.screen);
    if (!page.hidden || !main || main.hidden) return page;
    return { ...page, sharesTab: main.path, meta: { ...main.meta, activeMenu: main.path } };
  });
}

export function buildRoutes({
  topMenus,
  forbiddenPaths,
  permissions,
}: {
  topMenus: TopMenu[];
  forbiddenPaths: string[];
  permissions: string[];
}): PermissionState {
  const sidebarRoutes = topMenus.flatMap(({ cbId, systemrightList }) =>
    systemrightList.map((node) => routeOf(node, '', cbId)),
  );
  const addRoutes = sharingTabs(pagesOf(sidebarRoutes));
  // The menu editor is a remote, so the way to repair a remote must not depend on the menu.
  const { path, screen } = DEPLOY_ROUTE;
  const deploy = permissions.includes(DEPLOY_PAGE.permission)
    ? [{ ...(addRoutes.find((route) => route.path === path) ?? DEPLOY_ROUTE), screen }]
    : [];
  return {
    routes: [...SHELL_ROUTES, ...addRoutes.filter((route) => route.path !== path), ...deploy],
    addRoutes,
    sidebarRoutes,
    forbiddenPaths: deploy.length > 0 ? forbiddenPaths : [...forbiddenPaths, path],
  };
}
