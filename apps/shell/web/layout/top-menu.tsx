import { DownOutlined, LoadingOutlined } from '@ant-design/icons';
import { appSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import { Dropdown } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { DASHBOARD_PATH } from '../../contract/paths';
import { useOpenPage } from '../navigation/use-open-page';
import { tryRefreshConsole } from '../session/console-data';

const SHOWN_DIRECTLY = 5;
const FIT_ON_A_PHONE = 2;
// The menu is known already and is only being checked, so a slow server must not hold the user here.
const LONGEST_MASK_MS = 3000;

export function TopMenu(): ReactNode {
  const dispatch = useConsoleDispatch();
  const open = useOpenPage();
  const { topMenu, topMenuDefault, device } = useConsoleState((state) => state.app);
  const [loading, setLoading] = useState(false);
  const direct = device === 'mobile' && topMenu.length > FIT_ON_A_PHONE ? 0 : SHOWN_DIRECTLY;
  const more = topMenu.slice(direct);
  const chosenInMore = more.find(({ cbId }) => cbId === topMenuDefault);

  const choose = (cbId: string): void => {
    dispatch(appSlice.actions.topMenuChosen(cbId));
    open(DASHBOARD_PATH);
    setLoading(true);
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_MASK_MS));
    void Promise.race([tryRefreshConsole(), patience]).then(() => setLoading(false));
  };
  const items = more.map(({ cbId, cbName }) => ({ key: cbId, label: cbName, onClick: () => choose(cbId) }));
  const mask = (
    <div className="loading-mask" role="status" aria-label="正在加载菜单">
      <LoadingOutlined aria-hidden />
    </div>
  );

  return (
    <nav className="top-menu" aria-label="顶部菜单">
      {topMenu.slice(0, direct).map(({ cbId, cbName }) => (
        <button
          key={cbId}
          type="button"
          title={cbName}
          aria-current={cbId === topMenuDefault}
          onClick={() => choose(cbId)}
        >
          {cbName}
        </button>
      ))}
      {more.length > 0 && (
        <Dropdown menu={{ items }} trigger={['click']} autoFocus>
          <button type="button" aria-haspopup="menu" aria-current={chosenInMore !== undefined}>
            {chosenInMore?.cbName ?? '更多'} <DownOutlined aria-hidden className="chevron" />
          </button>
        </Dropdown>
      )}
      {loading && createPortal(mask, document.body)}
    </nav>
  );
}
