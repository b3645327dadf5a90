import { defineRecord, recordApi, WITH_REASON } from '@qmc/records/contract';
import {
  address,
  contact,
  creditCode,
  email,
  fullName,
  landline,
  mobile,
  otherMobiles,
  region,
  remark,
  validity,
} from './shared-fields';

export const agency = defineRecord({
  name: 'agency',
  area: 'quality',
  label: '评价机构',
  title: 'name',
  subtitle: 'creditCode',
  readable: 'association-wide',
  timeline: '最近的评估项目',
  unique: [['creditCode'], ['approvalNumber']],
  match: [['creditCode'], ['approvalNumber'], ['name']],
  fields: {
    name: {
      ...fullName,
      label: '机构名称',
      synonyms: ['评价机构名称', '评估机构名称', '机构全称', '评价机构', '单位名称', '公司名称', '名称'],
    },
    creditCode,
    approvalNumber: {
      type: 'text',
      label: '批准号',
      synonyms: ['批准编号', '批准文号', '资质编号'],
      max: 50,
      searchable: true,
    },
    // These two are what was typed before agencies had approved schemes. Nothing is checked against them.
    schemes: {
      type: 'text',
      label: '评价领域',
      synonyms: ['业务范围', '认证领域', '评价范围'],
      max: 300,
      searchable: true,
      hint: '多个领域用顿号分隔',
    },
    highestLevel: {
      type: 'dictionary',
      label: '最高可评等级',
      synonyms: ['最高等级', '资质等级'],
      dictionary: 'agency_level',
    },
    ...validity,
    status: {
      type: 'status',
      label: '状态',
      options: { normal: '正常', suspended: '暂停', revoked: '撤销' },
      tones: { normal: 'success', suspended: 'warning', revoked: 'error' },
      initial: 'normal',
    },
    region,
    address,
    contact,
    mobile,
    otherMobiles,
    landline,
    email,
    remark,
  },
  actions: {
    suspend: { label: '暂停', from: ['normal'], to: 'suspended', input: WITH_REASON },
    resume: { label: '恢复正常', from: ['suspended'], to: 'normal' },
    revoke: { label: '撤销资质', from: ['normal', 'suspended'], to: 'revoked', input: WITH_REASON },
  },
});

export const agencyApi = recordApi(agency);
