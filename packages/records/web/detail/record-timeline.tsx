import { useQuery, useTab } from '@qmc/shared/host';
import { LinkButton, LoadFailed, Muted, Section, Timeline } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { RecordCall, TimelineEvent } from '../../contract';

const SHOWN_AT_FIRST = 5;

interface Props {
  title: string;
  operation: RecordCall<{ id: string }, TimelineEvent[]>;
  id: string;
}

export function RecordTimeline({ title, operation, id }: Props): ReactNode {
  const { open } = useTab();
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useQuery(operation, { id }, { quiet: true });
  const items = (data ?? [])
    .slice(0, showsAll ? undefined : SHOWN_AT_FIRST)
    .map(({ label, tone, happenedOn, note, address }) => ({
      tone,
      label: address ? <LinkButton onClick={() => open(address)}>{label}</LinkButton> : label,
      aside: `${happenedOn}\u2003${note ?? ''}`,
    }));
  return (
    <Section title={title}>
      {error && <LoadFailed what={title} cause={error.msg} onRetry={refetch} />}
      {data?.length === 0 && <Muted>还没有记录</Muted>}
      <Timeline items={items} />
      {data && data.length > SHOWN_AT_FIRST && (
        <LinkButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? '收起' : `展开全部 ${data.length} 条`}
        </LinkButton>
      )}
    </Section>
  );
}
