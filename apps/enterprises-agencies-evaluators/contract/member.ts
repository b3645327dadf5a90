import { defineRecord, recordApi } from '@qmc/contract';
import { address, contact, email, landline, mobile, region, remark } from './shared-fields';

export const member = defineRecord({
  name: 'member',
  area: 'quality',
  label: '会员',
  title: 'name',
  subtitle: 'number',
  readable: 'within-scope',
  unique: [['number']],
  match: [['number'], ['name']],
  fields: {
    name: {
      type: 'name',
      label: '会员名称',
      synonyms: ['会员单位', '单位名称', '企业名称', '姓名', '名称'],
      max: 200,
      required: true,
      searchable: true,
      sortable: true,
      hint: '单位全称或个人姓名',
    },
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
    },
    region,
    address,
    contact,
    mobile,
    landline,
    email,
    remark,
  },
  commands: {
    admit: { label: '批准入会', from: ['applying'], to: 'active' },
    markArrears: { label: '标记欠费', from: ['active'], to: 'arrears' },
    settle: { label: '结清欠费', from: ['arrears'], to: 'active' },
    withdraw: { label: '退会', from: ['applying', 'active', 'arrears'], to: 'withdrawn' },
    reapply: { label: '重新申请', from: ['withdrawn'], to: 'applying' },
    expel: { label: '除名', from: ['active', 'arrears'], to: 'expelled', needsReason: true },
  },
});

export const memberApi = recordApi(member);
