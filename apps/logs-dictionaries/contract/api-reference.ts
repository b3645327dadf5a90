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
  summary: "The Chinese names of the API's subjects and permissions",
  access: { permission: API_REFERENCE_PERMISSION },
  resource: 'apiReference',
  output: apiLabelsSchema,
});
