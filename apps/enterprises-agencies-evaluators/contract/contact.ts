import { defineRecord, REASON_FIELD, recordApi } from '@qmc/records/contract';
import { email, landline, mobile, personName, remark } from './shared-fields';

/** What a contact or a follow-up is about: one of the two. */
const subject = {
  enterpriseId: { type: 'reference', label: '企业', to: 'enterprise', fixed: true, searchable: true },
  memberId: { type: 'reference', label: '会员', to: 'member', fixed: true, searchable: true },
} as const;

/** A further person of an enterprise or a member, beside the main contact in its own fields. */
export const contactPerson = defineRecord({
  name: 'contact',
  area: 'quality',
  label: '联系人',
  title: 'name',
  readable: 'within-scope',
  fields: {
    ...subject,
    name: personName,
    roles: {
      type: 'choice',
      label: '分工',
      options: { main: '主要', finance: '财务', quality: '质量' },
      many: true,
      required: true,
      hint: '财务收会费通知，质量收证书提醒',
    },
    jobTitle: { type: 'text', label: '职务', max: 50 },
    mobile: { type: 'mobile', label: mobile.label, sensitive: true },
    landline,
    email,
    remark,
  },
});

export const contactApi = recordApi(contactPerson);

export const FOLLOW_UPS_PAGE = '/follow-ups';

export const followUp = defineRecord({
  name: 'followUp',
  area: 'quality',
  label: '跟进记录',
  title: 'happenedOn',
  subtitle: 'note',
  readable: 'within-scope',
  seenBy: ['ownerId'],
  fields: {
    ...subject,
    happenedOn: { type: 'date', label: '跟进日期', notFuture: true, sortable: true, hint: '留空则为今天' },
    note: { type: 'text', label: '内容', max: 1000, multiline: true, required: true, searchable: true },
    ownerId: { type: 'reference', label: '负责人', to: 'account', directory: 'name', hint: '留空则为自己' },
    nextOn: {
      type: 'date',
      label: '下次跟进',
      notBefore: 'happenedOn',
      sortable: true,
      hint: '到这天会出现在负责人的首页',
    },
    status: {
      type: 'status',
      label: '状态',
      derived: true,
      options: { noted: '已记录', open: '待跟进', done: '已完成' },
      tones: { noted: 'default', open: 'processing', done: 'success' },
      initial: 'noted',
    },
  },
  actions: {
    finish: {
      label: '完成',
      from: ['open'],
      to: 'done',
      assignee: 'ownerId',
      input: { reason: { ...REASON_FIELD, label: '结果' } },
    },
  },
});

export const followUpApi = recordApi(followUp);
