import * as z from 'zod/mini';
import { groupYuan } from './money';

export const countSchema = z.object({
  label: z.string(),
  count: z.int(),
  /** What it counts in, unless 条. */
  unit: z.optional(z.string()),
  /** In yuan. A chart that has it shows it in place of the count. */
  amount: z.optional(z.string()),
  /** The list of exactly the records counted. */
  address: z.string(),
});

/** The headings of the home page's work, in their order. */
export const URGENCIES = {
  decision: '待决定',
  overdue: '已逾期',
  routine: '待办理',
  blank: '待补录',
} as const;
export type Urgency = keyof typeof URGENCIES;

export const tileSchema = z.extend(countSchema, {
  /**
   * A `todo` is work for this user, and is left out when its count is 0; it shows any `parts` in place of that count.
   * An `alert` is a sentence about the system, with the page that deals with it. The bars of the last two are `parts`.
   */
  kind: z.enum(['todo', 'alert', 'figure', 'chart', 'ranking']),
  parts: z.optional(z.array(countSchema)),
  /** Of a `todo`. It is `routine` unless given. */
  urgency: z.optional(z.enum(['decision', 'overdue', 'routine', 'blank'])),
});

export type Count = z.output<typeof countSchema>;
export type Tile = z.output<typeof tileSchema>;

/** One record that waits for an action of the reader's. */
export const waitingSchema = z.object({
  /** The label of its tile. */
  queue: z.string(),
  title: z.string(),
  detail: z.string(),

  since: z.string(),
  address: z.string(),
});
export type WaitingRecord = z.output<typeof waitingSchema>;

export function quantityOf({ count, amount, unit = '条' }: Pick<Count, 'count' | 'amount' | 'unit'>): string {
  return amount ? `${groupYuan(amount)} 元` : `${count.toLocaleString('zh-CN')} ${unit}`;
}

/** One domain's answer to the console-wide search. */
export const searchGroupSchema = z.extend(countSchema, {
  /** The counting stopped at `count`. */
  hasMore: z.optional(z.boolean()),
  hits: z.array(z.object({ title: z.string(), detail: z.nullable(z.string()), address: z.string() })),
});

export type SearchGroup = z.output<typeof searchGroupSchema>;

/** A share in tenths of a per cent. It reads as 100% only when nothing is left. */
export function perMille(part: number, whole: number): number | null {
  return whole > 0 ? Math.min(Math.round((1000 * part) / whole), part < whole ? 999 : Infinity) : null;
}
