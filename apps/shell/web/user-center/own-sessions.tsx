import { deviceOf, formatMinute } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { DataTable, LinkButton, Muted, Toned, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { endOwnSessions, listOwnSessions } from '../../contract/own-sessions';
import type { OwnSession } from '../../contract/own-sessions';

export function OwnSessions(): ReactNode {
  const { write } = useWrite();
  const query = useQuery(listOwnSessions, {}, { quiet: true });
  const { data } = query;

  const end = (session?: OwnSession): void => {
    const title = session ? `退出 ${deviceOf(session.userAgent)} 上的登录？` : '退出其他所有设备？';
    const ask = { title, content: '那里需要重新登录才能继续使用。', okText: '退出', danger: true };
    write(endOwnSessions, { id: session?.id }, { ask, done: ({ ended }) => `已退出 ${ended} 处登录` });
  };

  const columns: Column<OwnSession>[] = [
    {
      title: '设备',
      cell: ({ userAgent, remembered }) => (
        <span title={userAgent ?? undefined}>
          {deviceOf(userAgent)} {remembered && <Muted>（记住我）</Muted>}
        </span>
      ),
    },
    { title: 'IP 地址', dataIndex: 'address' },
    { title: '登录时间', width: 170, cell: ({ createdAt }) => formatMinute(createdAt) },
    { title: '最近活动', width: 170, cell: ({ seenAt }) => formatMinute(seenAt) },
    {
      title: '操作',
      width: 110,
      cell: (session) =>
        session.current ? (
          <Toned tone="success">当前设备</Toned>
        ) : (
          <LinkButton danger onClick={() => end(session)}>
            退出
          </LinkButton>
        ),
    },
  ];
  return (
    <section className="surface" aria-label="登录设备">
      <div className="card-heading">
        <p>您的账号现在登录在这些地方。如有不认识的，请让它退出，并修改密码。</p>
        <Button disabled={!data?.some(({ current }) => !current)} onClick={() => end()}>
          退出其他设备
        </Button>
      </div>
      <DataTable query={query} what="登录设备" columns={columns} rows={data} />
    </section>
  );
}
