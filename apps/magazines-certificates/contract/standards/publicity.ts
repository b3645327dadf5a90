import { addDays } from '@qmc/contract';

export const PUBLICITY_TYPES = {
  project: '立项公示',
  comment: '征求意见',
  approval: '报批公示',
  release: '发布公告',
  reexamination: '复审公示',
  abolition: '废止公告',
} as const;
export type PublicityType = keyof typeof PUBLICITY_TYPES;

/** A project's stage decides what its publicity is about. Drafting has none. */
export const PUBLICITY_OF_STAGE: Partial<Record<string, PublicityType>> = {
  proposed: 'project',
  accepted: 'project',
  commenting: 'comment',
  reviewing: 'approval',
  approved: 'approval',
  published: 'release',
  reexamining: 'reexamination',
  abolished: 'abolition',
};

export const COMMENT_DAYS = 30;
const USUAL_DAYS = 15;

export const PERIOD_FIELDS = {
  startsOn: { type: 'date', label: '公示开始日期' },
  endsOn: { type: 'date', label: '公示截止日期', notBefore: 'startsOn' },
} as const;

export interface Period {
  startsOn: string;
  endsOn: string;
}

/** Both days count. */
export function daysOf({ startsOn, endsOn }: Period): number {
  return (Date.parse(endsOn) - Date.parse(startsOn)) / 86_400_000 + 1;
}

export function usualEnd(type: PublicityType, startsOn: string): string {
  return addDays(startsOn, (type === 'comment' ? COMMENT_DAYS : USUAL_DAYS) - 1);
}
