import { defineOperation, idSchema, idsSchema, integerBetween, pageInput, pageOf } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import { listQuerySchema } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { certificate } from '../certificates';
import { REMIND } from './due';
import { REMINDER_FACTS } from './wording';

/** Certificates in one send. */
export const MAX_REMINDED = 5000;
/** A second reminder of the same date within so many days is a repeat. */
export const REPEAT_DAYS = 7;
export const SENDS_A_PAGE = 8;

function verb(name: string, summary: string): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    path: `/api/qualityManage/reminder/${name}`,
    summary,
    access: { permission: REMIND },
    // A send shows on the timelines.
    resource: certificate.name,
  };
}

const text = z.nullable(z.string());
const tone = z.enum(['success', 'processing', 'warning', 'error', 'default']);
const { keyword, filters } = listQuerySchema(certificate).shape;

const bindingSchema = z.strictObject({
  variable: z.string().check(z.maxLength(60)),
  fact: z.optional(z.enum(REMINDER_FACTS)),
  text: z.optional(z.string().check(z.maxLength(500, '变量的内容最多 500 个字'))),
});
export type ReminderBinding = z.output<typeof bindingSchema>;

const draftSchema = z.strictObject({
  kind: z.enum(['expiry', 'audit']),
  channel: z.enum(['mail', 'sms']),
  /** The certificates are all that the keyword and filters find; with `ids`, only those. */
  ids: z.optional(idsSchema),
  keyword,
  filters,
  /** Without one, a mail has the ready wording, and an SMS takes the template that fits. */
  templateId: z.optional(idSchema),
  /** A variable that is not named here goes by its name. */
  bindings: z.optional(z.array(bindingSchema).check(z.maxLength(40))),
  /** Also to those for whom it would be a repeat. */
  again: z.optional(z.boolean()),
});
export type ReminderDraft = z.output<typeof draftSchema>;

const subject = { certificateId: z.string(), number: z.string(), holderName: z.string(), dueOn: text };

const rowSchema = z.object({
  ...subject,
  /** A mobile number is masked. */
  address: text,
  /** Of this date, and not known to have failed. */
  remindedAt: text,
  /** Why its holder gets nothing. */
  obstacle: text,
});
export type ReminderRow = z.output<typeof rowSchema>;

const previewSchema = z.object({
  /** What keeps the whole from being sent, with the page on which the caller can mend it. */
  obstacles: z.array(z.object({ message: z.string(), address: text })),
  templates: z.array(z.object({ id: z.string(), name: z.string() })),
  templateId: text,
  bindings: z.array(bindingSchema),
  /** A mail goes to each holder, and an SMS for each certificate. */
  messages: z.int(),
  billed: z.nullable(z.int()),
  /** The due certificates for which this is a repeat, whether or not they are left out. */
  repeats: z.int(),
  sample: z.nullable(
    z.object({ name: text, address: z.string(), subject: text, body: z.string(), warning: text }),
  ),
  rows: z.array(rowSchema),
});
export type ReminderPreview = z.output<typeof previewSchema>;

const sendSchema = z.object({
  id: z.string(),
  title: z.string(),
  createdAt: z.string(),
  createdByName: text,
  label: z.string(),
  tone,
  running: z.boolean(),
  obstacle: text,
  /** Messages by outcome. */
  counts: z.array(z.object({ label: z.string(), count: z.int() })),
  /** Of its page in the send log, if the caller may see that. */
  address: text,
});
export type ReminderSend = z.output<typeof sendSchema>;

const detailSchema = z.extend(sendSchema, {
  rows: z.array(z.object({ ...subject, label: z.string(), tone, detail: text })),
});
export type ReminderSendDetail = z.output<typeof detailSchema>;

const sendInput = z.extend(draftSchema, {
  /** Chosen by the caller. A repeat with the same key sends nothing more. */
  requestKey: idSchema,
  /** The preview's `messages`. If that has changed since, nothing is sent. */
  expected: z.optional(integerBetween(0, MAX_REMINDED)),
});
export type ReminderRequest = z.output<typeof sendInput>;

export const reminderApi = {
  preview: defineOperation({
    ...verb('preview', '哪些企业会收到提醒，哪些不会，以及样例'),
    input: draftSchema,
    output: previewSchema,
  }),
  send: defineOperation({
    ...verb('send', '排队给证书将到期的企业发提醒'),
    input: sendInput,
    output: z.object({ id: z.string() }),
  }),
  selectList: defineOperation({
    ...verb('selectList', '已发出的提醒，最新的在前'),
    input: z.strictObject({ page: pageInput }),
    output: pageOf(sendSchema),
  }),
  detail: defineOperation({
    ...verb('detail', '一次发送，以及每张证书的结果'),
    input: z.strictObject({ id: idSchema }),
    output: detailSchema,
  }),
};
