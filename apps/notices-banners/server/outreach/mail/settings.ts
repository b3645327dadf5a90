import { isIP } from 'node:net';
import { invalidField } from '@qmc/server-kit';
import { SMTP_FIELDS } from '../../../contract';
import type { SmtpSettings } from '../../../contract';
import { isMailbox } from '../audience/read-emails';
import type { Provider } from '../provider';

export const smtpProvider: Provider<SmtpSettings> = {
  channel: 'mail',
  fields: SMTP_FIELDS,
  secretLabel: '密码或授权码',
  destination: ['host', 'port', 'security', 'user'],
  needsSecret: ({ user }) => Boolean(user),
  check({ host, fromAddress }) {
    if (!isIP(host) && !/^[a-z\d]([\w.-]*[a-z\d])?$/i.test(host))
      throw invalidField('host', '服务器地址只填主机名或 IP 地址，如 smtp.example.com，不带协议和端口');
    if (!isMailbox(fromAddress)) throw invalidField('fromAddress', '发件邮箱格式不对，应如 name@example.com');
  },
};
