import { defineRecord, REASON_FIELD, recordApi, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { assessment } from './assessment';

const correction = { type: 'text', label: '整改措施', max: 1000, multiline: true } as const;
const evidence = {
  type: 'text',
  label: '整改证据',
  max: 500,
  multiline: true,
  hint: '如文件名称和编号；文件本身可以作为附件上传',
} as const;

/** A nonconformity that a case's team, or its review, has raised. */
export const finding = defineRecord({
  name: 'finding',
  area: 'quality',
  label: '不符合项',
  title: 'fact',
  readable: 'within-scope',
  permissionPrefix: assessment.name,
  fields: {
    assessmentId: { type: 'reference', label: '评估项目', to: assessment.name, required: true, fixed: true },
    severity: { type: 'choice', label: '类别', options: { major: '严重', minor: '一般' }, required: true },
    clause: { type: 'text', label: '条款', max: 50 },
    fact: { type: 'text', label: '不符合事实', max: 200, multiline: true, required: true },
    origin: { type: 'choice', label: '提出方', options: { team: '评估组', review: '评审' }, derived: true },
    status: {
      type: 'status',
      label: '状态',
      options: { open: '待整改', corrected: '待验证', closed: '已关闭' },
      tones: { open: 'warning', corrected: 'processing', closed: 'success' },
      initial: 'open',
    },
    correction: { ...correction, derived: true },
    evidence: { ...evidence, derived: true },
    verification: { type: 'text', label: '验证意见', max: 200, derived: true },
    closedOn: { type: 'date', label: '关闭日期', derived: true },
  },
  actions: {
    correct: {
      label: '登记整改',
      from: ['open'],
      to: 'corrected',
      single: true,
      input: { correction: { ...correction, required: true }, evidence },
    },
    close: {
      label: '验证关闭',
      from: ['corrected'],
      to: 'closed',
      input: { reason: { ...REASON_FIELD, label: '验证意见', hint: '选填' } },
    },
    reject: { label: '退回重改', from: ['corrected'], to: 'open', input: WITH_REASON },
  },
});

export type Finding = RecordOf<typeof finding>;

export const findingApi = recordApi(finding);
