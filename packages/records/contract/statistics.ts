import { countSchema } from '@qmc/contract';
import * as z from 'zod/mini';

/** Days in Asia/Shanghai, both included. Either end may stay open. */
export interface Period {
  from?: string;
  to?: string;
}

/** A figure's total over a period. */
export const figureSchema = z.extend(countSchema, {
  name: z.string(),
  /** The part of the association's work that it belongs to. */
  group: z.string(),
  /** What places a record in a period. Without one, the figure is of today, whatever the period. */
  datedBy: z.nullable(z.string()),
  /** The time that it covers, in words. */
  when: z.string(),
  /** Which records count, where the label does not tell. */
  note: z.nullable(z.string()),
});

/** Its parts add up to the figure. */
export const breakdownSchema = z.object({
  field: z.string(),
  label: z.string(),
  /** Its parts are days, months or years. */
  overTime: z.boolean(),
  parts: z.array(z.extend(countSchema, { shortLabel: z.optional(z.string()) })),
});

/** A rate or an average for each of several groups. `count` is what each rests on. Nothing adds up. */
export const measureSchema = z.object({
  label: z.string(),
  unit: z.string(),
  parts: z.array(
    z.object({ label: z.string(), value: z.number(), count: z.int(), address: z.optional(z.string()) }),
  ),
});

export type Measure = z.output<typeof measureSchema>;
export type FigureTotal = z.output<typeof figureSchema>;
export type Breakdown = z.output<typeof breakdownSchema>;
