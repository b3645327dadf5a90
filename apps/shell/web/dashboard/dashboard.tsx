import { formatDate, today } from '@qmc/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { loadDashboard } from '../../contract/overview';
import { PageLink } from '../navigation/page-link';
import { ChartCard } from './chart-card';
import './dashboard.css';
import { FirstSteps } from './first-steps';
import { Shortcuts } from './shortcuts';
import { Todos } from './todos';
import { WeatherCard } from './weather-card';

/** Every tile comes from a domain's server, so this page loads no remote. */
export function Dashboard(): ReactNode {
  const { user } = useSession();
  const { data, error, refetch } = useQuery(loadDashboard, {}, { quiet: true });
  const ofKind = (kind: string): NonNullable<typeof data>['tiles'] =>
    data?.tiles.filter((tile) => tile.kind === kind) ?? [];
  const problem = error
    ? `待办和统计加载失败：${error.msg}`
    : data?.complete === false && '部分模块没有响应，待办和统计可能不全。';

  return (
    <div className="dashboard">
      <div className="dashboard-main">
        <div className="surface greeting">
          <div>
            <h2>{user.name}，您好</h2>
            <p>
              {[formatDate(today(), 'YYYY年MM月DD日 dddd'), user.unitName, user.roleNames.join('、')]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          <div className="figures">
            {ofKind('figure').map(({ label, count, address }) => (
              <PageLink key={label} to={address} afresh>
                {label}
                <strong>{count.toLocaleString('zh-CN')}</strong>
              </PageLink>
            ))}
          </div>
        </div>
        {problem && (
          <p className="surface" role="alert">
            {problem} <Button onClick={refetch}>重试</Button>
          </p>
        )}
        {ofKind('alert').map(({ label, address }) => (
          <p key={label} className="surface notice" role="status">
            <span>{label}</span>
            <PageLink to={address}>去处理</PageLink>
          </p>
        ))}
        <FirstSteps steps={data?.firstSteps ?? []} />
        <Todos todos={ofKind('todo')} status={problem ? 'unknown' : data ? 'known' : 'loading'} />
        {ofKind('chart').map((tile) => (
          <ChartCard key={tile.label} tile={tile} />
        ))}
      </div>
      <div className="dashboard-side">
        <WeatherCard />
        <Shortcuts />
        {ofKind('ranking').map((tile) => (
          <ChartCard key={tile.label} tile={tile} />
        ))}
      </div>
    </div>
  );
}
