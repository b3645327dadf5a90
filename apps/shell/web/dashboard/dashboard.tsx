import { today } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { useConsoleState } from '@qmc/shared/store';
import type { ReactNode } from 'react';
import { menuIcon } from '../layout/menu-icon';
import { PageLink } from '../routing/page-link';
import './dashboard.css';

export function Dashboard(): ReactNode {
  const { user } = useSession();
  const pages = useConsoleState((state) => state.permission.addRoutes).filter((page) => !page.hidden);
  const date = new Date(today()).toLocaleDateString('zh-CN', { dateStyle: 'full', timeZone: 'UTC' });
  return (
    <div className="dashboard">
      <div className="surface">
        <h2>{user.name}，您好</h2>
        <p>{[date, user.unitName, user.roleNames.join('、')].filter(Boolean).join(' · ')}</p>
      </div>
      <div className="surface">
        <h2>快捷入口</h2>
        {pages.length === 0 && <p>您的角色还没有任何功能的权限，请联系系统管理员开通。</p>}
        <div className="shortcuts">
          {pages.map(({ path, meta }) => (
            <PageLink key={path} to={path}>
              {menuIcon(meta.icon)}
              {meta.title}
            </PageLink>
          ))}
        </div>
      </div>
    </div>
  );
}
