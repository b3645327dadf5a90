import { idSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { notice } from './notice';

const editionSchema = z.object({
  /** For the preview's `editionId`. Null for the last edition. */
  id: z.nullable(z.string()),
  /** Counted from 1. */
  serial: z.int(),
  title: z.string(),
  expiresOn: z.nullable(z.string()),
  takenAt: z.string(),
  /** Who published it, or set its time. */
  takenByName: z.nullable(z.string()),
});
export type Edition = z.output<typeof editionSchema>;

export const editionApi = {
  selectList: {
    ...recordVerb(notice, 'selectEditions', 'view', '通知的历次发布，最新的在前'),
    input: z.strictObject({ id: idSchema }),
    output: z.array(editionSchema),
  },
  file: {
    ...recordVerb(notice, 'editionFile/{fileId}', 'view', '以前一次发布的文件；只带 cookie 也可以'),
    method: 'GET' as const,
    input: z.strictObject({ fileId: idSchema }),
    output: z.unknown(),
  },
};
