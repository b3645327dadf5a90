import type { Field } from '@qmc/contract';
import { LEVEL_DICTIONARY } from './scheme';

/** The states in which a certificate is still the holder's present one. */
export const CURRENT = ['valid', 'suspended'] as const;

export const certificateFields = {
  number: {
    type: 'text',
    label: '证书编号',
    synonyms: ['证书号', '证书号码', '注册号', '编号'],
    max: 80,
    serial: true,
    required: true,
    fixed: true,
    searchable: true,
    sortable: true,
  },
  // This and the code are as issued: the enterprise may change its name later.
  holderName: {
    type: 'name',
    label: '获证企业',
    synonyms: ['企业名称', '获证组织', '获证单位', '获证企业名称', '单位名称', '公司名称', '持证单位'],
    max: 200,
    required: true,
    searchable: true,
    sortable: true,
  },
  creditCode: {
    type: 'creditCode',
    label: '统一社会信用代码',
    synonyms: ['信用代码', '社会信用代码', '统一信用代码'],
    searchable: true,
  },
  enterpriseId: {
    type: 'reference',
    label: '企业档案',
    to: 'enterprise',
    required: true,
    fixed: true,
    searchable: true,
    imported: {
      through: { code: 'creditCode', title: 'holderName' },
      ifMissing: 'create',
    },
  },
  schemeId: {
    type: 'reference',
    label: '认证方案',
    synonyms: ['认证项目', '认证领域', '认证类别', '证书类型', '方案'],
    to: 'scheme',
    required: true,
    fixed: true,
    imported: { preset: true },
  },
  level: {
    type: 'dictionary',
    label: '等级',
    synonyms: ['认证等级', '证书等级', '评价等级', '级别'],
    dictionary: LEVEL_DICTIONARY,
    required: true,
  },
  scope: {
    type: 'text',
    label: '认证范围',
    synonyms: ['覆盖范围', '业务范围', '范围'],
    max: 500,
    multiline: true,
  },
  agencyId: {
    type: 'reference',
    label: '评价机构',
    synonyms: ['评估机构', '认证机构', '审核机构', '机构名称'],
    to: 'agency',
    imported: { ifMissing: 'create' },
  },
  evaluatorId: {
    type: 'reference',
    label: '评审组长',
    synonyms: ['审核组长', '组长', '评审员', '主任评估师'],
    to: 'evaluator',
    // A name alone is too little to make a person's record from.
    imported: { ifMissing: 'skip' },
  },
  issuedOn: {
    type: 'date',
    label: '发证日期',
    synonyms: ['颁证日期', '发证时间', '签发日期', '生效日期'],
    required: true,
    notFuture: true,
    sortable: true,
  },
  expiresOn: {
    type: 'date',
    label: '有效期至',
    synonyms: ['到期日期', '有效期止', '截止日期', '有效期'],
    required: true,
    notBefore: 'issuedOn',
    sortable: true,
  },
  lastAuditOn: {
    type: 'date',
    label: '上次监督日期',
    synonyms: ['最近监督日期', '监督审核日期', '年审日期'],
    hint: '最近一次通过监督审核的日期',
    notFuture: true,
  },
  auditDueOn: { type: 'date', label: '监督截止日', derived: true, sortable: true },
  status: {
    type: 'status',
    label: '状态',
    synonyms: ['证书状态'],
    options: {
      valid: '有效',
      suspended: '暂停',
      expired: '过期',
      replaced: '已换证',
      revoked: '撤销',
      cancelled: '注销',
    },
    tones: {
      valid: 'success',
      suspended: 'warning',
      expired: 'default',
      replaced: 'default',
      revoked: 'error',
      cancelled: 'default',
    },
    initial: 'valid',
    otherLabels: {
      valid: ['正常', '有效期内', '现行有效', '证书有效', '保持', '已恢复'],
      suspended: ['已暂停', '暂停中', '暂停使用'],
      expired: ['已过期', '到期', '已到期', '过期失效', '到期失效', '失效', '已失效'],
      replaced: ['换证', '已换发'],
      revoked: ['已撤销', '撤消', '已撤消', '吊销', '已吊销'],
      cancelled: ['已注销', '主动注销'],
    },
    lapses: { after: 'expiresOn', from: CURRENT, to: 'expired' },
  },
  changedOn: { type: 'date', label: '状态变更日期', derived: true },
  origin: {
    type: 'choice',
    label: '来源',
    options: { issued: '发证', renewed: '复评换证', reissued: '更名换证', imported: '历史导入' },
    derived: true,
  },
  predecessorId: { type: 'reference', label: '原证书', to: 'certificate', derived: true },
  batchId: { type: 'reference', label: '名单批次', to: 'approvalBatch', derived: true },
  // A reissued certificate keeps these two, and a later change of the scheme touches neither.
  termFrom: { type: 'date', label: '本周期起始日', derived: true },
  auditWindows: { type: 'text', label: '监督审核月份', max: 100, derived: true },
  // As issued: the scheme and the agency may change later.
  schemeName: { type: 'text', label: '发证时的方案名称', max: 100, derived: true },
  standard: { type: 'text', label: '依据标准', max: 200, derived: true },
  agencyName: { type: 'text', label: '发证时的机构名称', max: 200, derived: true },
  issuer: { type: 'text', label: '落款', max: 60, derived: true },
  certificateTitle: { type: 'text', label: '证书标题', max: 30, derived: true },
  wording: { type: 'text', label: '证书正文', max: 500, derived: true },
  remark: { type: 'text', label: '备注', max: 500, multiline: true },
} as const satisfies Record<string, Field>;

/** What is entered about a surveillance audit. */
export const auditFields = {
  auditedOn: {
    type: 'date',
    label: '审核日期',
    synonyms: ['监督日期', '监督审核日期', '审核时间', '年审日期'],
    required: true,
    notFuture: true,
    sortable: true,
  },
  result: {
    type: 'choice',
    label: '审核结论',
    synonyms: ['结论', '审核结果', '监督结论', '监督结果', '结果'],
    options: { passed: '通过', failed: '不通过' },
    otherLabels: { passed: ['合格', '保持', '保持注册', '符合'], failed: ['不合格', '未通过', '不符合'] },
    required: true,
  },
  agencyId: certificateFields.agencyId,
  evaluatorId: certificateFields.evaluatorId,
  findings: {
    type: 'text',
    label: '审核发现',
    synonyms: ['不符合项', '发现的问题', '备注'],
    max: 500,
    multiline: true,
  },
} as const satisfies Record<string, Field>;
