import { useCallback } from 'react';
import { useNavigate } from 'react-router-dom';
import { store } from '../session/store';

/** Opens an address. A bare path whose tab is open returns to that tab as it was left. */
export function useOpenPage(): (address: string) => void {
  const navigate = useNavigate();
  return useCallback(
    (address) => {
      const target =
        store.getState().tagsView.visitedViews.find((tab) => tab.path === address)?.fullPath ?? address;
      void navigate(target, { replace: target === location.pathname + location.search });
    },
    [navigate],
  );
}
