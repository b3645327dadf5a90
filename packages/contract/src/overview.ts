import * as z from 'zod/mini';

const countSchema = z.object({
  label: z.string(),
  count: z.int(),
  /** The list of exactly the records counted. */
  address: z.string(),
});

export const tileSchema = z.extend(countSchema, {
  /** A `todo` is work for this user, and is left out when its count is 0. A chart's bars are its `parts`. */
  kind: z.enum(['todo', 'figure', 'chart']),
  parts: z.optional(z.array(countSchema)),
});

export type Count = z.output<typeof countSchema>;
export type Tile = z.output<typeof tileSchema>;

/** One domain's answer to the console-wide search. */
export const searchGroupSchema = z.extend(countSchema, {
  hits: z.array(z.object({ title: z.string(), detail: z.nullable(z.string()), address: z.string() })),
});

export type SearchGroup = z.output<typeof searchGroupSchema>;
