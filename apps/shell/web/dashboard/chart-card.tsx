import { quantityOf } from '@qmc/contract';
import type { Tile } from '@qmc/contract';
import { BarChart } from '@qmc/ui';
import type { ReactNode } from 'react';
import { PageLink } from '../navigation/page-link';
import { useOpenPage } from '../navigation/use-open-page';

export function ChartCard({ tile }: { tile: Tile }): ReactNode {
  const { kind, label, address, parts = [] } = tile;

  const open = useOpenPage();
  return (
    <section className="surface" aria-label={label}>
      <div className="card-heading">
        <h2>{label}</h2>
        <PageLink to={address}>共 {quantityOf(tile)}</PageLink>
      </div>
      <BarChart label={label} parts={parts} upright={kind !== 'ranking'} onOpen={open} />
    </section>
  );
}
