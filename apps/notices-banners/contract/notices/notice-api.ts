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
    ...recordVerb(notice, 'draft', 'view', 'The working copy, with its body as clean HTML'),
    input: z.strictObject({ id: idSchema }),
    output: z.object({ notice: recordSchema(notice), body: z.string(), revision: z.int() }),
  },
  save: {
    ...recordVerb(notice, 'save', 'update', 'Change the body or fields; 409 if the revision is stale'),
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
    ...recordVerb(notice, 'addPicture', 'update', "Store a picture for the body; `src` is its <img>'s"),
    input: z.strictObject({ id: idSchema, file: fileSchema }),
    output: z.object({ src: z.string() }),
  },
  deleteFile: {
    ...standard.detach,
    // The specification's spelling.
    path: '/api/fileManage/notice/delectFile',
    summary: 'Remove a file from the working copy. The published edition keeps it until the next one.',
  },
  preview: {
    ...recordVerb(notice, 'preview/{id}', 'view', 'The page as the public gets it; a cookie is enough'),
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
