import { MAX_PAGE_SIZE, splitIds, today } from '@qmc/contract';
import type { Tone } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Muted, Toned } from '@qmc/ui';
import type { ReactNode } from 'react';
import { platformApi, SHOWING_STATUS, showingOn } from '../../contract';
import type { Placed, ShowingDates } from '../../contract';

const STATES: Partial<Record<string, [Tone, string]>> = {
  early: ['warning', '未到日期'],
  within: ['success', '展示中'],
  over: ['default', '已过期'],
  disabled: ['default', '平台停用'],
};

const DISABLED = { size: MAX_PAGE_SIZE, filters: { status: 'disabled' } };

/** Whether the public sees a record today, and if not, why. */
export function ShowingStatus({ record }: { record: Placed }): ReactNode {
  const { data, error } = useQuery(platformApi.selectList, DISABLED, { quiet: true });
  if (!data && !error) return null;
  const disabled = data?.content ?? [];
  const state = showingOn(
    today(),
    record,
    disabled.map(({ id }) => id),
  );
  const labels: Record<string, string> = SHOWING_STATUS.options;
  const off = disabled.filter(({ id }) => splitIds(record.platformIds).includes(id)).map(({ name }) => name);
  if (state === 'within' && off.length > 0)
    return (
      <Toned tone="warning">
        <span title={`${off.join('、')}已停用`}>部分展示</span>
      </Toned>
    );
  const [tone, word] = STATES[state] ?? ['default', labels[state] ?? state];
  return <Toned tone={tone}>{word}</Toned>;
}

export function ShowingPeriod({ record: { startsOn, endsOn } }: { record: ShowingDates }): ReactNode {
  if (!startsOn) return endsOn ? `至 ${endsOn}` : <Muted>长期</Muted>;
  return endsOn ? `${startsOn} 至 ${endsOn}` : `${startsOn} 起`;
}
