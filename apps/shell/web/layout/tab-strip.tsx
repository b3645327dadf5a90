import { CloseOutlined } from '@ant-design/icons';
import { useOwnDrafts } from '@qmc/shared/drafts';
import { useConsoleState } from '@qmc/shared/store';
import type { Tab } from '@qmc/shared/store';
import { Dropdown } from 'antd';
import type { MenuProps } from 'antd';
import { useEffect, useRef } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { PageLink } from '../navigation/page-link';
import { titleOfTab } from '../routing/tabs';
import { Clock } from './clock';
import './tab-strip.css';
import { useTabActions } from './use-tab-actions';

const MIDDLE_BUTTON = 1;
const SCROLL_PADDING_PX = 4;
const MENU_STYLES = { root: { width: 105, minWidth: 0 } };

// Not scrollIntoView, which would move the page too, and the place from which Tab starts.
function reveal(list: HTMLElement, tab: HTMLElement): void {
  const [outer, inner] = [list.getBoundingClientRect(), tab.getBoundingClientRect()];
  list.scrollLeft +=
    Math.min(0, inner.left - outer.left - SCROLL_PADDING_PX) +
    Math.max(0, inner.right - outer.right + SCROLL_PADDING_PX);
}

// React's own wheel listener is passive, and so could not keep the page from scrolling too.
function scrollSidewaysByWheel(strip: HTMLElement | null): (() => void) | undefined {
  if (!strip) return undefined;
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey || strip.scrollWidth <= strip.clientWidth) return;
    event.preventDefault();
    strip.scrollLeft += event.deltaX + event.deltaY;
  };
  strip.addEventListener('wheel', onWheel, { passive: false });
  return () => strip.removeEventListener('wheel', onWheel);
}

export function TabStrip({ current }: { current: Tab | undefined }): ReactNode {
  const { visitedViews: tabs, unsavedViews } = useConsoleState((state) => state.tagsView);
  const unsaved = new Set([...unsavedViews, ...useOwnDrafts().map((draft) => draft.tab)]);
  const { close, refresh } = useTabActions(current);

  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const list = strip.current?.querySelector('ul');
    const tab = list?.querySelector<HTMLElement>('[data-active="true"]');
    if (list && tab) reveal(list, tab);
  }, [current?.key, tabs]);

  const menuOf = (tab: Tab): MenuProps => ({
    items: [
      { key: 'refresh', label: '刷新', onClick: () => refresh(tab) },
      ...(tab.meta.affix ? [] : [{ key: 'close', label: '关闭', onClick: () => close([tab]) }]),
      { key: 'others', label: '关闭其他', onClick: () => close(tabs, tab) },
      { key: 'all', label: '关闭全部', onClick: () => close(tabs) },
    ],
  });
  // Left alone, the middle button would open the link in a window, or start scrolling.
  const onMiddleButton = (event: MouseEvent, tab: Tab): void => {
    if (event.button !== MIDDLE_BUTTON) return;
    event.preventDefault();
    if (event.type === 'auxclick') close([tab]);
  };

  return (
    <nav className="tab-strip" aria-label="页签" ref={strip}>
      <ul ref={scrollSidewaysByWheel}>
        {tabs.map((tab) => {
          const active = tab.key === current?.key;
          const title = titleOfTab(tab);
          return (
            <Dropdown
              key={tab.key}
              menu={menuOf(tab)}
              trigger={['contextMenu']}
              styles={MENU_STYLES}
              destroyOnHidden
              autoFocus
            >
              <li
                data-active={active}
                onMouseDown={(event) => onMiddleButton(event, tab)}
                onAuxClick={(event) => onMiddleButton(event, tab)}
              >
                <PageLink to={tab.fullPath} title={title} aria-current={active && 'page'}>
                  {title}
                </PageLink>
                {unsaved.has(tab.key) && <span className="tab-unsaved" role="img" title="有未保存的内容" />}
                {!tab.meta.affix && (
                  <button type="button" aria-label={`关闭 ${title}`} onClick={() => close([tab])}>
                    <CloseOutlined aria-hidden />
                  </button>
                )}
              </li>
            </Dropdown>
          );
        })}
      </ul>
      <Clock />
    </nav>
  );
}
