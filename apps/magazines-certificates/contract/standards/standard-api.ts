import { defineOperation, idSchema } from '@qmc/contract';
import { recordApi, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { groupStandard } from './standard';

export const STANDARDS_PAGE = '/tbProjectList';
export const groupStandardApi = recordApi(groupStandard);

const text = z.nullable(z.string());

const progress = z.object({
  stages: z.array(z.object({ stage: z.string(), label: z.string(), happenedOn: z.string(), note: text })),
  publicities: z.array(
    z.object({
      id: z.string(),
      type: z.string(),
      label: z.string(),
      startsOn: z.string(),
      endsOn: z.string(),
      withdrawnOn: text,
      files: z.array(z.object({ id: z.string(), fileName: z.string() })),
    }),
  ),
});
export type StandardProgress = z.output<typeof progress>;

export const selectProgress = defineOperation({
  ...recordVerb(groupStandard, 'timeline', 'view', '项目的各个步骤和公示，最早的在前'),
  input: z.strictObject({ id: idSchema }),
  output: progress,
});

export const COMMENT_SHEET = '意见汇总处理表';

export const exportComments = defineOperation({
  ...recordVerb(groupStandard, 'exportComments', 'export', '把项目的意见按条款导出为 .xlsx'),
  input: z.strictObject({ id: idSchema }),
  output: z.unknown(),
});
