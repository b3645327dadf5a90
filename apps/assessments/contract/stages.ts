import { today } from '@qmc/contract';
import type { SchemeSetting } from '@qmc/magazines-certificates/contract';

export const STAGES = {
  application: '申请与受理',
  team: '组队',
  visit: '现场评估',
  correction: '整改',
  report: '报告',
  review: '评审',
  decision: '决定',
} as const;

export type Stage = keyof typeof STAGES;

/** What a stage's files usually are. None is enforced, as associations differ. */
export const DOCUMENTS: Record<Stage, string> = {
  application: '申请书、营业执照、自评报告',
  team: '评估计划、公正性声明',
  visit: '签到表、评估记录',
  correction: '整改报告',
  report: '评估报告',
  review: '审查意见（评价机构可见；专家的意见表请附在评审会上）',
  decision: '结果通知',
};

interface Wait {
  stage: Stage;
  /** The field that names whose turn it is. Without one, it is the association's. */
  owner?: 'agencyId' | 'enterpriseId' | 'leaderId';
  /** The scheme's setting of so many days, or the case's own date. */
  due: SchemeSetting | 'visitFrom' | 'visitTo';
}

/** By each status of a case that is still open. */
const WAITS = {
  applied: { stage: 'application', owner: 'agencyId', due: 'acceptDays' },
  returned: { stage: 'application', owner: 'enterpriseId', due: 'correctionDays' },
  accepted: { stage: 'team', owner: 'agencyId', due: 'appointDays' },
  appointed: { stage: 'visit', owner: 'leaderId', due: 'visitFrom' },
  onSite: { stage: 'visit', owner: 'leaderId', due: 'visitTo' },
  correcting: { stage: 'correction', owner: 'enterpriseId', due: 'correctionDays' },
  reporting: { stage: 'report', owner: 'leaderId', due: 'reportDays' },
  reviewing: { stage: 'review', due: 'reviewDays' },
} as const satisfies Record<string, Wait>;

export const OPEN = Object.keys(WAITS);

/** In these, the team is at work, and may raise findings. */
export const ASSESSING = ['onSite', 'correcting', 'reporting'];

export function waitOf(status: string): Wait | undefined {
  return (WAITS as Partial<Record<string, Wait>>)[status];
}

/** Whose turn it is, unless the case is over. */
export function ownerOf(record: {
  status: string;
  owner: string | null;
  labels: Record<string, string>;
}): string | null {
  const wait = waitOf(record.status);
  if (!wait) return null;
  return record.owner ?? (wait.owner ? (record.labels[wait.owner] ?? '未定') : '协会');
}

export function isOverdue({ dueOn }: { dueOn: string | null }): boolean {
  return dueOn !== null && dueOn < today();
}
