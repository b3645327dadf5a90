import { recordRoutes } from '@qmc/records/server';
import type { Feature } from '@qmc/server-kit';
import {
  BULK_SMS_PAGE,
  channelPermission,
  CHANNELS,
  mailTemplateApi,
  smsOptOutApi,
  smsSignatureApi,
  smsTemplateApi,
} from '../../contract';
import { afterRestore } from './after-restore';
import { expireLists } from './audience/kept-lists';
import { fillDemo } from './demo';
import { dispatchJob } from './dispatch/job';
import { fromNoticeRoutes } from './from-notice/routes';
import { guards } from './guards';
import { expireAttachments } from './mail/attachments';
import { mailChannel } from './mail/channel';
import { mailCourier } from './mail/courier';
import { mailRoutes } from './mail/routes';
import { migrations } from './migrations';
import { permissions } from './permissions';
import { smsChannel } from './sms/channel';
import { smsRoutes } from './sms/routes';
import { fetchDueReceipts } from './sms/watch-receipts';

export const outreach: Feature = {
  migrations,
  // A provider's list has only the numbers.
  importers: [{ type: smsOptOutApi.type, defaults: () => ({ name: '未知' }) }],
  records: [mailTemplateApi.type, smsSignatureApi.type, smsTemplateApi.type, smsOptOutApi.type],
  guards,
  routes: [
    ...mailRoutes,
    ...recordRoutes(mailTemplateApi),
    ...smsRoutes,
    ...fromNoticeRoutes,
    ...recordRoutes(smsSignatureApi),
    ...recordRoutes(smsTemplateApi),
    ...recordRoutes(smsOptOutApi),
  ],
  permissions,
  menus: [
    {
      top: 'publishing',
      name: '邮件短信',
      icon: 'mail',
      url: '/outreach',
      position: 30,
      pages: [
        {
          name: '邮件管理',
          icon: 'mail',
          url: CHANNELS.mail.page,
          screen: 'MailCentre',
          permission: channelPermission('mail', 'view'),
        },
        {
          name: '短信群发',
          icon: 'bell',
          url: BULK_SMS_PAGE,
          screen: 'BulkSms',
          permission: channelPermission('sms', 'send'),
        },
        {
          name: '短信管理',
          icon: 'settings',
          url: CHANNELS.sms.page,
          screen: 'SmsCentre',
          permission: channelPermission('sms', 'view'),
        },
      ],
    },
  ],
  jobs: [mailChannel, smsChannel].map(dispatchJob),
  couriers: [mailCourier],
  everySecond: [fetchDueReceipts],
  hourly: [expireLists, expireAttachments],
  afterRestore: (context, restore) => afterRestore(context, restore, [mailChannel, smsChannel]),
  fillDemo,
};
