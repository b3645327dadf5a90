import { appSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { ReactNode } from 'react';
import { DASHBOARD_PATH } from '../../contract/paths';
import { useOpenPage } from '../routing/use-open-page';

export function TopMenu(): ReactNode {
  const dispatch = useConsoleDispatch();
  const open = useOpenPage();
  const { topMenu, topMenuDefault } = useConsoleState((state) => state.app);
  const choose = (cbId: string): void => {
    dispatch(appSlice.actions.topMenuChosen(cbId));
    open(DASHBOARD_PATH);
  };
  return (
    <nav className="top-menu" aria-label="顶部菜单">
      {topMenu.map(({ cbId, cbName }) => (
        <button key={cbId} type="button" aria-current={cbId === topMenuDefault} onClick={() => choose(cbId)}>
          {cbName}
        </button>
      ))}
    </nav>
  );
}
