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
    ...recordVerb(type, 'reveal', 'reveal', '查看一个敏感字段的完整值；记入日志'),
    resource: 'revealed',
    input: z.strictObject({ id: idSchema, field: z.enum(sensitive) }),
    output: z.object({ value: text }),
  };
  return {
    detail: { ...recordVerb(type, 'detail', 'view', '读取一条'), input: byId, output: record },
    history: {
      ...recordVerb(type, 'history', 'view', '谁把哪个字段从什么改成了什么，最新的在前'),
      input: z.strictObject({ id: idSchema, page: pageInput }),
      output: pageOf(historyEntrySchema),
    },
    timeline: type.timeline
      ? {
          ...recordVerb(type, 'timeline', 'view', '其他记录里与这一条有关的经历，最新的在前'),
          input: byId,
          output: z.array(timelineEventSchema),
        }
      : undefined,
    reveal: sensitive.length > 0 ? reveal : undefined,
    selectFiles: {
      ...recordVerb(type, 'selectFiles', 'view', '一条记录的文件，或它已删除的附件'),
      input: z.strictObject({ id: idSchema, removed: z.optional(z.boolean()) }),
      output: z.array(attachmentSchema),
    },
    attach: {
      ...recordVerb(type, 'attach', 'update', '添加附件，或更换图片'),
      input: z.strictObject({
        id: idSchema,
        picture: z.optional(z.enum(Object.keys(type.pictures ?? {}))),
        folder: z.optional(z.enum(Object.keys(type.folders ?? {}))),
        file: fileSchema,
      }),
      output: attachmentSchema,
    },
    detach: {
      ...recordVerb(type, 'detach', 'update', '删除附件，或永久删除图片'),
      input: byFile,
      output: z.null(),
    },
    reattach: {
      ...recordVerb(type, 'reattach', 'update', '恢复已删除的附件'),
      input: byFile,
      output: z.null(),
    },
    file: {
      ...recordVerb(type, 'file/{fileId}', 'view', '获取记录的文件；只带 cookie 也可以'),
      method: 'GET',
      input: byFile,
      output: z.unknown(),
    },
  };
}
