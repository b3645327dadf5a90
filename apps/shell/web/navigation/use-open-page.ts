import { appSlice } from '@qmc/shared/store';
import { useCallback } from 'react';
import { useNavigate } from 'react-router-dom';
import { store } from '../session/store';

/** The keyboard carries on in the page, not in the menu that led there, which may have gone. */
function focusPage(): void {
  if (!document.activeElement?.closest('main'))
    document.querySelector('main')?.focus({ preventScroll: true });
}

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
      setTimeout(focusPage);
    },
    [navigate],
  );
}
