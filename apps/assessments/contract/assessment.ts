import { certificateFields } from '@qmc/magazines-certificates/contract';
import { defineRecord, WITH_COMMENT, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { ASSESSING, OPEN, STAGES } from './stages';

export const ASSESSMENTS_PAGE = '/assessment/list';
export const DECIDE = 'assessment:decide';

export const RESULTS = { passed: '通过', lowered: '降级通过', rework: '整改', failed: '不通过' } as const;

const { holderName, creditCode, enterpriseId, schemeId, level, scope, agencyId } = certificateFields;
// An import gives these to a case that was begun, or ended, before the move.
const earlier = { derived: true, historic: true } as const;
const person = { type: 'reference', to: 'evaluator', imported: { ifMissing: 'skip' } } as const;
const leaderId = { ...person, label: '评估组长', synonyms: ['组长', '评审组长', '审核组长'] } as const;
const memberIds = {
  ...person,
  label: '组员',
  synonyms: ['评估组成员', '评估组', '审核组'],
  many: true,
} as const;
const visitFrom = {
  type: 'date',
  label: '现场开始日',
  synonyms: ['现场评估日期', '评估日期'],
  sortable: true,
} as const;
const visitTo = { type: 'date', label: '现场结束日', notBefore: 'visitFrom' } as const;
const conclusion = { type: 'text', label: '评估结论', max: 1000, multiline: true } as const;
const dueOn = { type: 'date', label: '本阶段期限', sortable: true } as const;
const owner = { type: 'text', label: '指定的负责人', max: 50 } as const;
const happenedOn = { type: 'date', label: '办理日期', notFuture: true } as const;
const step = { ...WITH_COMMENT, happenedOn } as const;
const withReason = { ...WITH_REASON, happenedOn } as const;

export const decisionFields = {
  result: { type: 'choice', label: '结论', options: RESULTS, required: true },
  level: { ...level, label: '降为', required: false },
  reason: { type: 'text', label: '理由或整改要求', max: 200, hint: '结论不是“通过”时必填' },
} as const;

/** One enterprise's assessment under one scheme, from its application to the decision. */
export const assessment = defineRecord({
  name: 'assessment',
  area: 'quality',
  label: '评估项目',
  title: 'name',
  subtitle: 'number',
  readable: 'within-scope',
  match: [['enterpriseId', 'schemeId', 'kind', 'appliedOn']],
  folders: STAGES,
  fields: {
    number: { type: 'text', label: '项目编号', max: 20, derived: true, searchable: true, sortable: true },
    // This and the code are as the enterprise had them when it applied.
    name: {
      ...holderName,
      ...earlier,
      label: '企业名称',
      synonyms: ['申请企业', '申请单位', '申报单位', '单位名称', '公司名称'],
    },
    creditCode: { ...creditCode, ...earlier },
    // These three are directories, since an agency's staff may view none of their lists.
    enterpriseId: {
      ...enterpriseId,
      label: '申请企业档案',
      hint: '还没有档案的企业，先由协会在“认证企业管理”中新增',
      directory: 'name',
      imported: { through: { code: 'creditCode', title: 'name' }, ifMissing: 'create' },
    },
    schemeId: { ...schemeId, directory: 'name' },
    agencyId: { ...agencyId, directory: 'name', required: true, imported: { preset: true } },
    kind: {
      type: 'choice',
      label: '类型',
      synonyms: ['评估类型', '申请类型', '项目类型', '审核类型'],
      required: true,
      options: { initial: '初次', surveillance: '监督', renewal: '再评估', upgrade: '升级' },
      otherLabels: {
        initial: ['初次评估', '初次申请', '初审', '初评', '首次'],
        surveillance: ['监督评估', '监督审核', '年审'],
        renewal: ['复评', '再认证', '换证'],
        upgrade: ['升级评估'],
      },
    },
    level: {
      ...level,
      label: '申请等级',
      synonyms: ['等级', '申报等级', '评估等级', '级别'],
      narrowedBy: 'schemeId',
    },
    scope,
    appliedOn: {
      type: 'date',
      label: '申请日期',
      synonyms: ['申请时间', '申报日期'],
      required: true,
      notFuture: true,
      sortable: true,
    },
    status: {
      type: 'status',
      label: '阶段',
      synonyms: ['状态', '项目状态', '进度', '当前阶段'],
      options: {
        applied: '待受理',
        returned: '已退回',
        accepted: '待组队',
        appointed: '待进场',
        onSite: '现场评估',
        correcting: '整改中',
        reporting: '编写报告',
        reviewing: '待评审',
        passed: '已通过',
        failed: '不通过',
        withdrawn: '已撤回',
      },
      tones: {
        applied: 'processing',
        returned: 'warning',
        accepted: 'processing',
        appointed: 'processing',
        onSite: 'processing',
        correcting: 'warning',
        reporting: 'processing',
        reviewing: 'processing',
        passed: 'success',
        failed: 'error',
        withdrawn: 'default',
      },
      otherLabels: {
        applied: ['已申请', '申请'],
        returned: ['退回'],
        accepted: ['已受理'],
        appointed: ['已组队'],
        onSite: ['现场', '现场审核'],
        correcting: ['整改'],
        reviewing: ['评审中'],
        passed: ['通过', '已发证'],
        failed: ['未通过'],
        withdrawn: ['撤回'],
      },
      initial: 'applied',
    },
    stageFrom: { type: 'date', label: '本阶段开始日', derived: true },
    dueOn: { ...dueOn, derived: true },
    owner: { ...owner, derived: true },
    leaderId: { ...leaderId, ...earlier },
    memberIds: { ...memberIds, ...earlier },
    // The leader and the members, so that one filter finds a person's cases.
    teamIds: { ...person, label: '评估组全体', many: true, derived: true },
    visitFrom: { ...visitFrom, ...earlier, notBefore: 'appliedOn' },
    visitTo: { ...visitTo, ...earlier },
    conclusion: { ...conclusion, ...earlier },
    review: {
      type: 'choice',
      label: '评审方式',
      options: { panel: '专家评审', staff: '协会审查' },
      derived: true,
    },
    reworks: { type: 'integer', label: '评审后整改次数', min: 0, max: 99, derived: true },
    grantedLevel: { ...level, ...earlier, label: '通过等级', synonyms: ['评定等级'], required: false },
    decidedOn: {
      type: 'date',
      label: '决定日期',
      synonyms: ['通过日期', '评审日期'],
      notFuture: true,
      notBefore: 'appliedOn',
      sortable: true,
      ...earlier,
    },
    certificateId: { type: 'reference', label: '所持证书', to: 'certificate', derived: true },
    entryId: { type: 'reference', label: '名单企业', to: 'approvalEntry', derived: true },
    // A field, so that a case can follow its agency into that agency's unit.
    unitId: { type: 'reference', label: '所属单位', to: 'unit', derived: true },
    remark: { type: 'text', label: '备注', max: 2000, multiline: true },
  },
  actions: {
    accept: {
      label: '受理',
      from: ['applied'],
      to: 'accepted',
      input: step,
      effect: '受理之后，类型、等级和评价机构不能再改。',
    },
    sendBack: {
      label: '退回',
      from: ['applied'],
      to: 'returned',
      input: withReason,
      effect: '企业补正之后可以重新提交。',
    },
    resubmit: { label: '重新提交', from: ['returned'], to: 'applied', input: step },
    startVisit: {
      label: '开始现场评估',
      from: ['appointed'],
      to: 'onSite',
      input: step,
      effect: '办理日期即实际进场的日期。此后可以登记不符合项，评估组不能再改。',
    },
    appoint: {
      label: '安排评估组',
      from: ['accepted', 'appointed'],
      to: 'appointed',
      single: true,
      input: {
        visitFrom: { ...visitFrom, required: true },
        visitTo: { ...visitTo, required: true },
        leaderId: { ...leaderId, required: true },
        memberIds,
        happenedOn,
      },
    },
    endVisit: {
      label: '结束现场评估',
      from: ['onSite'],
      to: 'correcting',
      input: step,
      effect: '已登记的不符合项不能再修改或删除，只能整改和关闭。',
    },
    confirmCorrection: {
      label: '完成整改',
      from: ['correcting'],
      to: 'reporting',
      input: step,
      effect: '严重不符合项都已关闭，一般不符合项都有了整改措施。',
    },
    submitReport: {
      label: '提交报告',
      from: ['reporting'],
      to: 'reviewing',
      input: { conclusion: { ...conclusion, required: true }, happenedOn },
      effect: '项目交协会评审。登记过现场评估、不符合项或报告的人，不能对它作出决定。',
    },
    decide: {
      label: '作出决定',
      from: ['reviewing'],
      permission: DECIDE,
      single: true,
      input: { ...decisionFields, happenedOn },
    },
    reassign: {
      label: '调整期限',
      from: OPEN,
      input: { dueOn, owner: { ...owner, hint: '留空则不变' }, ...WITH_REASON },
      effect: '只改本阶段的期限或负责人。',
    },
    abort: {
      label: '终止',
      from: ASSESSING,
      to: 'failed',
      permission: DECIDE,
      input: withReason,
      effect: '用于严重不符合项逾期未改等情形。项目记为不通过，不能再改回。',
    },
    withdraw: {
      label: '撤回',
      from: OPEN,
      to: 'withdrawn',
      input: withReason,
      danger: true,
      effect: '项目留作记录，不能再改回；企业以后可以重新申请。',
    },
    pass: { label: '决定通过', from: ['reviewing'], to: 'passed', internal: true },
    fail: { label: '决定不通过', from: ['reviewing'], to: 'failed', internal: true },
    rework: { label: '决定整改', from: ['reviewing'], to: 'correcting', internal: true },
  },
});

export type Assessment = RecordOf<typeof assessment>;
