import { idSchema } from '@qmc/contract';
import { defineRecord, MAX_ATTACHMENTS, REASON_FIELD, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf, Verb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { PERIOD_FIELDS, PUBLICITY_OF_STAGE, PUBLICITY_TYPES } from './publicity';

/** In their order. */
export const STAGES = {
  proposed: '提案',
  accepted: '立项',
  drafting: '起草',
  commenting: '征求意见',
  reviewing: '技术审查',
  approved: '批准',
  published: '发布',
  reexamining: '复审',
  abolished: '废止',
} as const;

export const ADVANCE_STANDARDS = 'groupStandard:advance';

const standardNumber = {
  type: 'text',
  label: '标准编号',
  synonyms: ['标准号'],
  max: 50,
  hint: '如 T/CAS 290—2017',
  searchable: true,
} as const;
const effectiveOn = {
  type: 'date',
  label: '实施日期',
  synonyms: ['实施时间'],
  notBefore: 'publishedOn',
} as const;
const happenedOn = { type: 'date', label: '办理日期', notFuture: true } as const;
const reason = { ...REASON_FIELD, label: '说明' } as const;
// `fileIds` are the attachments that the public may fetch meanwhile.
const period = { ...PERIOD_FIELDS, fileIds: z.array(idSchema).check(z.maxLength(MAX_ATTACHMENTS)) };
const step = { permission: ADVANCE_STANDARDS, input: { happenedOn, reason } } as const;
const setback = { ...step, input: { ...WITH_REASON, happenedOn } } as const;

/** A project for a group standard, from its proposal until it is abolished. */
export const groupStandard = defineRecord({
  name: 'groupStandard',
  area: 'quality',
  label: '团标项目',
  title: 'name',
  subtitle: 'projectNumber',
  readable: 'association-wide',
  unique: [['projectNumber'], ['standardNumber']],
  match: [['projectNumber'], ['standardNumber'], ['name']],
  fields: {
    name: {
      type: 'name',
      label: '标准名称',
      synonyms: ['项目名称', '中文标题', '标准中文名称', '名称'],
      max: 200,
      required: true,
      searchable: true,
      sortable: true,
    },
    projectNumber: {
      type: 'text',
      label: '项目编号',
      synonyms: ['计划编号', '立项编号', '计划号'],
      max: 50,
      searchable: true,
      sortable: true,
    },
    kind: {
      type: 'choice',
      label: '制修订',
      synonyms: ['制定/修订', '制定或修订', '制修订类型'],
      options: { new: '制定', revision: '修订' },
      required: true,
    },
    drafters: {
      type: 'text',
      label: '起草单位',
      synonyms: ['主要起草单位', '牵头单位'],
      max: 1000,
      multiline: true,
      searchable: true,
    },
    branchId: { type: 'reference', label: '归口分支机构', synonyms: ['归口分会'], to: 'branch' },
    summary: {
      type: 'text',
      label: '范围和主要内容',
      synonyms: ['范围', '主要技术内容', '主要内容'],
      max: 2000,
      multiline: true,
    },
    contactName: { type: 'text', label: '联系人', max: 50 },
    contactPhone: { type: 'landline', label: '联系电话', hint: '办公座机' },
    contactEmail: { type: 'email', label: '意见反馈邮箱' },
    standardNumber,
    publishedOn: {
      type: 'date',
      label: '发布日期',
      synonyms: ['公布日期', '发布时间'],
      derived: true,
      historic: true,
      sortable: true,
    },
    effectiveOn,
    replaces: {
      type: 'text',
      label: '代替标准号',
      synonyms: ['代替标准', '被代替标准号'],
      max: 100,
      hint: '多个用顿号分隔',
      searchable: true,
    },
    // Those of the latest publicity that was not withdrawn, for lists to filter by.
    publicityType: { type: 'choice', label: '公示类型', options: PUBLICITY_TYPES, derived: true },
    publicityStartsOn: { type: 'date', label: '公示开始日期', derived: true },
    publicityEndsOn: { type: 'date', label: '公示截止日期', derived: true, sortable: true },
    status: {
      type: 'status',
      label: '阶段',
      synonyms: ['标准状态', '状态'],
      options: STAGES,
      tones: {
        proposed: 'default',
        accepted: 'processing',
        drafting: 'processing',
        commenting: 'warning',
        reviewing: 'processing',
        approved: 'processing',
        published: 'success',
        reexamining: 'warning',
        abolished: 'error',
      },
      initial: 'proposed',
      otherLabels: {
        published: ['现行', '现行有效', '有效', '已发布', '即将实施'],
        abolished: ['已废止', '作废', '终止', '已终止'],
      },
    },
    remark: { type: 'text', label: '内部备注', synonyms: ['备注'], max: 5000, multiline: true },
  },
  actions: {
    accept: { ...step, label: '立项', from: ['proposed'], to: 'accepted' },
    draft: { ...step, label: '开始起草', from: ['accepted'], to: 'drafting' },
    solicit: {
      ...step,
      label: '征求意见',
      from: ['drafting'],
      to: 'commenting',
      input: { ...period, reason },
    },
    review: { ...step, label: '提交技术审查', from: ['commenting'], to: 'reviewing' },
    approve: {
      ...step,
      label: '批准',
      from: ['reviewing'],
      to: 'approved',
      effect: '批准后，意见不能再修改。',
    },
    publish: {
      ...step,
      label: '发布',
      from: ['approved'],
      to: 'published',
      input: {
        standardNumber,
        happenedOn: { ...happenedOn, label: '发布日期' },
        effectiveOn: { ...effectiveOn, notBefore: 'happenedOn' },
        reason,
      },
      effect: '发布后，标准编号不能修改，项目不能删除。要在网站上公告，请在发布后“公示”。',
    },
    reexamine: { ...step, label: '开始复审', from: ['published'], to: 'reexamining' },
    confirm: { ...step, label: '确认继续有效', from: ['reexamining'], to: 'published' },
    sendBack: {
      ...setback,
      label: '退回起草',
      from: ['commenting', 'reviewing', 'approved'],
      to: 'drafting',
      effect: '退回后须重新征求意见。',
    },
    abolish: {
      ...setback,
      label: '废止',
      from: ['published', 'reexamining'],
      to: 'abolished',
      effect: '废止后不能恢复。',
    },
    terminate: {
      ...setback,
      label: '终止',
      from: ['proposed', 'accepted', 'drafting', 'commenting', 'reviewing', 'approved'],
      to: 'abolished',
      effect: '项目不再继续，记为“废止”，不能恢复。',
    },
    publicise: { ...step, label: '公示', from: Object.keys(PUBLICITY_OF_STAGE), input: period },
    withdrawPublicity: {
      ...step,
      label: '撤下公示',
      input: WITH_REASON,
      effect: '网站上不再显示，已过的天数不计入公示期。',
    },
  },
});

export type GroupStandard = RecordOf<typeof groupStandard>;

/** The actions that move a project to another stage. */
export type StageVerb = Exclude<Verb<typeof groupStandard>, 'publicise' | 'withdrawPublicity'>;

/** Whether its publicity is running or yet to begin. */
export function hasOpenPublicity({ publicityEndsOn }: GroupStandard, day: string): boolean {
  return (publicityEndsOn ?? '') >= day;
}
