// What decides whether the public sees a banner, a link, a video or a download.
import { splitIds } from '@qmc/contract';

export const SHOWING_DATES = {
  startsOn: { type: 'date', label: '开始日期', hint: '不填则立即' },
  endsOn: { type: 'date', label: '结束日期', notBefore: 'startsOn', hint: '含当天；不填则长期' },
} as const;

export const SHOWING_STATUS = {
  type: 'status',
  label: '状态',
  options: { draft: '草稿', published: '已发布', withdrawn: '已撤下' },
  tones: { draft: 'default', published: 'success', withdrawn: 'warning' },
  initial: 'draft',
} as const;

export const SHOWING_ACTIONS = {
  publish: {
    label: '发布',
    from: ['draft', 'withdrawn'],
    to: 'published',
    effect: '在展示日期内，网站的访客就能看到。',
  },
  withdraw: {
    label: '撤下',
    from: ['published'],
    to: 'withdrawn',
    effect: '网站上将不再显示，之后可以再次发布。',
  },
} as const;

export interface ShowingDates {
  startsOn: string | null;
  endsOn: string | null;
}

/** Where a day lies against these dates, both of which are included. */
export function periodOn(day: string, { startsOn, endsOn }: ShowingDates): 'early' | 'within' | 'over' {
  if (startsOn && day < startsOn) return 'early';
  return endsOn && day > endsOn ? 'over' : 'within';
}

export type Placed = ShowingDates & { status?: string; platformId?: string; platformIds?: string | null };

/** Whether the public sees a record on a day, or else the state, the period or the `disabled` platforms that keep it away. */
export function showingOn(day: string, record: Placed, disabledIds: readonly string[]): string {
  const { status = 'published', platformId, platformIds } = record;
  if (status !== 'published') return status;
  const period = periodOn(day, record);
  const isOff = splitIds(platformId ?? platformIds).every((id) => disabledIds.includes(id));
  return isOff && period !== 'over' ? 'disabled' : period;
}
