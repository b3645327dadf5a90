import { deviceOf, formatDate, LOGIN_EVENTS } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { LoadFailed } from '@qmc/ui';
import { Table } from 'antd';
import type { TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import { listOwnLogins } from '../../contract/profile';
import type { OwnLogin } from '../../contract/profile';

const OUTCOMES: Record<string, string> = LOGIN_EVENTS;

const COLUMNS: TableColumnType<OwnLogin>[] = [
  { title: '时间', width: 170, render: (_value, { at }) => formatDate(at) },
  {
    title: '结果',
    render: (_value, { event }) => (
      <span className="outcome" data-failed={!event.startsWith('signed-in')}>
        {OUTCOMES[event] ?? event}
      </span>
    ),
  },
  { title: 'IP 地址', dataIndex: 'address' },
  {
    title: '浏览器',
    render: (_value, login) => <span title={login.userAgent ?? undefined}>{deviceOf(login.userAgent)}</span>,
  },
];

export function RecentLogins(): ReactNode {
  const { data, error, loading, refetch } = useQuery(listOwnLogins, {}, { quiet: true });
  return (
    <section className="surface recent-logins" aria-label="最近登录">
      <div className="card-heading">
        <h2>最近登录</h2>
        <span>如有不是您本人的登录，请立即修改密码</span>
      </div>
      {error && <LoadFailed what="登录记录" cause={error.msg} onRetry={refetch} />}
      <Table
        rowKey="id"
        columns={COLUMNS}
        dataSource={data}
        loading={loading && !data}
        pagination={false}
        scroll={{ x: 560 }}
      />
    </section>
  );
}
