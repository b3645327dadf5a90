import { idSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { notice } from './notice';

export const moveNoticeFile = {
  ...recordVerb(notice, 'moveFile', 'update', 'Put an attachment before another, or with null last'),
  input: z.strictObject({ fileId: idSchema, beforeId: z.nullable(idSchema) }),
  output: z.null(),
};
