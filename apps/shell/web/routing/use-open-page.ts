import { appSlice } from '@qmc/shared/store';
import { useCallback } from 'react';
import { useNavigate } from 'react-router-dom';
import { store } from '../session/store';

/** Opens an address. The key of an open tab returns to that tab as it was left, unless `afresh`. */
export function useOpenPage(): (address: string, options?: { afresh?: boolean }) => void {
  const navigate = useNavigate();
  return useCallback(
    (address, { afresh = false } = {}) => {
      // Even a link to the present page closes a phone's sidebar.
      store.dispatch(appSlice.actions.navigated());
      const target =
        store.getState().tagsView.visitedViews.find((tab) => !afresh && tab.key === address)?.fullPath ??
        address;
      void navigate(target, { replace: target === location.pathname + location.search });
    },
    [navigate],
  );
}
