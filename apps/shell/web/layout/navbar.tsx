import { MenuFoldOutlined, MenuUnfoldOutlined } from '@ant-design/icons';
import { appSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { ReactNode } from 'react';
import './navbar.css';
import { TopMenu } from './top-menu';
import { UserMenu } from './user-menu';

export function Navbar(): ReactNode {
  const dispatch = useConsoleDispatch();
  const opened = useConsoleState((state) => state.app.sidebar.opened);
  return (
    <div className="navbar">
      <button
        type="button"
        className="navbar-button"
        aria-label={opened ? '收起侧边菜单' : '展开侧边菜单'}
        onClick={() => dispatch(appSlice.actions.sidebarToggled())}
      >
        {opened ? <MenuFoldOutlined aria-hidden /> : <MenuUnfoldOutlined aria-hidden />}
      </button>
      <TopMenu />
      <UserMenu />
    </div>
  );
}
