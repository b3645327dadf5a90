import type { Permission } from '@qmc/contract';
import { recordPermissions } from '@qmc/records/contract';
import { channelPermission, mailTemplate, smsOptOut, smsSignature, smsTemplate } from '../../contract';

// Of the ready-made roles, only the clerk may also see the members and enterprises.
const SMS_SENDERS = ['content-reviewer', 'certification-clerk'];
const MAIL_SENDERS = ['content-editor', ...SMS_SENDERS];
const readers = ['read-only-auditor'];

export const permissions: Permission[] = [
  { code: channelPermission('mail', 'view'), label: '查看发件箱', roles: [...MAIL_SENDERS, ...readers] },
  { code: channelPermission('mail', 'send'), label: '发送邮件', roles: MAIL_SENDERS },
  { code: channelPermission('mail', 'configure'), label: '设置发信服务器', roles: [] },
  ...recordPermissions(mailTemplate, { editors: MAIL_SENDERS, readers }),
  { code: channelPermission('sms', 'view'), label: '查看短信发送记录', roles: [...SMS_SENDERS, ...readers] },
  { code: channelPermission('sms', 'send'), label: '群发短信', roles: SMS_SENDERS },
  { code: channelPermission('sms', 'configure'), label: '设置短信服务', roles: [] },
  ...[smsSignature, smsTemplate, smsOptOut].flatMap((type) =>
    recordPermissions(type, { editors: SMS_SENDERS, readers }),
  ),
];
