import { appSlice, tagsViewSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { MenuRoute, Tab } from '@qmc/shared/store';
import { useEffect, useLayoutEffect, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { pageTitle } from '../page';
import { resolvePath } from './resolve-path';

function tabOf({ path, screen = '', meta }: MenuRoute, search = ''): Tab {
  return { path, fullPath: path + search, name: screen, meta };
}

/** Keeps the tabs in step with the address, and returns the one in front: none while redirecting. */
export function useCurrentTab(): Tab | undefined {
  const dispatch = useConsoleDispatch();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const permission = useConsoleState((state) => state.permission);
  const { route, redirect } = useMemo(() => resolvePath(permission, pathname), [permission, pathname]);
  const tab = useMemo(() => route && tabOf(route, search), [route, search]);

  useLayoutEffect(() => {
    dispatch(
      tagsViewSlice.actions.affixed(
        permission.routes.filter(({ meta }) => meta.affix).map((each) => tabOf(each)),
      ),
    );
  }, [dispatch, permission]);

  useLayoutEffect(() => {
    if (!tab) return;
    dispatch(tagsViewSlice.actions.visited(tab));
    document.title = pageTitle(tab.meta.title);
  }, [dispatch, tab]);

  useLayoutEffect(() => {
    if (route?.meta.cbId) dispatch(appSlice.actions.topMenuChosen(route.meta.cbId));
    scrollTo(0, 0);
  }, [dispatch, route?.path, route?.meta.cbId]);

  useEffect(() => {
    if (redirect) void navigate(redirect, { replace: true });
  }, [navigate, redirect, pathname]);

  return tab;
}
