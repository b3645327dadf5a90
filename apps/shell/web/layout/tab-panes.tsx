import { TabContext } from '@qmc/shared/host-provider';
import type { TabHandle } from '@qmc/shared/host-provider';
import { tagsViewSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { Tab } from '@qmc/shared/store';
import { ConfigProvider } from 'antd';
import { useCallback, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ScreenHost } from '../remotes/screen-host';
import { useOpenPage } from '../routing/use-open-page';

function useTabHandle(tab: Tab, active: boolean): TabHandle {
  const dispatch = useConsoleDispatch();
  const navigate = useNavigate();
  const open = useOpenPage();
  return useMemo(
    () => ({
      path: tab.path,
      search: tab.fullPath.slice(tab.path.length),
      active,
      open,
      setSearch(search) {
        const fullPath = tab.path + search;
        if (active) void navigate(fullPath, { replace: true });
        else dispatch(tagsViewSlice.actions.visited({ ...tab, fullPath }));
      },
    }),
    [tab, active, open, navigate, dispatch],
  );
}

function TabPane({ tab, active }: { tab: Tab; active: boolean }): ReactNode {
  const handle = useTabHandle(tab, active);
  // Dialogs and pop-ups are mounted inside their own tab, so they hide with it and leave the menus usable.
  const [overlays, setOverlays] = useState<HTMLElement | null>(null);
  const getOverlays = useCallback(() => overlays ?? document.body, [overlays]);
  const modal = useMemo(() => ({ focusable: { trap: active } }), [active]);
  return (
    <section hidden={!active} aria-label={tab.meta.title}>
      <TabContext value={handle}>
        <ConfigProvider getPopupContainer={getOverlays} modal={modal}>
          {overlays && <ScreenHost key={tab.name} name={tab.name} path={tab.path} title={tab.meta.title} />}
        </ConfigProvider>
      </TabContext>
      <div className="tab-overlays" ref={setOverlays} />
    </section>
  );
}

/** The tab in front, and behind it those that are cached or have unsaved edits. */
export function TabPanes({ current }: { current: Tab | undefined }): ReactNode {
  const { visitedViews, cachedViews, unsavedViews } = useConsoleState((state) => state.tagsView);
  const mounted = new Set([current?.path, ...cachedViews, ...unsavedViews]);
  return visitedViews
    .filter(({ path }) => mounted.has(path))
    .map((tab) => {
      const active = tab.path === current?.path;
      return <TabPane key={tab.path} tab={active ? current : tab} active={active} />;
    });
}
