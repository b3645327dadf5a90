import { DownOutlined } from '@ant-design/icons';
import { useSession } from '@qmc/shared/host';
import { settingsSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import { onDemand } from '@qmc/ui';
import { Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { USER_CENTER_PAGE } from '../../contract/pages';
import { useOpenPage } from '../navigation/use-open-page';
import { useSignOut } from '../session/use-sign-out';
import { Avatar } from '../user-center/avatar';

const SettingsPanel = onDemand(() => import('../appearance/settings-panel'), 'SettingsPanel');

export function UserMenu(): ReactNode {
  const { user } = useSession();
  const askToSignOut = useSignOut();
  const open = useOpenPage();
  const dispatch = useConsoleDispatch();
  const { showSettings } = useConsoleState((state) => state.settings);
  const show = (wanted: boolean): void =>
    void dispatch(settingsSlice.actions.changed({ showSettings: wanted }));
  const items = [
    { key: 'settings', label: '布局设置', onClick: () => show(true) },
    { key: 'center', label: USER_CENTER_PAGE.title, onClick: () => open(USER_CENTER_PAGE.path) },
    { key: 'out', label: '退出登录', onClick: () => askToSignOut() },
  ];
  return (
    <>
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
        <button type="button" className="navbar-button" aria-label={user.name} aria-haspopup="menu">
          <Avatar size={30} />
          <span className="user-name">{user.name}</span>
          <DownOutlined aria-hidden className="chevron" />
        </button>
      </Dropdown>
      {showSettings && <SettingsPanel onClose={() => show(false)} />}
    </>
  );
}
