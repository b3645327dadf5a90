import { DEFAULT_PAGE_SIZE, formatMinute, MAX_PAGE_SIZE } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { useConsoleState } from '@qmc/shared/store';
import { useWrite } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { listNotifications, readNotifications } from '../../contract/notifications';
import type { Notification } from '../../contract/notifications';
import { useOpenPage } from '../navigation/use-open-page';
import { tryRefreshConsole } from '../session/console-data';

export function NotificationList({ onLeave }: { onLeave: () => void }): ReactNode {
  const { write } = useWrite();
  const open = useOpenPage();
  const unread = useConsoleState((state) => state.user.unreadNotifications);
  const [size, setSize] = useState(DEFAULT_PAGE_SIZE);
  const { data, error, refetch } = useQuery(listNotifications, { size }, { quiet: true });
  const newest = data?.content[0];

  const markRead = (id: string, andOlder: boolean): void =>
    write(readNotifications, { id, andOlder }, { done: tryRefreshConsole });
  const follow = ({ id, readAt, address }: Notification): void => {
    if (!readAt) markRead(id, false);
    if (!address) return;
    onLeave();
    open(address);
  };

  return (
    <div className="notifications">
      <div className="card-heading">
        <h2>通知</h2>
        {newest && (
          <Button type="link" aria-disabled={unread === 0} onClick={() => markRead(newest.id, true)}>
            全部已读
          </Button>
        )}
      </div>
      {error && (
        <p>
          通知加载失败：{error.msg} <Button onClick={refetch}>重试</Button>
        </p>
      )}
      {!newest && !error && <p>{data ? '没有通知。与您有关的事会出现在这里。' : '正在加载…'}</p>}
      <ul>
        {data?.content.map((each) => (
          <li key={each.id}>
            <button type="button" onClick={() => follow(each)}>
              {!each.readAt && (
                <span className="unread" data-level={each.level} role="img" aria-label="未读" />
              )}
              <strong>{each.title}</strong>
              <span>{each.body}</span>
              <small>{formatMinute(each.at)}</small>
            </button>
          </li>
        ))}
      </ul>
      {data && data.totalElements > size && size < MAX_PAGE_SIZE && (
        <Button type="link" block onClick={() => setSize(size + DEFAULT_PAGE_SIZE)}>
          更早的通知
        </Button>
      )}
    </div>
  );
}
