// What decides whether the public sees a banner, a link, a video or a download.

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

export const SHOWING_COMMANDS = {
  publish: { label: '发布', from: ['draft', 'withdrawn'], to: 'published' },
  withdraw: { label: '撤下', from: ['published'], to: 'withdrawn' },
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
