import { defineOperation } from '@qmc/contract';
import { defineRecord, otherListsApi, recordApi, recordSchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';

export const department = defineRecord({
  name: 'department',
  area: 'finance',
  label: '部门',
  purpose: '部门决定开支记在哪里、由谁审批。它不管账号能看到什么，那是单位的事。',
  title: 'name',
  readable: 'association-wide',
  unique: [['companyId', 'name']],
  fields: {
    name: { type: 'name', label: '部门名称', max: 100, required: true, searchable: true, sortable: true },
    companyId: {
      type: 'reference',
      to: 'company',
      directory: 'name',
      label: '公司',
      required: true,
      fixed: true,
    },
    parentId: { type: 'reference', to: 'department', label: '上级部门', hint: '一级部门留空' },
    approverId: {
      type: 'reference',
      to: 'account',
      directory: 'name',
      label: '审批人',
      hint: '留空则交上级部门审批',
    },
  },
});

export const departmentApi = { ...recordApi(department), ...otherListsApi(department) };

export const selectDepartmentTree = defineOperation({
  ...recordVerb(department, 'selectTree', 'view', '所有部门，以及今天由谁审批'),
  output: z.array(
    z.object({
      department: recordSchema(department),
      /** Null where nobody can. */
      acting: z.nullable(z.object({ id: z.string(), name: z.string() })),
    }),
  ),
});
