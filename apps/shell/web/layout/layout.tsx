import { appSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { ReactNode } from 'react';
import { Footer } from '../footer/footer';
import { PreviewBanner, usePreviews } from '../remotes/preview-banner';
import { useCurrentTab } from '../navigation/use-current-tab';
import './layout.css';
import { Navbar } from './navbar';
import './old-browsers.css';
import './phone.css';
import './phone-cards.css';
import { Sidebar } from './sidebar';
import { TabPanes } from './tab-panes';
import { TabStrip } from './tab-strip';

export function Layout(): ReactNode {
  const dispatch = useConsoleDispatch();
  const current = useCurrentTab();
  const { sidebar, device, isReconnecting } = useConsoleState((state) => state.app);
  const settings = useConsoleState((state) => state.settings);
  const previews = usePreviews();
  return (
    <div
      className="layout"
      data-device={device}
      data-sidebar={sidebar.opened ? 'open' : 'closed'}
      data-animated={!sidebar.withoutAnimation}
      data-tabs={settings.tagsView}
      data-preview={previews.length > 0}
      data-fixed-header={settings.fixedHeader}
    >
      <a
        className="skip-link"
        href="#main"
        onClick={(event) => {
          event.preventDefault();
          document.querySelector('main')?.focus();
        }}
      >
        跳到主要内容
      </a>
      {device === 'mobile' && sidebar.opened && (
        <div className="sidebar-mask" onClick={() => dispatch(appSlice.actions.sidebarToggled())} />
      )}
      <Sidebar current={current} />
      <header className="header">
        <Navbar screen={current?.name} />
        {settings.tagsView && <TabStrip current={current} />}
        <PreviewBanner />
      </header>
      <main className="main" id="main" tabIndex={-1}>
        <TabPanes current={current} />
      </main>
      {isReconnecting && (
        <p className="reconnecting" role="status">
          正在重新连接服务器，填写的内容都还在…
        </p>
      )}
      {settings.showFooter && <Footer site={settings} />}
    </div>
  );
}
