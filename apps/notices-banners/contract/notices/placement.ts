import { fieldSchema, idSchema } from '@qmc/contract';
import * as z from 'zod/mini';

export const DELIVERY_DATES = {
  startsOn: { type: 'date', label: '开始日期' },
  endsOn: { type: 'date', label: '结束日期' },
} as const;

export const placementSchema = z.strictObject({
  columnId: idSchema,
  startsOn: z.optional(fieldSchema(DELIVERY_DATES.startsOn)),
  endsOn: z.optional(fieldSchema(DELIVERY_DATES.endsOn)),
  pinned: z.optional(z.boolean()),
});
/** A notice's place on one platform, which the column names. */
export type Placement = z.output<typeof placementSchema>;
