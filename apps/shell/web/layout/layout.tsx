import { useConsoleState } from '@qmc/shared/store';
import type { ReactNode } from 'react';
import { useCurrentTab } from '../routing/use-current-tab';
import './layout.css';
import { Navbar } from './navbar';
import { Sidebar } from './sidebar';
import { TabPanes } from './tab-panes';
import { TabStrip } from './tab-strip';

export function Layout(): ReactNode {
  const current = useCurrentTab();
  const opened = useConsoleState((state) => state.app.sidebar.opened);
  return (
    <div className="layout" data-sidebar={opened ? 'open' : 'closed'}>
      <Sidebar current={current} />
      <header className="header">
        <Navbar />
        <TabStrip current={current} />
      </header>
      <main className="main">
        <TabPanes current={current} />
      </main>
    </div>
  );
}
