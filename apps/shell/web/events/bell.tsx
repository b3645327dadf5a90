import { BellOutlined } from '@ant-design/icons';
import { useConsoleState } from '@qmc/shared/store';
import { OnDemand } from '@qmc/ui';
import type { ReactNode } from 'react';
import { NavbarPopup } from '../layout/navbar-popup';
import './bell.css';
import type * as List from './notification-list';

const MOST_SHOWN = 99;

const loadList = (): Promise<typeof List> =>
  import(/* webpackChunkName: 'notifications' */ './notification-list');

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
      {(close) => (
        <OnDemand what="通知" load={loadList} onFailed={close}>
          {({ NotificationList }) => <NotificationList onLeave={close} />}
        </OnDemand>
      )}
    </NavbarPopup>
  );
}
