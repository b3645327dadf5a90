import type { Operation } from '@qmc/contract';

export type ChannelName = 'mail' | 'sms';

/** What screens and messages call the things of a channel, and where they are. */
export const CHANNELS = {
  mail: { label: '邮件', address: '邮箱', provider: '发信服务器', page: '/email' },
  sms: { label: '短信', address: '手机号', provider: '短信服务', page: '/phoneCode' },
} as const;

export const BULK_SMS_PAGE = '/message';

export type ChannelAction = 'view' | 'send' | 'configure';

export function channelPermission(channel: ChannelName, action: ChannelAction): string {
  return `${channel}:${action}`;
}

/** What every operation at `/api/outreachManage/<channel>/<verb>` has in common. */
export function channelVerb(
  channel: ChannelName,
  verb: string,
  action: ChannelAction,
  summary: string,
): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    path: `/api/outreachManage/${channel}/${verb}`,
    summary,
    access: { permission: channelPermission(channel, action) },
    resource: channel,
  };
}
