import { DownOutlined } from '@ant-design/icons';
import { useSession } from '@qmc/shared/host';
import { settingsSlice, useConsoleDispatch } from '@qmc/shared/store';
import { OnDemand } from '@qmc/ui';
import { Dropdown } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { USER_CENTER_PAGE } from '../../contract/pages';
import type * as Settings from '../appearance/settings-panel';
import { useOpenPage } from '../routing/use-open-page';
import { useSignOut } from '../session/use-sign-out';
import { Avatar } from './avatar';

const loadSettings = (): Promise<typeof Settings> =>
  import(/* webpackChunkName: 'settings' */ '../appearance/settings-panel');

export function UserMenu(): ReactNode {
  const dispatch = useConsoleDispatch();
  const { user } = useSession();
  const askToSignOut = useSignOut();
  const open = useOpenPage();
  const [settingsWanted, setSettingsWanted] = useState(false);

  const showSettings = (wanted: boolean): void => {
    setSettingsWanted(wanted);
    dispatch(settingsSlice.actions.changed({ showSettings: wanted }));
  };
  const items = [
    { key: 'settings', label: '布局设置', onClick: () => showSettings(true) },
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
      {settingsWanted && (
        <OnDemand what="布局设置" load={loadSettings} onFailed={() => showSettings(false)}>
          {({ SettingsPanel }) => <SettingsPanel />}
        </OnDemand>
      )}
    </>
  );
}
