import MailComposer from 'nodemailer/lib/mail-composer';
import { DEFAULT_MAILS_A_MINUTE, fillVariables } from '../../../contract';
import type { SmtpSettings } from '../../../contract';
import type { Content, Gateway, Message } from '../channel';
import type { Access } from '../provider';
import { SmtpSession } from './smtp-session';

export interface MailFile {
  filename: string;
  content: Buffer;
}

/** A reader would decode text that happens to look like an encoded word, so such text is itself encoded. */
function headerText(text: string): string {
  if (!text.includes('=?')) return text;
  const words = text.match(/.{1,11}/gsu) ?? [];
  return words.map((word) => `=?UTF-8?B?${Buffer.from(word).toString('base64')}?=`).join(' ');
}

/** Each recipient gets a mail of their own, in plain text, so that none sees another and no value is markup. */
export function smtpGateway(
  access: Access<SmtpSettings>,
  content: Content,
  files: readonly MailFile[],
): Gateway {
  const { fromAddress, fromName, perMinute } = access.settings;
  const all: SmtpSession[] = [];
  const idle: SmtpSession[] = [];
  const compose = ({ address, name, values }: Message): MailComposer =>
    new MailComposer({
      from: { name: fromName ?? '', address: fromAddress },
      to: { name: name?.includes('=?') ? '' : (name ?? ''), address },
      subject: headerText(fillVariables(content.subject ?? '', values)),
      text: fillVariables(content.body, values),
      attachments: files.map((file) => ({ ...file, contentDisposition: 'attachment' })),
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  return {
    perMinute: perMinute ?? DEFAULT_MAILS_A_MINUTE,
    async send(message) {
      // Whole, so that its size is known before it is offered.
      const mail = await compose(message).compile().build();
      const session = idle.pop() ?? new SmtpSession(access);
      if (!all.includes(session)) all.push(session);
      const result = await session.send(message.address, mail);
      idle.push(session);
      return result;
    },
    close() {
      for (const session of all) session.close();
    },
  };
}
