import { idSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import type { RecordCall, RecordType } from '@qmc/records/contract';
import * as z from 'zod/mini';

/** In one row of banners or links, which is shown and dragged whole. */
export const MAX_IN_ORDER = 100;

/** Blank until something is moved, which puts a new record last. */
export const ORDER_FIELD = {
  type: 'integer',
  label: '顺序',
  min: 1,
  max: MAX_IN_ORDER,
  derived: true,
  sortable: true,
} as const;

export type MoveCall = RecordCall<{ id: string; beforeId?: string | null }, { version: number }>;

export function moveCall(type: RecordType): MoveCall {
  return {
    ...recordVerb(type, 'move', 'update', '移到另一条之前；没有 beforeId 则移到最后'),
    input: z.strictObject({ id: idSchema, beforeId: z.optional(z.nullable(idSchema)) }),
    output: z.object({ version: z.int() }),
  };
}
