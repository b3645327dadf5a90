import * as z from 'zod/mini';
import { groupYuan } from './money';

export const countSchema = z.object({
  label: z.string(),
  count: z.int(),
  /** In yuan. A chart that has it shows it in place of the count. */
  amount: z.optional(z.string()),
  /** The list of exactly the records counted. */
  address: z.string(),
});

export const tileSchema = z.extend(countSchema, {
  /**
   * A `todo` is work for this user, and is left out when its count is 0; it shows any `parts` in place of that count.
   * An `alert` is a sentence about the system, with the page that deals with it. The bars of the last two are `parts`.
   */
  kind: z.enum(['todo', 'alert', 'figure', 'chart', 'ranking']),
  parts: z.optional(z.array(countSchema)),
});

export type Count = z.output<typeof countSchema>;
export type Tile = z.output<typeof tileSchema>;

export function quantityOf({ count, amount }: Pick<Count, 'count' | 'amount'>): string {
  return amount ? `${groupYuan(amount)} 元` : `${count.toLocaleString('zh-CN')} 条`;
}

/** One domain's answer to the console-wide search. */
export const searchGroupSchema = z.extend(countSchema, {
  hits: z.array(z.object({ title: z.string(), detail: z.nullable(z.string()), address: z.string() })),
});

export type SearchGroup = z.output<typeof searchGroupSchema>;
