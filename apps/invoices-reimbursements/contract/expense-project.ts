import { defineRecord, recordApi } from '@qmc/records/contract';

/** A piece of work whose costs are added up across departments, such as a conference or a funded study. */
export const expenseProject = defineRecord({
  name: 'expenseProject',
  area: 'finance',
  label: '经费项目',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  match: [['name']],
  fields: {
    name: { type: 'name', label: '项目名称', max: 100, required: true, searchable: true, sortable: true },
    code: { type: 'text', label: '项目编码', max: 50, searchable: true, hint: '与财务软件中的一致' },
    status: {
      type: 'status',
      label: '状态',
      initial: 'open',
      options: { open: '进行中', closed: '已结项' },
      tones: { open: 'success', closed: 'default' },
    },
    remark: { type: 'text', label: '备注', max: 200 },
  },
  actions: {
    close: {
      label: '结项',
      from: ['open'],
      to: 'closed',
      effect: '新的报销单不能再选这个项目，已经选了的不受影响。',
    },
    reopen: { label: '重新启用', from: ['closed'], to: 'open' },
  },
});

export const expenseProjectApi = recordApi(expenseProject);
