import { idSchema, integerBetween, keywordInput, pageInput, pageOf, sizeInput } from '@qmc/contract';
import type { Page, Tone } from '@qmc/contract';
import type { RecordCall } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { audienceSchema, MAX_RECIPIENTS } from './audience';
import { channelVerb } from './channels';
import type { ChannelName } from './channels';
import { bindingSchema, MAX_VARIABLES } from './variables';

type Labels = Record<string, readonly [label: string, tone: Tone]>;

export const DISPATCH_STATES = {
  sending: ['发送中', 'processing'],
  paused: ['已暂停', 'warning'],
  done: ['已结束', 'success'],
  cancelled: ['已取消', 'default'],
} as const satisfies Labels;
export type DispatchState = keyof typeof DISPATCH_STATES;

export const RECIPIENT_OUTCOMES = {
  pending: ['待发送', 'default'],
  sending: ['正在发送', 'processing'],
  accepted: ['已受理', 'success'],
  delivered: ['已送达', 'success'],
  undelivered: ['未送达', 'error'],
  refused: ['被拒绝', 'error'],
  unknown: ['结果未知', 'warning'],
  cancelled: ['已取消', 'default'],
  'opted-out': ['已退订', 'default'],
  invalid: ['无效', 'default'],
  duplicate: ['地址重复', 'default'],
} as const satisfies Labels;
export type RecipientOutcome = keyof typeof RECIPIENT_OUTCOMES;

/** The outcomes that somebody has, in the order of their labels. */
export function countsOf(
  counts: Record<string, number>,
): { outcome: string; label: string; count: number }[] {
  return Object.entries(RECIPIENT_OUTCOMES).flatMap(([outcome, [label]]) => {
    const count = counts[outcome];
    return count ? [{ outcome, label, count }] : [];
  });
}

/** The inputs that say who gets a message, and with which values. */
export const addressingShape = {
  audience: audienceSchema,
  bindings: z.optional(z.array(bindingSchema).check(z.maxLength(2 * MAX_VARIABLES))),
};

export const confirmationShape = {
  /** Chosen by the caller. A repeat with the same key sends nothing more. */
  requestKey: idSchema,
  /** The preview's `sendable`. If the audience has changed since, nothing is sent. */
  expected: z.optional(integerBetween(0, MAX_RECIPIENTS)),
};

const text = z.nullable(z.string());

export const PROBLEMS_SHOWN = 200;

export const dispatchPreviewSchema = z.object({
  /** Every entry: the four counts below add up to it. */
  total: z.int(),
  sendable: z.int(),
  duplicates: z.int(),
  invalid: z.int(),
  optedOut: z.int(),
  /** Null for mail. */
  billed: z.nullable(z.int()),
  sample: z.nullable(z.object({ name: text, address: z.string(), subject: text, body: z.string() })),
  /** What the provider may object to. */
  warning: text,
  /** The first of those who will get nothing. */
  problems: z.array(z.object({ place: z.string(), name: text, address: z.string(), reason: z.string() })),
  /** When the same text was last sent, if within a day. */
  lastSentAt: text,
});
export type DispatchPreview = z.output<typeof dispatchPreviewSchema>;

const summarySchema = z.object({
  id: z.string(),
  title: z.string(),
  /** Where the recipients came from. */
  origins: z.string(),
  state: z.string(),
  /** Why it is paused, or is waiting to try again. */
  obstacle: text,
  /** Recipients by outcome. */
  counts: z.record(z.string(), z.int()),
  createdByName: text,
  createdAt: z.string(),
  /** Whether the caller may cancel and resume it. */
  controllable: z.boolean(),
});
export type DispatchSummary = z.output<typeof summarySchema>;

export const mailAttachmentSchema = z.object({ id: z.string(), fileName: z.string(), bytes: z.int() });
export type MailAttachment = z.output<typeof mailAttachmentSchema>;

const detailSchema = z.extend(summarySchema, {
  /** With the values that everybody got; those that differ stay variables. */
  body: z.string(),
  attachments: z.array(mailAttachmentSchema),
  /** Why the latest receipts could not be fetched. */
  receiptProblem: text,
  /** For the messages that the provider has accepted and not reported as undelivered. Null for mail. */
  billed: z.nullable(z.int()),
});
export type DispatchDetail = z.output<typeof detailSchema>;

const recipientSchema = z.object({
  position: z.int(),
  /** Null also where the caller may not read the record that it came from. */
  name: text,
  address: z.string(),
  outcome: z.string(),
  detail: text,
  at: text,
});
export type DispatchRecipient = z.output<typeof recipientSchema>;

const paging = {
  page: pageInput,
  size: sizeInput,
  keyword: keywordInput,
};
const listSchema = z.strictObject(paging);
export type DispatchSearch = z.output<typeof listSchema>;

const recipientsSchema = z.strictObject({
  id: idSchema,
  ...paging,
  outcome: z.optional(z.enum(Object.keys(RECIPIENT_OUTCOMES) as RecipientOutcome[])),
});
export type RecipientSearch = z.output<typeof recipientsSchema>;

export interface DispatchApi {
  selectList: RecordCall<DispatchSearch, Page<DispatchSummary>>;
  detail: RecordCall<{ id: string }, DispatchDetail>;
  selectRecipients: RecordCall<RecipientSearch, Page<DispatchRecipient>>;
  cancel: RecordCall<{ id: string }, null>;
  resume: RecordCall<{ id: string; refused?: boolean }, null>;
}

export function dispatchApi(channel: ChannelName): DispatchApi {
  const one = z.strictObject({ id: idSchema });
  return {
    selectList: {
      ...channelVerb(channel, 'selectList', 'view', '发送记录，可按标题或完整的地址搜索'),
      input: listSchema,
      output: pageOf(summarySchema),
    },
    detail: {
      ...channelVerb(channel, 'detail', 'view', '一次发送及其进度'),
      input: one,
      output: detailSchema,
    },
    selectRecipients: {
      ...channelVerb(channel, 'selectRecipients', 'view', '每个收件人的结果'),
      input: recipientsSchema,
      output: pageOf(recipientSchema),
    },
    cancel: {
      ...channelVerb(channel, 'cancel', 'send', '取消还没发出的部分'),
      input: one,
      output: z.null(),
    },
    resume: {
      ...channelVerb(channel, 'resume', 'send', '暂停之后继续；带 `refused` 时重发被拒绝的'),
      input: z.strictObject({ id: idSchema, refused: z.optional(z.boolean()) }),
      output: z.null(),
    },
  };
}
