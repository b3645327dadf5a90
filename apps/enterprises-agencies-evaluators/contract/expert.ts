import { defineRecord, recordApi } from '@qmc/records/contract';
import {
  consent,
  email,
  employer,
  landline,
  mobile,
  otherMobiles,
  personName,
  remark,
  term,
  tiedEnterpriseIds,
} from './shared-fields';

export const expert = defineRecord({
  name: 'expert',
  area: 'quality',
  label: '专家',
  title: 'name',
  subtitle: 'employer',
  readable: 'within-scope',
  timeline: '参加的评审',
  match: [['name', 'mobile'], ['name', 'employer'], ['name']],
  pictures: { photo: '照片' },
  fields: {
    name: { ...personName, synonyms: ['专家姓名', '专家', '名称'] },
    employer,
    jobTitle: {
      type: 'text',
      label: '职称',
      synonyms: ['职务/职称', '职称/职务', '技术职称', '专业技术职称', '职务', '现任职务'],
      max: 50,
    },
    specialties: {
      type: 'text',
      label: '专业领域',
      synonyms: ['研究方向', '专业方向', '专长', '从事专业', '所学专业', '专业'],
      max: 200,
      searchable: true,
      hint: '多个领域用顿号分隔',
    },
    committee: {
      type: 'text',
      label: '所属委员会',
      synonyms: ['委员会', '专委会'],
      max: 100,
      searchable: true,
    },
    ...term,
    status: {
      type: 'status',
      label: '状态',
      options: { listed: '在库', retired: '停用' },
      tones: { listed: 'success', retired: 'default' },
      initial: 'listed',
    },
    mobile,
    otherMobiles,
    landline,
    email,
    consent,
    tiedEnterpriseIds,
    biography: {
      type: 'text',
      label: '简介',
      synonyms: ['个人简介', '专家简介'],
      max: 2000,
      multiline: true,
    },
    remark,
  },
  actions: {
    retire: { label: '停用', from: ['listed'], to: 'retired' },
    relist: { label: '重新入库', from: ['retired'], to: 'listed' },
  },
});

export const expertApi = recordApi(expert);
