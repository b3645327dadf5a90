import { BellOutlined } from '@ant-design/icons';
import { useConsoleState } from '@qmc/shared/store';
import { onDemand } from '@qmc/ui';
import type { ReactNode } from 'react';
import { NavbarPopup } from './navbar-popup';
import './bell.css';

const MOST_SHOWN = 99;

const NotificationList = onDemand(() => import('../events/notification-list'), 'NotificationList');

export function Bell(): ReactNode {
  const unread = useConsoleState((state) => state.user.unreadNotifications);
  const icon = (
    <span className="bell">
      <BellOutlined aria-hidden />
      {unread > 0 && <span className="bell-count">{unread > MOST_SHOWN ? `${MOST_SHOWN}+` : unread}</span>}
    </span>
  );
  return (
    <NavbarPopup name="通知" label={unread > 0 ? `通知，${unread} 条未读` : '通知'} icon={icon}>
      {(close) => <NotificationList onLeave={close} />}
    </NavbarPopup>
  );
}
