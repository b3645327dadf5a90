import type { Field } from '@qmc/contract';

/** What holds where a scheme leaves a setting blank. No standard fixes these; they are what such schemes commonly use. */
const USUAL = {
  teamSize: 2,
  holdMonths: 12,
  panelSize: 3,
  reworks: 1,
  educationHours: 16,
  acceptDays: 7,
  appointDays: 14,
  correctionDays: 30,
  reportDays: 14,
  reviewDays: 30,
};

type Numbered = keyof typeof USUAL;

function whole(
  name: Numbered,
  label: string,
  min: number,
  max: number,
): { type: 'integer'; label: string; min: number; max: number; hint: string } {
  return { type: 'integer', label, min, max, hint: `留空为 ${USUAL[name]}` };
}

export const NO_PANEL = '无';

/** A scheme's settings for the assessments that lead to its certificates. */
export const assessmentRuleFields = {
  leaderGrade: {
    type: 'choice',
    label: '组长的最低级别',
    options: { regular: '评审员', senior: '高级评审员', lead: '主任评审员' },
    hint: '留空则只排除实习评审员',
  },
  teamSize: whole('teamSize', '评估组最少人数', 1, 20),
  entryLevel: { type: 'text', label: '初次申请的最高等级', max: 20, hint: '留空则不限' },
  holdMonths: whole('holdMonths', '升级前须持证（月）', 0, 120),
  panelLevels: {
    type: 'text',
    label: '须专家评审的等级',
    max: 120,
    hint: `留空为最高一级，可填“${NO_PANEL}”`,
  },
  panelSize: whole('panelSize', '表决专家最少人数', 1, 15),
  panelMajority: {
    type: 'choice',
    label: '通过所需票数',
    options: { half: '过半数', 'two-thirds': '三分之二', all: '全体' },
    hint: '留空为三分之二',
  },
  reworks: whole('reworks', '评审后可整改（次）', 0, 5),
  acceptDays: whole('acceptDays', '受理期限（天）', 1, 365),
  appointDays: whole('appointDays', '组队期限（天）', 1, 365),
  correctionDays: whole('correctionDays', '整改期限（天）', 1, 365),
  reportDays: whole('reportDays', '报告期限（天）', 1, 365),
  reviewDays: whole('reviewDays', '评审期限（天）', 1, 365),
  educationHours: whole('educationHours', '评审员每年学时', 0, 200),
} as const satisfies Record<string, Field>;

export type SchemeSetting = Numbered;

export function settingOf(
  rules: Partial<Record<Numbered, number | null>> | undefined,
  name: Numbered,
): number {
  return rules?.[name] ?? USUAL[name];
}

// By the values of the dictionary `evaluator_grade`. A grade that an administrator has added counts as `regular`.
const RANKS = new Map([
  ['trainee', 0],
  ['senior', 2],
  ['lead', 3],
]);

/** Why an evaluator of this grade may not lead, as it reads after their name. */
export function obstacleToLeading(
  grade: string | null,
  { leaderGrade }: { leaderGrade: string | null },
): string | undefined {
  const rankOf = (value: string | null): number => RANKS.get(value ?? '') ?? 1;
  if (grade === 'trainee') return '是实习评审员，不能担任组长';
  const labels: Record<string, string> = assessmentRuleFields.leaderGrade.options;
  const isFit = leaderGrade === null || (grade !== null && rankOf(grade) >= rankOf(leaderGrade));
  return isFit
    ? undefined
    : `${grade ? '级别不够' : '没有填写级别'}，组长须是${String(labels[leaderGrade])}或以上`;
}
