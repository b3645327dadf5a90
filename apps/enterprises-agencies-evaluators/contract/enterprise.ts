import { defineOperation } from '@qmc/contract';
import {
  defineRecord,
  fieldNameSchema,
  recordApi,
  recordVerb,
  versionedIdSchema,
} from '@qmc/records/contract';
import * as z from 'zod/mini';
import {
  formerNames,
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
} from './shared-fields';

export const enterprise = defineRecord({
  name: 'enterprise',
  area: 'quality',
  label: '企业',
  title: 'name',
  subtitle: 'creditCode',
  formerTitles: 'formerNames',
  readable: 'association-wide',
  timeline: '时间线',
  // The same name with another code is another enterprise.
  unique: [['creditCode']],
  match: [['creditCode'], ['registrationNumber'], ['name']],
  fields: {
    name: {
      ...fullName,
      label: '企业名称',
      synonyms: [
        '企业全称',
        '公司名称',
        '公司全称',
        '单位名称',
        '单位全称',
        '获证企业',
        '公司名字',
        '企业名字',
        '客户名称',
        '客户全称',
        '名称',
        '企业',
      ],
      hint: '与营业执照一致的全称',
    },
    creditCode,
    formerNames,
    registrationNumber: {
      type: 'registrationNumber',
      label: '注册号',
      synonyms: ['工商注册号', '营业执照注册号'],
      searchable: true,
      hint: '旧执照的 13 或 15 位号码',
    },
    legalRepresentative: {
      type: 'text',
      label: '法定代表人',
      synonyms: ['法人代表', '法人'],
      max: 50,
      searchable: true,
    },
    foundedOn: {
      type: 'date',
      label: '成立日期',
      synonyms: ['成立时间', '注册日期', '注册时间', '设立日期'],
      notFuture: true,
      sortable: true,
    },
    industry: {
      type: 'dictionary',
      label: '所属行业',
      synonyms: ['国标行业门类', '行业门类', '国标行业', '行业', '行业类别', '国标行业大类'],
      dictionary: 'enterprise_industry',
    },
    ownership: {
      type: 'dictionary',
      label: '企业性质',
      synonyms: ['所有制', '单位性质'],
      dictionary: 'enterprise_ownership',
    },
    size: { type: 'dictionary', label: '企业规模', synonyms: ['规模'], dictionary: 'enterprise_size' },
    region,
    address,
    contact,
    mobile,
    otherMobiles,
    landline,
    email,
    remark,
  },
  relatedFilters: [
    {
      of: 'certificate',
      by: 'enterpriseId',
      filters: {
        certificateScheme: { label: '认证方案', field: 'schemeId' },
        certificateLevel: { label: '证书等级', field: 'level' },
        certificateStatus: { label: '证书状态', field: 'status' },
      },
      none: '无现行证书',
    },
  ],
});

export const enterpriseApi = recordApi(enterprise);

export const mergeEnterprises = defineOperation({
  ...recordVerb(enterprise, 'merge', 'delete', '并入一条重复的档案；`take` 列出以它为准的字段'),
  input: z.strictObject({
    keep: versionedIdSchema,
    drop: versionedIdSchema,
    take: z.optional(z.array(fieldNameSchema(enterprise)).check(z.maxLength(100))),
  }),
  output: enterpriseApi.detail.output,
});

type Coded = { creditCode: string | null };

export function mergeObstacle({ creditCode: a }: Coded, { creditCode: b }: Coded): string | undefined {
  return a && b && a !== b
    ? '两家企业的统一社会信用代码不同，不是同一家企业；如果代码有误，请先更正'
    : undefined;
}
