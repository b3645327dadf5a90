import { defineRecord, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { auditFields, certificateFields, CURRENT } from './certificate-fields';

export const CHANGE_STATUS = 'certificate:status';
export const ISSUE_CERTIFICATES = 'certificate:add';

const { enterpriseId, schemeId, level, scope, issuedOn, expiresOn, agencyId, evaluatorId } =
  certificateFields;
const { result, auditedOn, findings } = auditFields;
const effectiveOn = { type: 'date', label: '生效日期', notFuture: true } as const;
const reason = { ...WITH_REASON.reason, hint: '记入时间线，不对外公开' } as const;

function because(...suggestions: string[]): { reason: typeof reason & { suggestions: string[] } } {
  return { reason: { ...reason, suggestions } };
}

// These two are what issuing asks for. Unlike a stored certificate's fields, none is fixed yet.
export const ISSUED_UNDER = {
  enterpriseId: { ...enterpriseId, label: '获证企业', fixed: false },
  schemeId: { ...schemeId, fixed: false },
  level,
} as const;
export const NEW_TERM = {
  scope,
  issuedOn: { ...issuedOn, required: false },
  expiresOn: { ...expiresOn, required: false },
  agencyId,
  evaluatorId,
  reason,
} as const;

export const certificate = defineRecord({
  name: 'certificate',
  area: 'quality',
  label: '证书',
  title: 'number',
  subtitle: 'holderName',
  readable: 'association-wide',
  unique: [['number']],
  match: [['number']],
  fields: certificateFields,
  computedFilters: {
    validOn: { type: 'date', label: '有效于（起止两日）' },
    termEndedOn: { type: 'date', label: '周期届满日' },
    renewedTermEndedOn: { type: 'date', label: '已续证的周期届满日' },
  },
  actions: {
    audit: {
      label: '登记监督审核',
      from: CURRENT,
      single: true,
      input: { result, auditedOn: { ...auditedOn, required: false }, agencyId, evaluatorId, findings },
    },
    renew: {
      label: '复评换证',
      from: ['valid', 'expired'],
      to: 'replaced',
      permission: ISSUE_CERTIFICATES,
      single: true,
      input: { level: { ...level, required: false }, ...NEW_TERM },
    },
    reissue: {
      label: '更名换证',
      from: ['valid'],
      to: 'replaced',
      permission: ISSUE_CERTIFICATES,
      single: true,
      input: { agencyId, evaluatorId, reason },
    },
    upgrade: {
      label: '升级换证',
      from: ['valid'],
      to: 'replaced',
      permission: ISSUE_CERTIFICATES,
      single: true,
      input: { level, ...NEW_TERM },
    },
    downgrade: {
      label: '降级换证',
      from: ['valid'],
      to: 'replaced',
      permission: ISSUE_CERTIFICATES,
      single: true,
      input: { level, agencyId, evaluatorId, reason },
    },
    suspend: {
      label: '暂停',
      from: ['valid'],
      to: 'suspended',
      permission: CHANGE_STATUS,
      input: { ...because('未按期接受监督审核', '监督审核不通过，限期整改', '企业申请暂停'), effectiveOn },
      effect: '暂停期间证书不得使用，有效期不顺延。以后可以恢复。',
    },
    resume: {
      label: '恢复',
      from: ['suspended'],
      to: 'valid',
      permission: CHANGE_STATUS,
      input: { ...because('整改验证通过', '已补做监督审核'), effectiveOn },
      effect: '证书重新生效，有效期不变。',
    },
    revoke: {
      label: '撤销',
      from: CURRENT,
      to: 'revoked',
      permission: CHANGE_STATUS,
      input: { ...because('暂停期满仍未整改', '申报材料不实', '发生重大质量事故'), effectiveOn },
      effect: '撤销后不能恢复，编号不再使用。',
    },
    cancel: {
      label: '注销',
      from: CURRENT,
      to: 'cancelled',
      permission: CHANGE_STATUS,
      input: { ...because('企业主动申请', '企业已注销登记', '证书内容有误，重新发证'), effectiveOn },
      effect: '注销后不能恢复，编号不再使用。',
      danger: true,
    },
    reword: {
      label: '更正模板文字',
      permission: ISSUE_CERTIFICATES,
      input: because('模板有笔误'),
      effect: '标题、正文和发证机构改用方案现在的模板，只用于改正笔误。方案名称和依据标准不变。',
    },
    relink: {
      label: '更正企业档案或方案',
      single: true,
      input: { ...ISSUED_UNDER, ...because('导入时认错了企业', '导入时选错了方案') },
      effect: '用于导入时认错了企业或方案的证书。证书上印的企业名称不变。',
    },
    withdrawAudit: {
      label: '撤回监督审核',
      from: CURRENT,
      input: because('登记有误'),
      effect: '撤回最后登记的那次监督审核，监督截止日随之恢复。',
    },
    // Named like an import's own writes, so that undoing both imports leaves no edit behind.
    'import-update-audit': { label: '导入监督审核', internal: true },
    'import-revert-audit': { label: '撤销导入监督审核', internal: true },
  },
});

export type Certificate = RecordOf<typeof certificate>;
