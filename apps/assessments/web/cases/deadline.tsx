import { daysBetween, today } from '@qmc/contract';
import { Muted, Toned } from '@qmc/ui';
import type { ReactNode } from 'react';
import { isOverdue } from '../../contract';
import type { Assessment } from '../../contract';

export function Deadline({ record }: { record: Pick<Assessment, 'dueOn'> }): ReactNode {
  const { dueOn } = record;
  if (!dueOn) return <Muted>—</Muted>;
  return isOverdue(record) ? (
    <span title={dueOn}>
      <Toned tone="error">超期 {daysBetween(dueOn, today())} 天</Toned>
    </span>
  ) : (
    dueOn
  );
}
