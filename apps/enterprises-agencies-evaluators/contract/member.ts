import { addDays, defineOperation, idsSchema, today } from '@qmc/contract';
import { defineRecord, REASON_FIELD, recordApi, recordVerb, WITH_REASON } from '@qmc/records/contract';
import type { ListState, RecordOf } from '@qmc/records/contract';
import * as z from 'zod/mini';
import {
  address,
  contact,
  email,
  formerNames,
  landline,
  mobile,
  otherMobiles,
  region,
  remark,
} from './shared-fields';

export const MEMBERS_PAGE = '/member';

/** The states of those who are members now. */
export const ADMITTED = ['active', 'arrears'] as const;

const leftOn = {
  type: 'date',
  label: '退会日期',
  synonyms: ['退会时间', '除名日期'],
  notFuture: true,
} as const;

export const member = defineRecord({
  name: 'member',
  area: 'quality',
  label: '会员',
  title: 'name',
  subtitle: 'number',
  formerTitles: 'formerNames',
  readable: 'within-scope',
  unique: [['number']],
  match: [['number'], ['name']],
  fields: {
    name: {
      type: 'name',
      person: true,
      label: '会员名称',
      synonyms: ['会员单位', '单位名称', '企业名称', '姓名', '名称'],
      max: 200,
      required: true,
      searchable: true,
      sortable: true,
      hint: '单位全称或个人姓名',
    },
    formerNames,
    kind: {
      type: 'choice',
      label: '会员类型',
      synonyms: ['会员类别', '类型'],
      options: { unit: '单位会员', person: '个人会员' },
    },
    number: {
      type: 'text',
      label: '会员编号',
      synonyms: ['会员号', '会员证号'],
      max: 50,
      searchable: true,
      sortable: true,
    },
    tier: {
      type: 'dictionary',
      label: '会员级别',
      synonyms: ['会员等级', '协会职务', '级别'],
      dictionary: 'member_tier',
    },
    branchId: {
      type: 'reference',
      label: '所属分支机构',
      synonyms: ['所属分会', '分支机构', '分会'],
      to: 'branch',
    },
    enterpriseId: { type: 'reference', label: '关联企业', to: 'enterprise' },
    joinedOn: { type: 'date', label: '入会日期', synonyms: ['入会时间'], notFuture: true, sortable: true },
    leftOn: { ...leftOn, notBefore: 'joinedOn', hint: '退会或除名的才填写' },
    status: {
      type: 'status',
      label: '状态',
      synonyms: ['会员状态'],
      options: { applying: '申请', active: '正常', arrears: '欠费', withdrawn: '退会', expelled: '除名' },
      tones: {
        applying: 'processing',
        active: 'success',
        arrears: 'warning',
        withdrawn: 'default',
        expelled: 'error',
      },
      initial: 'applying',
      lapses: { after: 'dueOn', from: ['active'], to: 'arrears' },
    },
    // These three follow from the member's bills.
    balance: { type: 'money', label: '未缴会费', derived: true, sortable: true },
    dueOn: { type: 'date', label: '未缴账单的截止日', derived: true, sortable: true },
    defaultsOn: { type: 'date', label: '连续欠费期满日', derived: true },
    region,
    address,
    contact,
    mobile,
    otherMobiles,
    landline,
    email,
    remark,
  },
  computedFilters: {
    memberOn: { type: 'date', label: '在会于（起止两日）' },
    enteredOn: { type: 'date', label: '历次入会日期' },
    exitedOn: { type: 'date', label: '历次退出日期' },
    unbilledIn: { type: 'integer', label: '未开账单的年度', min: 1950, max: 2100 },
  },
  actions: {
    admit: {
      label: '批准入会',
      from: ['applying'],
      to: 'active',
      input: {
        joinedOn: { type: 'date', label: '入会日期', notFuture: true, hint: '留空则为已填的入会日期或今天' },
        reason: REASON_FIELD,
      },
      effect: '没有会员编号的会接着现有的编号编排，并按会员级别的会费标准开出本年度的账单。',
    },
    withdraw: {
      label: '退会',
      from: ['applying', ...ADMITTED],
      to: 'withdrawn',
      input: { leftOn, reason: REASON_FIELD },
      effect: '已缴的会费不退。未缴的账单保留，可以减免；以后年度的账单会移到回收站。',
    },
    reapply: { label: '重新申请', from: ['withdrawn'], to: 'applying' },
    expel: {
      label: '除名',
      from: ADMITTED,
      to: 'expelled',
      input: { leftOn: { ...leftOn, label: '除名日期' }, ...WITH_REASON },
    },
  },
});

export const memberApi = recordApi(member);

export type Member = RecordOf<typeof member>;

/** Those who have not paid for the charter's number of years. */
export function defaulters(): ListState['filters'] {
  return { status: 'arrears', defaultsOn: { to: addDays(today(), -1) } };
}

export function unbilledIn(year: number | string): ListState['filters'] {
  return { unbilledIn: { from: String(year), to: String(year) } };
}

export const printMemberships = defineOperation({
  ...recordVerb(member, 'printCertificates', 'update', '会员证书的文字'),

  input: z.strictObject({ ids: idsSchema }),
  output: z.object({
    issuer: z.string(),
    members: z.array(
      z.object({
        name: z.string(),
        number: z.string(),
        tier: z.nullable(z.string()),
        joinedOn: z.nullable(z.string()),
      }),
    ),
  }),
});
