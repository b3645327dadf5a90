import * as z from 'zod/mini';

const text = z.nullable(z.string());

/** One field before and after, as people read it: labels for codes, and sensitive values masked. */
export const changeSchema = z.object({ field: z.string(), label: z.string(), before: text, after: text });
export type Change = z.output<typeof changeSchema>;
