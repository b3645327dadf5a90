import { useTab } from '@qmc/shared/host';
import { CUT, LinkButton, Muted, Toned } from '@qmc/ui';
import type { ReactNode } from 'react';
import type { RecordMeta, Standing } from '../../contract';
import type { MoreColumn } from './record-table';

/** A list's column with each row's standings from the records of one type. More than two are counted. */
export function standingsColumn(title: string, resource: string): MoreColumn<RecordMeta> {
  return {
    title,
    render({ standings = [] }) {
      const own = standings.filter((each) => each.resource === resource);
      if (own.length === 0) return <Muted>—</Muted>;
      return own
        .slice(0, 2)
        .map((standing, index) => (
          <StandingLine key={index} {...standing} count={index === 1 && own.length > 2 && own.length} />
        ));
    },
  };
}

function StandingLine({
  label,
  tone,
  note,
  address,
  count,
}: Standing & { count: number | false }): ReactNode {
  const { open } = useTab();
  const text = (
    <span
      title={label}
      style={{ ...CUT, display: 'inline-block', maxWidth: '16em', verticalAlign: 'bottom' }}
    >
      {label}
    </span>
  );
  return (
    <div>
      <Toned tone={tone}>
        {address ? <LinkButton onClick={() => open(address)}>{text}</LinkButton> : text}
      </Toned>{' '}
      <Muted>
        {note}
        {count && ` 等 ${count} 项`}
      </Muted>
    </div>
  );
}
