import { defineRecord, recordApi } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { approvalBatch } from './batch';
import { approvalEntry } from './entry';

const settlement = { reason: { type: 'text', label: '处理意见', max: 200, required: true } } as const;

/** Nothing of it is ever public. */
export const objection = defineRecord({
  name: 'objection',
  area: 'quality',
  label: '异议',
  // Not the objector, as a title goes into the operation log.
  title: 'subject',
  readable: 'association-wide',
  permissionPrefix: approvalBatch.permissionPrefix,
  fields: {
    entryId: { type: 'reference', label: '涉及企业', to: approvalEntry.name, required: true, fixed: true },
    batchId: { type: 'reference', label: '名单批次', to: approvalBatch.name, derived: true },
    subject: { type: 'text', label: '事由', max: 60, required: true, searchable: true, hint: '一句话概括' },
    objector: { type: 'text', label: '异议人', max: 100, required: true, hint: '单位或个人，不对外公开' },
    contact: { type: 'text', label: '联系方式', max: 100, sensitive: true },
    receivedOn: { type: 'date', label: '收到日期', required: true, notFuture: true, sortable: true },
    content: { type: 'text', label: '异议内容', max: 2000, multiline: true },
    status: {
      type: 'status',
      label: '状态',
      options: { open: '待处理', upheld: '成立', dismissed: '不成立' },
      tones: { open: 'warning', upheld: 'error', dismissed: 'default' },
      initial: 'open',
    },
    settlement: { type: 'text', label: '处理意见', max: 200, derived: true },
    settledOn: { type: 'date', label: '处理日期', derived: true },
  },
  actions: {
    uphold: {
      label: '认定成立',
      from: ['open'],
      to: 'upheld',
      input: settlement,
      effect: '涉及的企业将被移出名单，不会发证。认定之后不能更改。',
    },
    dismiss: {
      label: '认定不成立',
      from: ['open'],
      to: 'dismissed',
      input: settlement,
      effect: '涉及的企业留在名单中。认定之后不能更改。',
    },
  },
});

export type Objection = RecordOf<typeof objection>;

export const objectionApi = recordApi(objection);
