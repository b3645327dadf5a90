import { useConsoleState } from '@qmc/shared/store';
import { menuIcon } from '@qmc/ui';
import type { ReactNode } from 'react';
import { PageLink } from '../navigation/page-link';
import { usualPaths } from '../navigation/page-visits';

const MOST_SHOWN = 12;
const MOST_USUAL = 6;

/** The user's usual pages, then the chosen top menu's, since choosing one leads here. */
export function Shortcuts(): ReactNode {
  const top = useConsoleState((state) => state.app.topMenuDefault);
  const offered = useConsoleState((state) => state.permission.addRoutes)
    .filter((page) => !page.hidden)
    .sort((a, b) => Number(b.meta.cbId === top) - Number(a.meta.cbId === top));
  const usual = usualPaths().flatMap((path) => offered.filter((page) => page.path === path));
  const pages = [...new Set([...usual.slice(0, MOST_USUAL), ...offered])];
  return (
    <section className="surface" aria-label="快捷入口">
      <h2>快捷入口</h2>
      {pages.length === 0 && <p>您的角色还没有任何功能的权限，请联系系统管理员开通。</p>}
      <div className="shortcuts">
        {pages.slice(0, MOST_SHOWN).map(({ path, meta }) => (
          <PageLink key={path} to={path}>
            {menuIcon(meta.icon)}
            {meta.title}
          </PageLink>
        ))}
      </div>
    </section>
  );
}
