import { appSlice, tagsViewSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { PermissionState, Tab } from '@qmc/shared/store';
import { useEffect, useLayoutEffect, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { FORBIDDEN_PATH, NOT_FOUND_PATH } from '../../contract/pages';
import { landingAddress } from '../../contract/paths';
import { namePage } from '../page';
import { store } from '../session/store';
import { noteVisit } from './page-visits';
import { resolvePath } from '../routing/resolve-path';
import { REDIRECT_PATH } from '../routing/shell-routes';
import { atQuery, tabAt, tabOf, titleOfTab } from '../routing/tabs';

const { actions } = tagsViewSlice;

function arrive(
  permission: PermissionState,
  pathname: string,
  search: string,
): { tab?: Tab; redirect?: string; refresh?: Tab } {
  if (pathname.startsWith(`${REDIRECT_PATH}/`)) {
    const redirect = landingAddress(pathname.slice(REDIRECT_PATH.length) + search);
    return { redirect, refresh: tabAt(permission, redirect) };
  }
  const { route, redirect } = resolvePath(permission, pathname, search);
  if (route) return { tab: tabOf(route, search) };
  // A page that has left the menu stays within reach while it holds what somebody typed.
  const { visitedViews, unsavedViews } = store.getState().tagsView;
  const held = visitedViews.find(
    ({ key, path }) => new URL(path, location.href).pathname === pathname && unsavedViews.includes(key),
  );
  return held ? { tab: atQuery(held, search) } : { redirect };
}

/** Keeps the tabs in step with the address, and returns the one in front: none while redirecting. */
export function useCurrentTab(): Tab | undefined {
  const dispatch = useConsoleDispatch();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const permission = useConsoleState((state) => state.permission);
  const { tab, redirect, refresh } = useMemo(
    () => arrive(permission, pathname, search),
    [permission, pathname, search],
  );
  const [key, path, cbId] = [tab?.key, tab?.path, tab?.meta.cbId];
  const listed = useConsoleState((state) => state.tagsView.visitedViews.find((each) => each.key === key));
  const title = listed && titleOfTab(listed);
  const { title: siteTitle, logo } = useConsoleState((state) => state.settings);

  useLayoutEffect(() => {
    const { visitedViews, unsavedViews } = store.getState().tagsView;
    // A tab follows its menu row, and outlives it only while it holds what somebody typed.
    const followed = visitedViews.flatMap((each) => {
      const meta = resolvePath(permission, each.path).route?.meta;
      if (meta) return { ...each, meta };
      return unsavedViews.includes(each.key) ? { ...each, meta: { ...each.meta, affix: false } } : [];
    });
    dispatch(actions.replaced(followed));
    dispatch(actions.listed(permission.routes.filter(({ meta }) => meta.affix).map((route) => tabOf(route))));
  }, [dispatch, permission]);

  useLayoutEffect(() => {
    if (tab) dispatch(actions.visited(tab));
  }, [dispatch, tab]);

  useLayoutEffect(() => {
    if (cbId) dispatch(appSlice.actions.topMenuChosen(cbId));
    dispatch(actions.closed([NOT_FOUND_PATH, FORBIDDEN_PATH].filter((errorPage) => errorPage !== key)));
  }, [dispatch, key, cbId]);

  useLayoutEffect(() => {
    scrollTo(0, 0);
    dispatch(appSlice.actions.navigated());
  }, [dispatch, pathname, search]);

  useEffect(() => {
    if (title) namePage(title, { title: siteTitle, logo });
  }, [title, siteTitle, logo]);

  useEffect(() => {
    if (path) noteVisit(path);
  }, [path]);

  useEffect(() => {
    if (refresh) dispatch(actions.refreshed(refresh.key));
    if (redirect) void navigate(redirect, { replace: true });
  }, [dispatch, navigate, redirect, refresh]);

  return tab;
}
