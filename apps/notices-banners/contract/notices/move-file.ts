import { idSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { notice } from './notice';

export const moveNoticeFile = {
  ...recordVerb(notice, 'moveFile', 'update', '把附件移到另一个之前；为 null 则移到最后'),
  input: z.strictObject({ fileId: idSchema, beforeId: z.nullable(idSchema) }),
  output: z.null(),
};
