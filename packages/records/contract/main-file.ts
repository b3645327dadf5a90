import { idSchema, idsSchema } from '@qmc/contract';
import * as z from 'zod/mini';
import type { RecordType } from './record';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';

/** The place of the one file that a record is about. Its attachments stay internal. */
export const MAIN_FILE = 'main';

export const MAIN_FILE_FIELD = {
  type: 'text',
  label: '文件名',
  max: 150,
  derived: true,
  searchable: true,
} as const;

const shownFileSchema = z.object({
  id: z.string(),
  recordId: z.string(),
  /** `MAIN_FILE`, or one of the type's pictures. */
  picture: z.string(),
  bytes: z.int(),
});
export type ShownFile = z.output<typeof shownFileSchema>;

export interface MainFileApi {
  maxBytes: number;
  upload: RecordCall<{ recordId: string; fileName: string }, ShownFile>;
  selectShownFiles: RecordCall<{ recordIds: string[] }, ShownFile[]>;
}

export function mainFileApi(type: RecordType, maxBytes: number): MainFileApi {
  return {
    maxBytes,
    upload: {
      ...recordVerb(type, 'upload/{recordId}', 'update', '上传或替换主文件，请求体就是文件'),
      method: 'PUT',
      input: z.strictObject({ recordId: idSchema, fileName: z.string().check(z.maxLength(1000)) }),
      output: shownFileSchema,
    },
    selectShownFiles: {
      ...recordVerb(type, 'selectShownFiles', 'view', '几条记录的主文件和图片'),
      input: z.strictObject({ recordIds: idsSchema }),
      output: z.array(shownFileSchema),
    },
  };
}

/** The file name of a picture that was drawn from the main file. It goes when that file does. */
export const DRAWN_PICTURE = '取自文件的封面.jpg';
