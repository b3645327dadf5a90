import { defineOperation, fieldsSchema } from '@qmc/contract';
import { defineRecord, recordApi, recordVerb, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { certificate } from '../certificates';
import { approvalBatch } from './batch';

const { holderName, creditCode, enterpriseId, level, scope, agencyId, evaluatorId } = certificate.fields;

// By the batch, as another unit may have imported the entry.
const correction = { scopedBy: 'batchId', input: WITH_REASON } as const;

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
  actions: {
    amend: {
      ...correction,
      label: '改派',
      from: ['listed'],
      input: { agencyId, evaluatorId, ...WITH_REASON },
      effect: '改选或清空评价机构、评审组长。公示过的等级和范围不变。',
    },
    remove: {
      ...correction,
      label: '移出名单',
      from: ['listed'],
      to: 'removed',
      effect: '移出的企业不再公开，也不会发证。',
      danger: true,
    },
    relist: {
      ...correction,
      label: '放回名单',
      from: ['removed'],
      to: 'listed',
      effect: '企业回到名单中，随本批发证。',
    },
    issue: { label: '发证', from: ['listed'], to: 'issued', internal: true },
  },
});

export type Entry = RecordOf<typeof approvalEntry>;

const standard = recordApi(approvalEntry);
const { batchId, remark } = approvalEntry.fields;

export const addEntry = defineOperation({
  ...recordVerb(approvalEntry, 'add', 'add', '按现在的名称把企业列入名单草稿'),
  input: fieldsSchema({ batchId, enterpriseId, level, scope, agencyId, evaluatorId, remark }),
  output: standard.detail.output,
});

export const entryApi = { ...standard, add: addEntry };
