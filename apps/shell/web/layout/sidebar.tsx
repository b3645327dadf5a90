import { useConsoleState } from '@qmc/shared/store';
import { menuIcon } from '@qmc/ui';
import type { MenuRoute, Tab } from '@qmc/shared/store';
import { Menu } from 'antd';
import type { MenuProps } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { logoOf } from '../page';
import { PageLink } from '../routing/page-link';
import { DASHBOARD_ROUTE } from '../routing/shell-routes';
import './sidebar.css';
import { groupsAbove, sidebarTree } from './sidebar-tree';

const FITS_ONE_LINE = 9;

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

export function Sidebar({ current }: { current: Tab | undefined }): ReactNode {
  const { sidebar, topMenuDefault, device } = useConsoleState((state) => state.app);
  const { sidebarLogo, uniqueOpened, title, logo } = useConsoleState((state) => state.settings);
  const routes = useConsoleState((state) => state.permission.sidebarRoutes);
  const tree = sidebarTree([
    DASHBOARD_ROUTE,
    ...routes.filter((route) => route.meta.cbId === topMenuDefault),
  ]);
  const active = current?.meta.activeMenu ?? current?.path ?? '';

  const collapsed = !sidebar.opened && device === 'desktop';

  // The active page's groups, or else the first, open as the situation changes. The user's choice holds till then.
  const situation = `${topMenuDefault} ${active} ${String(collapsed)}`;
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
    <aside className="sidebar">
      {sidebarLogo && (
        <PageLink to="/" className="sidebar-logo" aria-label={title}>
          <img src={logoOf({ logo })} alt="" width={28} height={28} />
          <h1 title={title} data-long={title.length > FITS_ONE_LINE}>
            {title}
          </h1>
        </PageLink>
      )}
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
    </aside>
  );
}
