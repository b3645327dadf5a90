import { today } from '@qmc/contract';
import { Muted } from '@qmc/ui';
import { Badge } from 'antd';
import type { ReactNode } from 'react';
import { periodOn, SHOWING_STATUS } from '../../contract';
import type { ShowingDates } from '../../contract';

const PERIODS = {
  early: { status: 'warning', text: '未到日期' },
  within: { status: 'success', text: '展示中' },
  over: { status: 'default', text: '已过期' },
} as const;

/** Whether the public sees a record today, and if not, why. */
export function ShowingStatus({ record }: { record: ShowingDates & { status?: string } }): ReactNode {
  const { status = 'published' } = record;
  if (status === 'published') return <Badge {...PERIODS[periodOn(today(), record)]} />;
  const labels: Record<string, string> = SHOWING_STATUS.options;
  return <Badge status="default" text={labels[status] ?? status} />;
}

export function ShowingPeriod({ record: { startsOn, endsOn } }: { record: ShowingDates }): ReactNode {
  if (!startsOn) return endsOn ? `至 ${endsOn}` : <Muted>长期</Muted>;
  return endsOn ? `${startsOn} 至 ${endsOn}` : `${startsOn} 起`;
}
