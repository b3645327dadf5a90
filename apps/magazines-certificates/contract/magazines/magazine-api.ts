import { defineOperation, fieldSchema, idSchema } from '@qmc/contract';
import { mainFileApi, recordApi, recordVerb, versionedIdSchema } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { entrySchema, typedEntries } from './contents';
import { magazine } from './magazine';

export const magazineApi = { ...recordApi(magazine), ...mainFileApi(magazine, 500 * 2 ** 20) };

export const selectContents = defineOperation({
  ...recordVerb(magazine, 'selectContents', 'view', '一期的目录，按顺序'),
  input: z.strictObject({ id: idSchema }),
  output: z.array(entrySchema),
});

export const saveContents = defineOperation({
  ...recordVerb(magazine, 'saveContents', 'update', '替换一期的目录'),
  input: z.extend(versionedIdSchema, {
    entries: typedEntries,
    pageOffset: z.optional(fieldSchema(magazine.fields.pageOffset)),
  }),
  output: magazineApi.detail.output,
});
