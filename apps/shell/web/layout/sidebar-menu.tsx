import { useConsoleState } from '@qmc/shared/store';
import type { MenuRoute } from '@qmc/shared/store';
import { menuIcon } from '@qmc/ui';
import { Menu } from 'antd';
import type { MenuProps } from 'antd';
import { memo, useState } from 'react';
import type { ReactNode } from 'react';
import { PageLink } from '../navigation/page-link';
import { DASHBOARD_ROUTE, TODO_ROUTE } from '../routing/shell-routes';
import { groupsAbove, sidebarTree } from './sidebar-tree';

// A group may have the same path as one of its pages.
const groupKey = ({ path }: MenuRoute): string => `group:${path}`;

function itemsOf(tree: readonly MenuRoute[]): MenuProps['items'] {
  return tree.map((route) => {
    const { path, meta, children = [] } = route;
    const icon = menuIcon(meta.icon);
    return children.length > 0
      ? { key: groupKey(route), icon, label: meta.title, children: itemsOf(children) }
      : { key: path, icon, title: meta.title, label: <PageLink to={path}>{meta.title}</PageLink> };
  });
}

interface Props {
  /** The id of the chosen top menu. */
  top: string;
  /** The path to highlight. */
  active: string;
  collapsed: boolean;
}

export const SidebarMenu = memo(function SidebarMenu({ top, active, collapsed }: Props): ReactNode {
  const uniqueOpened = useConsoleState((state) => state.settings.uniqueOpened);
  const routes = useConsoleState((state) => state.permission.sidebarRoutes);
  const tree = sidebarTree([
    DASHBOARD_ROUTE,
    TODO_ROUTE,
    ...routes.filter((route) => route.meta.cbId === top),
  ]);

  // The active page's groups, or else the first, open as the situation changes. The user's choice holds till then.
  const situation = `${top} ${active} ${String(collapsed)}`;
  const [chosen, setChosen] = useState<{ situation: string; keys: string[] }>();
  const above = groupsAbove(tree, (route) => route.path === active && !route.children?.length) ?? [];
  const usual = (above.length > 0 ? above : tree.filter((route) => route.children?.length).slice(0, 1)).map(
    groupKey,
  );
  const kept = uniqueOpened ? [] : (chosen?.keys ?? []);
  const openKeys =
    chosen?.situation === situation ? chosen.keys : collapsed ? [] : [...new Set([...kept, ...usual])];

  const onOpenChange = (keys: string[]): void => {
    const added = keys.find((key) => !openKeys.includes(key));
    const branch = added && [
      ...(groupsAbove(tree, (route) => groupKey(route) === added) ?? []).map(groupKey),
      added,
    ];
    setChosen({ situation, keys: uniqueOpened && branch ? branch : keys });
  };

  return (
    <nav aria-label="侧边菜单">
      <Menu
        mode="inline"
        theme="dark"
        inlineIndent={16}
        inlineCollapsed={collapsed}
        items={itemsOf(tree)}
        selectedKeys={[active]}
        openKeys={openKeys}
        onOpenChange={onOpenChange}
        onClick={({ domEvent }) => {
          // Enter lands on the item, not on the link inside it.
          if (domEvent.type === 'keydown' && !(domEvent.target instanceof HTMLAnchorElement))
            domEvent.currentTarget.querySelector('a')?.click();
        }}
      />
    </nav>
  );
});
