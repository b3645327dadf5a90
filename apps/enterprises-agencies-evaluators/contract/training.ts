import { defineRecord, recordApi } from '@qmc/records/contract';
import { evaluator } from './evaluator';
import { remark } from './shared-fields';

/** Continuing education that an evaluator has taken. */
export const training = defineRecord({
  name: 'training',
  area: 'quality',
  label: '继续教育',
  title: 'course',
  owner: 'evaluatorId',
  readable: 'association-wide',
  permissionPrefix: evaluator.name,
  match: [['evaluatorId', 'course', 'takenOn']],
  fields: {
    evaluatorId: {
      type: 'reference',
      label: '评审员',
      synonyms: ['注册编号', '姓名', '评审员姓名', '学员姓名', '学员'],
      to: 'evaluator',
      required: true,
      fixed: true,
    },
    course: {
      type: 'text',
      label: '课程',
      synonyms: ['课程名称', '培训名称', '培训内容', '培训项目'],
      max: 100,
      required: true,
      searchable: true,
    },
    takenOn: {
      type: 'date',
      label: '完成日期',
      synonyms: ['培训日期', '培训时间', '学习日期', '日期'],
      required: true,
      notFuture: true,
      sortable: true,
    },
    hours: {
      type: 'money',
      unit: '学时',
      label: '学时',
      synonyms: ['学时数', '课时', '获得学时'],
      required: true,
      hint: '如 7.5',
    },
    remark,
  },
});

export const trainingApi = recordApi(training);
