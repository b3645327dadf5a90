import { deviceOf, formatDate, LOGIN_EVENTS } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { DataTable, Toned } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { listOwnLogins } from '../../contract/profile';
import type { OwnLogin } from '../../contract/profile';

const OUTCOMES: Record<string, string> = LOGIN_EVENTS;

const COLUMNS: Column<OwnLogin>[] = [
  { title: '时间', width: 170, cell: ({ at }) => formatDate(at) },
  {
    title: '结果',
    cell: ({ event }) => (
      <Toned tone={event.startsWith('signed-in') ? 'success' : 'error'}>{OUTCOMES[event] ?? event}</Toned>
    ),
  },
  { title: 'IP 地址', dataIndex: 'address' },
  {
    title: '浏览器',
    cell: (login) => <span title={login.userAgent ?? undefined}>{deviceOf(login.userAgent)}</span>,
  },
];

export function RecentLogins(): ReactNode {
  const query = useQuery(listOwnLogins, {}, { quiet: true });
  return (
    <section className="surface recent-logins" aria-label="最近登录">
      <div className="card-heading">
        <h2>最近登录</h2>
        <span>如有不是您本人的登录，请立即修改密码</span>
      </div>
      <DataTable query={query} what="登录记录" columns={COLUMNS} rows={query.data} />
    </section>
  );
}
