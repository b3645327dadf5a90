import { defineOperation, idSchema, idsSchema } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import { listQuerySchema } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { dues, REMIND_OF_DUES } from './dues';

export const NOTICE_KINDS = { notice: '缴费通知', reminder: '催缴提醒' } as const;
export const NOTICE_CHANNELS = { mail: '邮件', sms: '短信' } as const;

/** A second message of one kind about a bill within so many days is a repeat. */
export const NOTICE_REPEAT_DAYS = 7;

const text = z.nullable(z.string());
const { keyword, filters } = listQuerySchema(dues).shape;

/** The unpaid bills among those that the search finds; with `ids`, only those. */
const chosen = { ids: z.optional(idsSchema), keyword, filters };

const draftSchema = z.strictObject({
  ...chosen,
  kind: z.enum(['notice', 'reminder']),
  channel: z.enum(['mail', 'sms']),
  /** An SMS needs one. A mail without one has the ready wording. */
  templateId: z.optional(idSchema),
  /** Also to those for whom it would be a repeat. */
  again: z.optional(z.boolean()),
});
export type NoticeDraft = z.output<typeof draftSchema>;
export type ChosenBills = Pick<NoticeDraft, keyof typeof chosen>;

function verb(name: string, summary: string): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    path: `/api/qualityManage/duesNotice/${name}`,
    summary,
    access: { permission: REMIND_OF_DUES },
    resource: dues.name,
  };
}

const demandSchema = z.object({
  memberId: z.string(),
  name: z.string(),
  total: z.string(),
  bills: z.array(
    z.object({
      id: z.string(),
      year: z.int(),
      amount: z.string(),
      waived: z.string(),
      paid: z.string(),
      balance: z.string(),
      dueOn: z.string(),
    }),
  ),
});
/** What one member is asked to pay. */
export type Demand = z.output<typeof demandSchema>;

export const duesNoticeApi = {
  preview: defineOperation({
    ...verb('preview', '哪些会员会收到缴费通知或催缴提醒，哪些不会，以及样例'),
    input: draftSchema,
    output: z.object({
      obstacle: text,
      templates: z.array(z.object({ id: z.string(), name: z.string() })),
      messages: z.int(),
      repeats: z.int(),
      sample: z.nullable(
        z.object({ name: text, address: z.string(), subject: text, body: z.string(), warning: text }),
      ),
      rows: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          total: z.string(),
          person: text,
          address: text,
          obstacle: text,
        }),
      ),
    }),
  }),
  send: defineOperation({
    ...verb('send', '排队发送缴费通知；requestKey 相同的重复调用不会再发'),
    input: z.extend(draftSchema, { requestKey: idSchema, expected: z.optional(z.int()) }),
    output: z.object({ id: z.string() }),
  }),
  print: defineOperation({
    ...verb('print', '缴费通知书的文字，每个会员一份'),
    input: z.strictObject(chosen),
    output: z.object({ issuer: z.string(), account: text, demands: z.array(demandSchema) }),
  }),
};
