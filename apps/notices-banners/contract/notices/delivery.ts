import { idSchema, keywordInput, pageInput, pageOf, sizeInput } from '@qmc/contract';
import type { Tone } from '@qmc/contract';
import { recordSchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { notice } from './notice';

export const DELIVERY_STATES = {
  showing: { label: '展示中', tone: 'success' },
  waiting: { label: '未到日期', tone: 'warning' },
  ended: { label: '已过期', tone: 'default' },
  replaced: { label: '单页已换新', tone: 'default' },
  unpublished: { label: '未发布', tone: 'default' },
  withdrawn: { label: '已撤下', tone: 'warning' },
  disabled: { label: '平台已停用', tone: 'default' },
} satisfies Record<string, { label: string; tone: Tone }>;
export type DeliveryState = keyof typeof DELIVERY_STATES;

const text = z.nullable(z.string());
const flag = z.boolean();

const deliverySchema = z.object({
  platformId: z.string(),
  platformName: z.string(),
  columnId: z.string(),
  columnName: z.string(),
  startsOn: text,
  endsOn: text,
  /** The earlier of `endsOn` and the notice's own 有效期至. */
  lastDay: text,
  pinned: flag,
  state: z.string(),
  /** The page to share, while the public can open it. */
  address: text,
  /** How often visitors have opened its page on this platform. */
  reads: z.int(),
});
export type Delivery = z.output<typeof deliverySchema>;

const deliveredSchema = z.object({
  notice: recordSchema(notice),
  /** The edition's, while that is public. The notice's own is that of its working copy. */
  publicTitle: text,
  deliveries: z.array(deliverySchema),
});
export type Delivered = z.output<typeof deliveredSchema>;

const named = { id: z.string(), name: z.string() };
const targetsSchema = z.object({
  outletIsOn: flag,
  areas: z.array(z.object({ ...named, provinces: z.string() })),
  platforms: z.array(
    z.object({ ...named, enabled: flag, areaIds: z.array(z.string()), columns: z.array(z.object(named)) }),
  ),
});
export type Targets = z.output<typeof targetsSchema>;

export const deliveryApi = {
  targets: {
    ...recordVerb(notice, 'selectTargets', 'view', '可以投放的区域、平台和栏目'),
    input: z.strictObject({}),
    output: targetsSchema,
  },
  selectList: {
    ...recordVerb(notice, 'selectDeliveries', 'view', '通知及其投放；带 `platformId` 时按该平台的顺序'),
    input: z.strictObject({
      page: pageInput,
      size: sizeInput,
      keyword: keywordInput,
      noticeId: z.optional(idSchema),
      areaId: z.optional(idSchema),
      platformId: z.optional(idSchema),
      columnId: z.optional(idSchema),
      state: z.optional(z.string().check(z.maxLength(20))),
    }),
    output: pageOf(deliveredSchema),
  },
};
