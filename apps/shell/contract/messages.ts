import { defineOperation, NOTIFICATION_KINDS, pageInput, pageOf, sizeInput } from '@qmc/contract';
import type { NotificationKind } from '@qmc/contract';
import * as z from 'zod/mini';
import { USER_CENTER_PAGE } from './pages';

export const MESSAGES_ADDRESS = `${USER_CENTER_PAGE.path}?tab=messages`;

export const MESSAGE_CHANNELS = { wecom: '企业微信', dingtalk: '钉钉', mail: '邮件' } as const;
export type CourierChannel = keyof typeof MESSAGE_CHANNELS;
export const CHANNEL_NAMES: readonly CourierChannel[] = ['wecom', 'dingtalk', 'mail'];

export const MESSAGE_TIMINGS = { now: '立即', digest: '每日汇总', off: '不发' } as const;
export type MessageTiming = keyof typeof MESSAGE_TIMINGS;

/** In Asia/Shanghai. WeCom asks senders to avoid the hour and the half-hour. */
export const DIGEST_TIME = '08:40';

export const MESSAGE_STATES = {
  waiting: ['等待发送', 'default'],
  sending: ['正在发送', 'processing'],
  sent: ['已受理', 'success'],
  failed: ['没有发出', 'error'],
  unknown: ['结果未知', 'warning'],
} as const;
export type MessageState = keyof typeof MESSAGE_STATES;

const channel = z.enum(CHANNEL_NAMES);
const kind = z.enum(Object.keys(NOTIFICATION_KINDS) as NotificationKind[]);
const timing = z.enum(Object.keys(MESSAGE_TIMINGS) as MessageTiming[]);
const text = z.nullable(z.string());

const routeSchema = z.object({
  channel,
  /** Null while the caller has no address on this channel. */
  recipient: text,
  timings: z.record(kind, timing),
});
export type MessageRoute = z.output<typeof routeSchema>;

const messageSchema = z.object({
  id: z.string(),
  channel,
  title: z.string(),
  at: z.string(),
  state: z.string(),
  /** When a waiting message is tried next. */
  dueAt: z.string(),
  detail: text,
});
export type SentMessage = z.output<typeof messageSchema>;

const own = { access: 'signed-in', resource: 'message' } as const;

export const listMessageRoutes = defineOperation({
  ...own,
  method: 'GET',
  path: '/api/user/messages/routes',
  summary: '已接入的渠道，以及调用者的各类通知何时发往各渠道',
  output: z.array(routeSchema),
});

export const chooseMessageTiming = defineOperation({
  ...own,
  path: '/api/user/messages/choose',
  summary: '设置一类通知在一个渠道上立即发送、每日汇总或不发送',
  input: z.strictObject({ channel, kind, timing }),
});

export const listSentMessages = defineOperation({
  ...own,
  path: '/api/user/messages/selectList',
  summary: '发给调用者的消息的结果，最新的在前',
  input: z.strictObject({ page: pageInput, size: sizeInput }),
  output: pageOf(messageSchema),
});

export const sendTestMessage = defineOperation({
  ...own,
  path: '/api/user/messages/test',
  summary: '排队给调用者发一条测试消息',
  input: z.strictObject({ channel }),
});
