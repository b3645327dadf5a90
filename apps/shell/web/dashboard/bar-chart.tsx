import type { Tile } from '@qmc/contract';
import type { ReactNode } from 'react';
import { PageLink } from '../routing/page-link';

const TALLEST_PX = 120;

/** Plain links, so that each bar opens its list and can be reached from the keyboard. */
export function BarChart({ tile: { label, count, address, parts = [] } }: { tile: Tile }): ReactNode {
  const most = Math.max(1, ...parts.map((part) => part.count));
  return (
    <section className="surface" aria-label={label}>
      <div className="card-heading">
        <h2>{label}</h2>
        <PageLink to={address}>共 {count.toLocaleString('zh-CN')} 条</PageLink>
      </div>
      <div className="bars">
        {parts.map((part) => (
          <PageLink key={part.label} to={part.address} title={`${part.label}：${part.count} 条`}>
            <span>{part.count}</span>
            <span className="bar" style={{ height: Math.max(1, (TALLEST_PX * part.count) / most) }} />
            <span>{part.label}</span>
          </PageLink>
        ))}
      </div>
    </section>
  );
}
