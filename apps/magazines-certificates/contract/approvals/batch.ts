import { defineOperation, idSchema } from '@qmc/contract';
import {
  defineRecord,
  REASON_FIELD,
  recordApi,
  recordVerb,
  WITH_COMMENT,
  WITH_REASON,
  writeListAddress,
} from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { ISSUE_CERTIFICATES } from '../certificates';

export const APPROVALS_PAGE = '/adopt';
export const BATCHES_PAGE = '/adopt/batches';
/** One transaction issues them all, and other writers wait for it. */
export const MAX_BATCH_ENTRIES = 200;
export const USUAL_PUBLICITY_DAYS = 7;

/** The states in which objections are taken: a letter may arrive after the last day. */
export const IN_PUBLICITY = ['publicity', 'ended'] as const;

export const RUN_APPROVALS = 'approval:update';

export const SIGN_APPROVALS = 'approval:sign';
export const SET_SIGN_OFF = 'approval:settings';

/** Where a batch is worked on. */
export function batchAddress(batchId: string): string {
  return APPROVALS_PAGE + writeListAddress({ filters: { batchId } });
}

const person = { type: 'reference', to: 'account', directory: 'name', derived: true } as const;
const publicityFrom = { type: 'date', label: '公示开始日', notFuture: true, sortable: true } as const;
const publicityTo = {
  type: 'date',
  label: '公示截止日',
  notBefore: 'publicityFrom',
  sortable: true,
} as const;

export const approvalBatch = defineRecord({
  name: 'approvalBatch',
  area: 'quality',
  label: '名单批次',
  title: 'name',
  readable: 'association-wide',
  permissionPrefix: 'approval',
  unique: [['name']],
  fields: {
    name: {
      type: 'name',
      label: '批次名称',
      max: 100,
      required: true,
      searchable: true,
      sortable: true,
      hint: '如“2026 年第一批服务能力评价”',
    },
    schemeId: { type: 'reference', label: '认证方案', to: 'scheme', required: true },
    status: {
      type: 'status',
      label: '状态',
      options: {
        draft: '草稿',
        publicity: '公示中',
        ended: '公示期满',
        finished: '待发证',
        issued: '已发证',
      },
      tones: {
        draft: 'default',
        publicity: 'processing',
        ended: 'warning',
        finished: 'warning',
        issued: 'success',
      },
      initial: 'draft',
      lapses: { after: 'publicityTo', from: ['publicity'], to: 'ended' },
    },
    publicityFrom: { ...publicityFrom, derived: true },
    publicityTo: { ...publicityTo, derived: true },
    preparedBy: { ...person, label: '经办人' },
    signedBy: { ...person, label: '签发人' },
    signedOn: { type: 'date', label: '签发日期', derived: true },
    issuedOn: { type: 'date', label: '发证日期', derived: true, sortable: true },
    remark: { type: 'text', label: '备注', max: 500, multiline: true, hint: '不对外公开' },
  },
  actions: {
    withdraw: {
      label: '撤回公示',
      from: [...IN_PUBLICITY, 'finished'],
      to: 'draft',
      input: WITH_REASON,
      effect: '批次回到草稿，不再公开；修改之后需要重新公示。已登记的异议会保留。',
      danger: true,
    },
    publicize: {
      label: '开始公示',
      from: ['draft'],
      to: 'publicity',
      input: { publicityFrom, publicityTo },
      effect: '名单随即冻结；对外接口开启时，公众可以看到它。补录已经做过的公示，请填当时的日期。',
    },
    finish: {
      label: '结束公示',
      from: IN_PUBLICITY,
      to: 'finished',
      input: { reason: { ...REASON_FIELD, label: '公示情况', hint: '选填，如“公示期内没有收到异议”' } },
      effect: '结束之后不再受理异议。',
    },
    signOff: {
      label: '签发',
      from: ['finished'],
      permission: SIGN_APPROVALS,
      input: WITH_COMMENT,
      effect: '确认名单无误，同意发证。此后改派或放回企业，需要重新签发。',
    },
    voidSignature: { label: '改动名单，须重新签发', from: ['finished'], internal: true },
    issue: {
      label: '发证',
      from: ['finished'],
      to: 'issued',
      permission: ISSUE_CERTIFICATES,
      input: {},
      single: true,
      output: z.object({ issued: z.int(), renewed: z.int() }),
    },
  },
});

export type Batch = RecordOf<typeof approvalBatch>;

export const batchApi = recordApi(approvalBatch);

const plannedSchema = z.object({
  id: z.string(),
  version: z.int(),
  /** The enterprise's present name, which the certificate will bear. */
  holderName: z.string(),
  level: z.string(),
  /** The number of the certificate that the new one replaces. */
  replaces: z.nullable(z.string()),
  formerLevel: z.nullable(z.string()),
  formerExpiry: z.nullable(z.string()),
  obstacles: z.array(z.string()),
});
export type PlannedEntry = z.output<typeof plannedSchema>;

const previewSchema = z.object({
  issuedOn: z.string(),
  expiresOn: z.string(),
  /** Those of the whole batch. */
  obstacles: z.array(z.string()),
  entries: z.array(plannedSchema),
});
export type IssuePreview = z.output<typeof previewSchema>;

export const previewIssue = defineOperation({
  ...recordVerb(approvalBatch, 'previewIssue', 'view', '预览今天发证的结果，以及所有障碍'),
  access: { permission: ISSUE_CERTIFICATES },
  resource: 'approvalEntry',
  input: z.strictObject({ id: idSchema }),
  output: previewSchema,
});
