import { defineOperation, fieldSchema } from '@qmc/contract';
import * as z from 'zod/mini';

export const RETENTION_RESOURCE = 'logRetention';
export const RETENTION_PERMISSION = 'logRetention:update';

/** The Cybersecurity Law asks for six months. */
export const RETENTION_FIELD = {
  type: 'integer',
  label: '保留月数',
  min: 6,
  max: 120,
  required: true,
} as const;

export const retentionSchema = z.object({
  months: z.int(),
  /** The first day whose entries are kept. */
  keptFrom: z.string(),
});
export type Retention = z.output<typeof retentionSchema>;

export const updateRetention = defineOperation({
  path: '/api/systemManage/logRetention/update',
  summary: '设置三种日志保留几个自然月',
  access: { permission: RETENTION_PERMISSION },
  resource: RETENTION_RESOURCE,
  input: z.strictObject({ months: fieldSchema(RETENTION_FIELD) }),
  output: retentionSchema,
});

/** The day `months` calendar months before `day`. In a shorter month it is the last, which keeps more. */
export function monthsBefore(day: string, months: number): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const sameDate = Date.UTC(year, month - 1 - months, date);
  const lastDate = Date.UTC(year, month - months, 0);
  return new Date(Math.min(sameDate, lastDate)).toISOString().slice(0, 10);
}
