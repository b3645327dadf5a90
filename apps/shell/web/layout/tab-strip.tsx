import { CloseOutlined } from '@ant-design/icons';
import { useConsoleState } from '@qmc/shared/store';
import type { Tab } from '@qmc/shared/store';
import type { ReactNode } from 'react';
import { PageLink } from '../routing/page-link';
import './tab-strip.css';
import { useCloseTabs } from './use-close-tabs';

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function TabStrip({ current }: { current: Tab | undefined }): ReactNode {
  const { visitedViews, unsavedViews } = useConsoleState((state) => state.tagsView);
  const close = useCloseTabs(current);
  return (
    <nav className="tab-strip" aria-label="页签">
      <ul>
        {visitedViews.map((tab) => {
          const active = tab.path === current?.path;
          return (
            <li key={tab.path} data-active={active} ref={active ? reveal : undefined}>
              <PageLink to={tab.fullPath} aria-current={active && 'page'}>
                {tab.meta.title}
              </PageLink>
              {unsavedViews.includes(tab.path) && (
                <span className="tab-unsaved" role="img" aria-label="有未保存的内容" title="有未保存的内容" />
              )}
              {!tab.meta.affix && (
                <button type="button" aria-label={`关闭 ${tab.meta.title}`} onClick={() => close([tab])}>
                  <CloseOutlined aria-hidden />
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
