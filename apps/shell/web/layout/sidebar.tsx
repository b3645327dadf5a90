import { useConsoleState } from '@qmc/shared/store';
import type { Tab } from '@qmc/shared/store';
import { useDeferredValue } from 'react';
import type { ReactNode } from 'react';
import { logoOf } from '../page';
import { PageLink } from '../navigation/page-link';
import { SidebarMenu } from './sidebar-menu';
import './sidebar.css';

const FITS_ONE_LINE = 9;

export function Sidebar({ current }: { current: Tab | undefined }): ReactNode {
  const { sidebar, topMenuDefault, device } = useConsoleState((state) => state.app);
  const { sidebarLogo, title, logo } = useConsoleState((state) => state.settings);
  // The page is painted first, and the menu follows it.
  const isDue = useDeferredValue(true, false);
  const top = useDeferredValue(topMenuDefault);
  const active = useDeferredValue(current?.meta.activeMenu ?? current?.path ?? '');
  return (
    <aside className="sidebar">
      {sidebarLogo && (
        <PageLink to="/" className="sidebar-logo" aria-label={title}>
          <img src={logoOf({ logo })} alt="" width={28} height={28} />
          <h1 title={title} data-long={title.length > FITS_ONE_LINE}>
            {title}
          </h1>
        </PageLink>
      )}
      {isDue && <SidebarMenu top={top} active={active} collapsed={!sidebar.opened && device === 'desktop'} />}
    </aside>
  );
}
