import {
  BgColorsOutlined,
  MenuFoldOutlined,
  MenuUnfoldOutlined,
  QuestionCircleOutlined,
} from '@ant-design/icons';
import { appSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { HELP_PATH } from '../../contract/paths';
import { ThemeColours } from '../appearance/theme-colours';
import { Bell } from './bell';
import { Search } from '../search/search';
import { FullScreen } from './full-screen';
import { NavbarPopup } from './navbar-popup';
import './navbar.css';
import { TopMenu } from './top-menu';
import { UserMenu } from './user-menu';

export const Navbar = memo(function Navbar({ screen = '' }: { screen?: string }): ReactNode {
  const dispatch = useConsoleDispatch();
  const sidebar = useConsoleState((state) => state.app.sidebar);
  const device = useConsoleState((state) => state.app.device);
  return (
    <div className="navbar">
      <button
        type="button"
        className="navbar-button"
        aria-label={sidebar.opened ? '收起侧边菜单' : '展开侧边菜单'}
        onClick={() => dispatch(appSlice.actions.sidebarToggled())}
      >
        {sidebar.opened ? <MenuFoldOutlined aria-hidden /> : <MenuUnfoldOutlined aria-hidden />}
      </button>
      <TopMenu />
      <Search />
      {device === 'desktop' && (
        <>
          <NavbarPopup name="主题颜色" icon={<BgColorsOutlined aria-hidden />}>
            {() => <ThemeColours />}
          </NavbarPopup>
          <FullScreen />
        </>
      )}
      <a
        className="navbar-button"
        href={`${HELP_PATH}?screen=${encodeURIComponent(screen)}`}
        target="help"
        aria-label="帮助"
        title="帮助"
      >
        <QuestionCircleOutlined aria-hidden />
        <span className="wide-only">帮助</span>
      </a>
      <Bell />
      <UserMenu />
    </div>
  );
});
