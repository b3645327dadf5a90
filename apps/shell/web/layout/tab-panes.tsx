import { TabContext } from '@qmc/shared/host-provider';
import type { TabHandle } from '@qmc/shared/host-provider';
import { tagsViewSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { Tab } from '@qmc/shared/store';
import { ConfigProvider } from 'antd';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ScreenHost } from '../remotes/screen-host';
import { atQuery, titleOfTab } from '../routing/tabs';
import { useOpenPage } from '../navigation/use-open-page';
import { useWorkingIn } from './use-working-in';

function useTabHandle(tab: Tab, active: boolean): TabHandle {
  const dispatch = useConsoleDispatch();
  const navigate = useNavigate();
  const open = useOpenPage();
  const { key, path, fullPath } = tab;

  // A screen may call back long after its user has moved on, and must not pull them back.
  const latest = useRef<{ tab: Tab; active: boolean }>(undefined);
  useLayoutEffect(() => {
    latest.current = { tab, active };
    return () => (latest.current = undefined);
  });
  const setSearch = useCallback(
    (search: string) => {
      if (!latest.current) return;
      const moved = atQuery(latest.current.tab, search);
      if (latest.current.active) void navigate(moved.fullPath, { replace: true });
      else dispatch(tagsViewSlice.actions.visited(moved));
    },
    [navigate, dispatch],
  );
  const setTitle = useCallback(
    (title: string) => void dispatch(tagsViewSlice.actions.retitled({ key, title })),
    [dispatch, key],
  );

  return useMemo(
    () => ({ key, path, search: fullPath.slice(path.length), active, open, setSearch, setTitle }),
    [key, path, fullPath, active, open, setSearch, setTitle],
  );
}

function TabPane({ tab, active }: { tab: Tab; active: boolean }): ReactNode {
  const handle = useTabHandle(tab, active);
  // Dialogs and pop-ups are mounted inside their own tab, so they hide with it and leave the menus usable.
  const [overlays, setOverlays] = useState<HTMLElement | null>(null);
  const getOverlays = useCallback(() => overlays ?? document.body, [overlays]);
  // A dialog that held on to the focus would pull it out of the shell's own menus.
  const trap = useWorkingIn(overlays?.parentElement, active);
  const modal = useMemo(() => ({ focusable: { trap } }), [trap]);
  return (
    <section hidden={!active} aria-label={titleOfTab(tab)}>
      <TabContext value={handle}>
        <ConfigProvider getPopupContainer={getOverlays} modal={modal} drawer={modal}>
          {overlays && (
            <ScreenHost key={tab.name} name={tab.name} title={tab.meta.title} overlays={overlays} />
          )}
        </ConfigProvider>
      </TabContext>
      <div className="tab-overlays" ref={setOverlays} />
    </section>
  );
}

/** The tab in front, and behind it those that are cached or have unsaved edits. */
export function TabPanes({ current }: { current: Tab | undefined }): ReactNode {
  const { visitedViews, cachedViews, unsavedViews } = useConsoleState((state) => state.tagsView);
  const mounted = new Set([current?.key, ...cachedViews, ...unsavedViews]);
  return visitedViews
    .filter(({ key }) => mounted.has(key))
    .map((tab) => {
      const active = tab.key === current?.key;
      return (
        <TabPane key={`${tab.refreshes ?? 0} ${tab.key}`} tab={active ? current : tab} active={active} />
      );
    });
}
