import { defineOperation, idSchema } from '@qmc/contract';
import { permissionOf, recordVerb } from '@qmc/records/contract';
import type { RecordCall, RecordType } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { notice } from './notice';

/** A draft is added and then written, so drafting one for a record takes both. */
export const DRAFT_NOTICES = [permissionOf(notice, 'add'), permissionOf(notice, 'update')];

const draftedSchema = z.object({
  noticeId: z.string(),
  /** Null if the notice is new. Otherwise nothing was made, since the record already has this one. */
  earlier: z.nullable(
    z.object({
      /** Null outside the caller's data scope. */
      notice: z.nullable(z.object({ title: z.string(), state: z.string(), isEditable: z.boolean() })),
      /** A notice drafted now would differ from it as it was drafted. */
      isOutdated: z.boolean(),
    }),
  ),
});
export type Drafted = z.output<typeof draftedSchema>;

export type DraftNoticeCall = RecordCall<{ id: string; besides?: string }, Drafted>;

/** For another domain's record type. Its route hands the text to `noticeDrafterOf`. */
export function draftNoticeOperation(type: RecordType): DraftNoticeCall {
  return defineOperation({
    ...recordVerb(type, 'draftNotice', 'view', '起草公示通知；再起草一篇时，要用 `besides` 给出上一篇'),
    access: { permission: permissionOf(notice, 'add') },
    resource: notice.name,
    input: z.strictObject({ id: idSchema, besides: z.optional(idSchema) }),
    output: draftedSchema,
  });
}
