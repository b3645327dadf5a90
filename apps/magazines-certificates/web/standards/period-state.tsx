import { today } from '@qmc/contract';
import { Toned } from '@qmc/ui';
import type { ReactNode } from 'react';
import { daysOf } from '../../contract';
import type { Period } from '../../contract';

export function PeriodState({
  startsOn,
  endsOn,
  withdrawnOn,
}: Period & { withdrawnOn?: string | null }): ReactNode {
  const left = daysOf({ startsOn: today(), endsOn });
  if (withdrawnOn) return <Toned tone="default">{withdrawnOn} 撤下</Toned>;
  if (startsOn > today()) return <Toned tone="processing">{startsOn} 开始</Toned>;
  if (left < 1) return <Toned tone="default">已结束</Toned>;
  return <Toned tone="success">公示中，{left === 1 ? '今天截止' : `还有 ${left} 天`}</Toned>;
}
