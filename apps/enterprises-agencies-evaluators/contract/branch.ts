import { defineRecord, otherListsApi, recordApi } from '@qmc/records/contract';
import { fullName, landline, remark, term } from './shared-fields';

/** A flat list: by law, a branch has no branches of its own. */
export const branch = defineRecord({
  name: 'branch',
  area: 'quality',
  label: '分支机构',
  purpose: '分支机构是会员所属的分会和委员会。它没有账号，也不报销；需要时，再为它建单位或部门。',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  match: [['name']],
  fields: {
    name: {
      ...fullName,
      label: '分支机构名称',
      synonyms: ['机构名称', '分会名称', '分支机构', '名称'],
    },
    kind: {
      type: 'choice',
      label: '类型',
      synonyms: ['机构类型', '类别'],
      options: { chapter: '分会', professional: '专业委员会', working: '工作委员会' },
    },
    head: {
      type: 'text',
      label: '负责人',
      synonyms: ['会长', '主任委员', '主任'],
      max: 50,
      searchable: true,
    },
    secretary: { type: 'text', label: '秘书长', max: 50, searchable: true },
    hostUnit: {
      type: 'text',
      label: '挂靠单位',
      synonyms: ['秘书处单位', '依托单位'],
      max: 200,
      searchable: true,
    },
    ...term,
    landline,
    remark,
  },
});

export const branchApi = { ...recordApi(branch), ...otherListsApi(branch) };
