import { fileSchema, idSchema, integerBetween } from '@qmc/contract';
import { changesShape, recordApi, recordSchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { MAX_BODY_LENGTH, notice } from './notice';

const standard = recordApi(notice);
const revision = integerBetween(0, 2 ** 31 - 1);
const tooLong = `正文连同格式最多 ${MAX_BODY_LENGTH / 10_000} 万个字符，请把长表格改为附件`;

export const noticeApi = {
  ...standard,
  draft: {
    ...recordVerb(notice, 'draft', 'view', '稿件，正文是清理过的 HTML'),
    input: z.strictObject({ id: idSchema }),
    output: z.object({ notice: recordSchema(notice), body: z.string(), revision: z.int() }),
  },
  save: {
    ...recordVerb(notice, 'save', 'update', '修改正文或字段；revision 已过时则返回 409'),
    // Called every few seconds, so it must not refresh every list.
    resource: 'noticeDraft',
    input: z.strictObject({
      id: idSchema,
      revision,
      body: z.optional(z.string().check(z.maxLength(MAX_BODY_LENGTH, tooLong))),
      ...changesShape(notice),
    }),
    output: z.object({ notice: recordSchema(notice), revision: z.int() }),
  },
  addPicture: {
    ...recordVerb(notice, 'addPicture', 'update', '保存正文里的图片；`src` 用于 <img>'),
    input: z.strictObject({ id: idSchema, file: fileSchema }),
    output: z.object({ src: z.string() }),
  },
  deleteFile: {
    ...standard.detach,
    // The specification's spelling.
    path: '/api/fileManage/notice/delectFile',
    summary: '从稿件里删除文件；已发布的内容保留它，直到再次发布',
  },
  preview: {
    ...recordVerb(notice, 'preview/{id}', 'view', '公众看到的页面；只带 cookie 也可以'),
    method: 'GET' as const,
    input: z.strictObject({
      id: idSchema,
      of: z.optional(z.enum(['draft', 'edition'])),
      /** An earlier edition, whatever `of` says. */
      editionId: z.optional(idSchema),
    }),
    output: z.unknown(),
  },
};

/** A body's pictures have this `src`, followed by their id. */
export const NOTICE_FILES = standard.file.path.replace('{fileId}', '');
