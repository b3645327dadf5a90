import { defineOperation, idSchema } from '@qmc/contract';
import * as z from 'zod/mini';
import { BULK_SMS_PAGE, CHANNELS, channelVerb } from './channels';
import type { ChannelName } from './channels';
import { mailAttachmentSchema } from './dispatch';

export const NOTICE_PARAMETER = 'notice';

/** The address of a channel's composer, filled from a published notice. */
export function composerWith(channel: ChannelName, noticeId: string): string {
  const page = channel === 'mail' ? `${CHANNELS.mail.page}?section=compose&` : `${BULK_SMS_PAGE}?`;
  return `${page}${NOTICE_PARAMETER}=${encodeURIComponent(noticeId)}`;
}

const input = z.strictObject({ noticeId: idSchema });
const text = z.nullable(z.string());

export const mailFromNotice = defineOperation({
  ...channelVerb('mail', 'fromNotice', 'send', '把已发布的通知转成邮件，附件的副本保留一天'),
  input,
  output: z.object({
    subject: z.string(),
    body: z.string(),
    attachments: z.array(mailAttachmentSchema),
    /** What of the notice is not in the mail. */
    remarks: z.array(z.string()),
  }),
});

const factsSchema = z.object({ title: z.string(), number: text, summary: text, address: text });
export type NoticeFacts = z.output<typeof factsSchema>;

export const smsFromNotice = defineOperation({
  ...channelVerb('sms', 'fromNotice', 'send', '模板的变量可以从已发布的通知取到的内容'),
  // So that it is read again when the notice changes.
  resource: 'notice',
  input,
  output: factsSchema,
});
