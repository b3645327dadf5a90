import { readEmails } from '../audience/read-emails';
import type { Channel } from '../channel';
import { readinessOf, storedAccess } from '../provider';
import { filesOfMail } from './attachments';
import { smtpProvider } from './settings';

export const mailChannel: Channel = {
  name: 'mail',
  field: 'email',
  headers: ['邮箱', '电子邮箱', '邮箱地址', '电子邮件', '邮件地址', '联系邮箱', 'E-mail', 'Email'],
  sensitive: false,
  // Mail providers allow an account few connections.
  atOnce: 3,
  readLine: readEmails,
  readiness: (handle) => readinessOf(handle, smtpProvider),
  async open(handle, dispatchId, content) {
    const access = await storedAccess(handle, smtpProvider);
    const { smtpGateway } = await import('./smtp-gateway');
    return smtpGateway(access, content, await filesOfMail(handle, dispatchId));
  },
};
