import { defineRecord, recordApi } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { assessmentRuleFields, NO_PANEL } from './assessment-rules';
import { PLACEHOLDER_LIST } from './wording';

/** The levels of all schemes. With a colon, a release's manifest would take the name for a permission. */
export const LEVEL_DICTIONARY = 'scheme/level';

export const scheme = defineRecord({
  name: 'scheme',
  area: 'quality',
  label: '认证方案',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    name: { type: 'name', label: '方案名称', max: 100, required: true, searchable: true, sortable: true },
    levels: {
      type: 'text',
      label: '等级',
      max: 200,
      required: true,
      hint: '从高到低，用顿号分隔，如“一级、二级、三级”',
    },
    termMonths: {
      type: 'integer',
      label: '有效期（月）',
      min: 1,
      max: 120,
      required: true,
      hint: '三年填 36',
    },
    auditWindows: {
      type: 'text',
      label: '监督审核月份',
      max: 100,
      hint: '发证后的第几个月，如“9-12、21-24”；不监督则留空',
    },
    numberPattern: {
      type: 'text',
      label: '编号规则',
      max: 40,
      required: true,
      hint: '如“QM-{年}-{序号4}”，得到 QM-2026-0001',
    },
    standard: { type: 'text', label: '依据标准', max: 200, searchable: true },
    certificateTitle: { type: 'text', label: '证书标题', max: 30, hint: '留空则为方案名称加“证书”' },
    issuer: { type: 'text', label: '发证机构', max: 60, hint: '印在证书的上方和落款处' },
    wording: {
      type: 'text',
      label: '证书正文',
      max: 500,
      multiline: true,
      hint: `留空则用通用的正文。可以插入 ${PLACEHOLDER_LIST}`,
    },
    ...assessmentRuleFields,
    status: {
      type: 'status',
      label: '状态',
      options: { active: '启用', retired: '停用' },
      tones: { active: 'success', retired: 'default' },
      initial: 'active',
    },
    remark: { type: 'text', label: '备注', max: 500, multiline: true },
  },
  actions: {
    retire: { label: '停用', from: ['active'], to: 'retired' },
    activate: { label: '启用', from: ['retired'], to: 'active' },
  },
  pictures: { background: '证书底图', seal: '印章' },
});

export type Scheme = RecordOf<typeof scheme>;

export const schemeApi = recordApi(scheme);

/** The highest first. */
export function levelsOf({ levels }: { levels: string }): string[] {
  return levels.split(/[、,，;；]/).flatMap((level) => level.trim() || []);
}

/** Whether a level stands above another. One that the scheme lacks stands below them all. */
export function isHigher(rules: { levels: string }, level: string, other: string): boolean {
  const ascending = levelsOf(rules).reverse();
  return ascending.indexOf(level) > ascending.indexOf(other);
}

export function panelLevelsOf(rules: Pick<Scheme, 'levels' | 'panelLevels'>): string[] {
  if (!rules.panelLevels) return levelsOf(rules).slice(0, 1);
  return rules.panelLevels === NO_PANEL ? [] : levelsOf({ levels: rules.panelLevels });
}

/** The levels above or below one, the highest first. */
export function levelsBeyond(
  rules: { levels: string },
  level: string,
  way: 'upgrade' | 'downgrade',
): string[] {
  return levelsOf(rules).filter((each) =>
    way === 'upgrade' ? isHigher(rules, each, level) : isHigher(rules, level, each),
  );
}
