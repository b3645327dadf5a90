import {
  defineOperation,
  defineRecord,
  fieldSchema,
  recordApi,
  recordVerb,
  stepOperation,
  withReason,
} from '@qmc/contract';
import type { RecordOf } from '@qmc/contract';
import * as z from 'zod/mini';
import { assessors, certificate } from '../certificates';
import { approvalBatch, RUN_APPROVALS } from './batch';

const { holderName, creditCode, enterpriseId, level, scope, agencyId, evaluatorId } = certificate.fields;

/** One enterprise in one batch. */
export const approvalEntry = defineRecord({
  name: 'approvalEntry',
  area: 'quality',
  label: '名单企业',
  title: 'name',
  readable: 'association-wide',
  permissionPrefix: approvalBatch.permissionPrefix,
  // Not unique, or two enterprises of one batch could not be merged.
  match: [['enterpriseId', 'batchId']],
  fields: {
    batchId: {
      type: 'reference',
      label: '名单批次',
      to: approvalBatch.name,
      required: true,
      fixed: true,
      imported: { preset: true },
    },
    // This and the code are as publicised.
    name: {
      ...holderName,
      label: '企业名称',
      synonyms: ['单位名称', '公司名称', '企业全称', '申报单位', '申请单位', '通过企业', '获证企业', '名称'],
    },
    creditCode,
    enterpriseId: {
      ...enterpriseId,
      imported: { ...enterpriseId.imported, through: { ...enterpriseId.imported.through, title: 'name' } },
    },
    level: { ...level, synonyms: [...level.synonyms, '通过等级', '评定等级', '评价结果'] },
    scope,
    agencyId,
    evaluatorId,
    status: {
      type: 'status',
      label: '结果',
      options: { listed: '在名单中', removed: '已移出', issued: '已发证' },
      tones: { listed: 'processing', removed: 'default', issued: 'success' },
      initial: 'listed',
      derived: true,
    },
    removedFor: { type: 'text', label: '移出原因', max: 220, derived: true },
    certificateId: { type: 'reference', label: '证书', to: certificate.name, derived: true },
    remark: { type: 'text', label: '备注', max: 500, multiline: true },
  },
  steps: {
    amend: { label: '改派', from: ['listed'] },
    remove: { label: '移出名单', from: ['listed'], to: 'removed' },
    relist: { label: '放回名单', from: ['removed'], to: 'listed' },
    issue: { label: '发证', from: ['listed'], to: 'issued' },
  },
});

export type Entry = RecordOf<typeof approvalEntry>;

const standard = recordApi(approvalEntry);
const { fields } = approvalEntry;

export const addEntry = defineOperation({
  ...recordVerb(
    approvalEntry,
    'add',
    'add',
    'Put an enterprise on a draft list, under its present name and code',
  ),
  input: z.strictObject({
    batchId: fieldSchema(fields.batchId),
    enterpriseId: fieldSchema(fields.enterpriseId),
    level: fieldSchema(level),
    scope: z.optional(fieldSchema(scope)),
    ...assessors,
    remark: z.optional(fieldSchema(fields.remark)),
  }),
  output: standard.detail.output,
});

export const entryApi = { ...standard, add: addEntry };

/** Between the end of the publicity and issuing. */
export const entrySteps = {
  amend: stepOperation(
    approvalEntry,
    'amend',
    RUN_APPROVALS,
    'Name another agency or lead evaluator, or none',
    {
      ...assessors,
      ...withReason,
    },
  ),
  remove: stepOperation(approvalEntry, 'remove', RUN_APPROVALS, 'Take entries off their list', withReason),
  relist: stepOperation(approvalEntry, 'relist', RUN_APPROVALS, 'Put entries back on their list', withReason),
};
export type EntryVerb = keyof typeof entrySteps;
