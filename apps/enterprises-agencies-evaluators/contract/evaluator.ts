import { defineOperation, keywordInput } from '@qmc/contract';
import {
  defineRecord,
  optionSchema,
  recordApi,
  recordVerb,
  WITH_COMMENT,
  WITH_REASON,
} from '@qmc/records/contract';
import * as z from 'zod/mini';
import {
  consent,
  email,
  employer,
  mobile,
  otherMobiles,
  personName,
  remark,
  tiedEnterpriseIds,
  validity,
} from './shared-fields';

export const REGISTRATION_YEARS = 3;

export const evaluator = defineRecord({
  name: 'evaluator',
  area: 'quality',
  label: '评审员',
  title: 'name',
  subtitle: 'registrationNumber',
  readable: 'association-wide',
  timeline: '参加的评估项目',
  unique: [['documentNumber'], ['registrationNumber']],
  // Namesakes are common, so another mobile number means another person.
  match: [['documentNumber'], ['registrationNumber'], ['name', 'mobile'], ['name']],
  fields: {
    name: { ...personName, synonyms: ['评审员姓名', '评估师姓名', '评审员', '评估师', '名称'] },
    documentType: {
      type: 'choice',
      label: '证件类型',
      options: {
        'national-id': '身份证',
        passport: '护照',
        'travel-permit': '港澳台通行证',
        other: '其他证件',
      },
      hint: '留空按身份证校验',
    },
    documentNumber: {
      type: 'documentNumber',
      label: '证件号码',
      synonyms: ['身份证号', '身份证号码', '身份证', '证件号', '公民身份号码'],
      kind: 'documentType',
      sensitive: true,
    },
    mobile,
    otherMobiles,
    email,
    employer,
    registrationNumber: {
      type: 'text',
      label: '注册编号',
      synonyms: ['注册证书编号', '注册号', '证书编号', '证书号'],
      max: 50,
      searchable: true,
      sortable: true,
    },
    grade: {
      type: 'dictionary',
      label: '级别',
      synonyms: ['等级', '资格级别', '评审员级别'],
      dictionary: 'evaluator_grade',
    },
    ...validity,
    renewedOn: { type: 'date', label: '上次续注册日期', derived: true },
    agencyId: {
      type: 'reference',
      label: '依托单位',
      synonyms: ['依托机构', '所属机构', '评价机构', '执业机构'],
      to: 'agency',
      // A transfer changes it, and leaves a record.
      fixed: true,
    },
    status: {
      type: 'status',
      label: '状态',
      options: { registered: '在册', suspended: '暂停', cancelled: '注销' },
      tones: { registered: 'success', suspended: 'warning', cancelled: 'default' },
      initial: 'registered',
    },
    consent,
    tiedEnterpriseIds,
    remark,
  },
  computedFilters: { registeredOn: { type: 'date', label: '在册于（起止两日）' } },
  actions: {
    renew: {
      label: '续注册',
      from: ['registered'],
      input: {
        validTo: { type: 'date', label: '新的有效期至', hint: `留空则顺延 ${REGISTRATION_YEARS} 年` },
        ...WITH_COMMENT,
      },
      effect: '须修满本注册期的继续教育学时。续注册之后，学时重新计算。',
    },
    suspend: { label: '暂停', from: ['registered'], to: 'suspended', input: WITH_REASON },
    resume: { label: '恢复在册', from: ['suspended', 'cancelled'], to: 'registered' },
    cancel: { label: '注销', from: ['registered', 'suspended'], to: 'cancelled', input: WITH_REASON },
  },
});

export const evaluatorApi = recordApi(evaluator);

export const selectRelayUnitList = defineOperation({
  ...recordVerb(evaluator, 'selectRelayUnitList', 'view', '可以接收评审员的评价机构'),
  resource: 'agency',
  input: z.strictObject({ keyword: keywordInput }),
  output: z.array(z.extend(optionSchema, { id: z.string(), name: z.string() })),
});
