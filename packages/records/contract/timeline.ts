import * as z from 'zod/mini';

const toneSchema = z.enum(['success', 'processing', 'warning', 'error', 'default']);

const mention = {
  /** The type of the record that it comes from. */
  resource: z.string(),
  label: z.string(),
  tone: toneSchema,
  note: z.nullable(z.string()),
  /** Of the page that shows that record. */
  address: z.optional(z.string()),
};

export const timelineEventSchema = z.object({ ...mention, happenedOn: z.string() });

/** Something that happened to a record, as another record tells it. */
export type TimelineEvent = z.output<typeof timelineEventSchema>;

export const standingSchema = z.object(mention);

/** What holds for a record today, such as an enterprise's certificate. */
export type Standing = z.output<typeof standingSchema>;
