import { defineRecord, recordApi } from '@qmc/records/contract';
import { creditCode, fullName, remark, validity } from './shared-fields';

/** The grade that one of an enterprise's products holds now. Earlier ones are in its history. */
export const quality = defineRecord({
  name: 'quality',
  area: 'quality',
  label: '质量分级',
  title: 'product',
  subtitle: 'model',
  readable: 'within-scope',
  match: [
    ['enterpriseId', 'product', 'model'],
    ['enterpriseId', 'product', 'reportNumber'],
    ['enterpriseId', 'product'],
  ],
  fields: {
    enterpriseId: {
      type: 'reference',
      label: '企业',
      synonyms: ['企业名称', '生产企业', '公司名称', '单位名称'],
      joins: [creditCode.label, ...creditCode.synonyms],
      to: 'enterprise',
      required: true,
      searchable: true,
    },
    product: { ...fullName, label: '产品名称', synonyms: ['产品'], max: 100 },
    model: {
      type: 'text',
      label: '规格型号',
      synonyms: ['型号', '产品型号', '规格'],
      max: 100,
      searchable: true,
    },
    standard: {
      type: 'text',
      label: '依据标准',
      synonyms: ['执行标准', '标准号', '标准'],
      max: 200,
      searchable: true,
    },
    grade: {
      type: 'dictionary',
      label: '质量等级',
      synonyms: ['分级结果', '等级'],
      dictionary: 'quality_grade',
    },
    testBody: {
      type: 'text',
      label: '检测机构',
      synonyms: ['检验机构', '检测单位'],
      max: 200,
      searchable: true,
    },
    reportNumber: {
      type: 'text',
      label: '报告编号',
      synonyms: ['检测报告编号', '报告号'],
      max: 50,
      searchable: true,
    },
    ...validity,
    remark,
  },
});

export const qualityApi = recordApi(quality);
