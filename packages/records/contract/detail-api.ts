import { attachmentSchema, changeSchema, fileSchema, idSchema, pageInput, pageOf } from '@qmc/contract';
import type { Attachment, Page, UploadedFile } from '@qmc/contract';
import * as z from 'zod/mini';
import type { RecordOf, RecordType } from './record';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';
import { sensitiveFields } from './sensitive';
import { timelineEventSchema } from './timeline';
import type { TimelineEvent } from './timeline';

export const MAX_ATTACHMENT_BYTES = 20 * 2 ** 20;
export const MAX_ATTACHMENTS = 50;
export const REMOVED_ATTACHMENT_DAYS = 30;
export const HISTORY_PAGE_SIZE = 20;

const text = z.nullable(z.string());

const historyEntrySchema = z.object({
  version: z.int(),
  at: z.string(),
  actorName: text,
  action: z.string(),
  actionLabel: z.string(),
  note: text,
  changes: z.array(changeSchema),
});
export type HistoryEntry = z.output<typeof historyEntrySchema>;

/** The operations on one record, short of changing its fields. */
export interface DetailApi<T extends RecordType> {
  detail: RecordCall<{ id: string }, RecordOf<T>>;
  history: RecordCall<{ id: string; page?: number }, Page<HistoryEntry>>;
  /** Undefined for a type without a `timeline`. */
  timeline: RecordCall<{ id: string }, TimelineEvent[]> | undefined;
  /** Undefined for a type without sensitive fields. */
  reveal: RecordCall<{ id: string; field: string }, { value: string | null }> | undefined;
  selectFiles: RecordCall<{ id: string; removed?: boolean }, Attachment[]>;
  attach: RecordCall<{ id: string; picture?: string; folder?: string; file: UploadedFile }, Attachment>;
  detach: RecordCall<{ fileId: string }, null>;
  reattach: RecordCall<{ fileId: string }, null>;
  file: RecordCall<{ fileId: string }, unknown>;
}

export function detailApi<T extends RecordType>(type: T, record: z.ZodMiniType<RecordOf<T>>): DetailApi<T> {
  const byId = z.strictObject({ id: idSchema });
  const byFile = z.strictObject({ fileId: idSchema });
  const sensitive = sensitiveFields(type);
  const reveal = {
    ...recordVerb(type, 'reveal', 'reveal', 'Read one sensitive value unmasked; this is logged'),
    resource: 'revealed',
    input: z.strictObject({ id: idSchema, field: z.enum(sensitive) }),
    output: z.object({ value: text }),
  };
  return {
    detail: { ...recordVerb(type, 'detail', 'view', 'Read one'), input: byId, output: record },
    history: {
      ...recordVerb(type, 'history', 'view', 'Who changed which field from what to what, the latest first'),
      input: z.strictObject({ id: idSchema, page: pageInput }),
      output: pageOf(historyEntrySchema),
    },
    timeline: type.timeline
      ? {
          ...recordVerb(type, 'timeline', 'view', 'What other records tell of one, the latest first'),
          input: byId,
          output: z.array(timelineEventSchema),
        }
      : undefined,
    reveal: sensitive.length > 0 ? reveal : undefined,
    selectFiles: {
      ...recordVerb(type, 'selectFiles', 'view', "A record's files, or its removed attachments"),
      input: z.strictObject({ id: idSchema, removed: z.optional(z.boolean()) }),
      output: z.array(attachmentSchema),
    },
    attach: {
      ...recordVerb(type, 'attach', 'update', 'Add an attachment, or replace a picture'),
      input: z.strictObject({
        id: idSchema,
        picture: z.optional(z.enum(Object.keys(type.pictures ?? {}))),
        folder: z.optional(z.enum(Object.keys(type.folders ?? {}))),
        file: fileSchema,
      }),
      output: attachmentSchema,
    },
    detach: {
      ...recordVerb(type, 'detach', 'update', 'Remove an attachment, or for good a picture'),
      input: byFile,
      output: z.null(),
    },
    reattach: {
      ...recordVerb(type, 'reattach', 'update', 'Bring a removed attachment back'),
      input: byFile,
      output: z.null(),
    },
    file: {
      ...recordVerb(type, 'file/{fileId}', 'view', "Fetch a record's file; a browser's cookie is enough"),
      method: 'GET',
      input: byFile,
      output: z.unknown(),
    },
  };
}
