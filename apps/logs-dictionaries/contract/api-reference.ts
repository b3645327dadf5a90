import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';

export const API_REFERENCE_PERMISSION = 'apiReference:view';

const labels = z.record(z.string(), z.string());

const apiLabelsSchema = z.object({
  /** By `METHOD path`: the Chinese name of what the route works on. */
  subjects: labels,
  /** By code. */
  permissions: labels,
});
export type ApiLabels = z.output<typeof apiLabelsSchema>;

export const apiLabels = defineOperation({
  path: '/api/systemManage/apiReference/selectLabels',
  summary: '接口的各主题和权限的中文名称',
  access: { permission: API_REFERENCE_PERMISSION },
  resource: 'apiReference',
  output: apiLabelsSchema,
});
