import * as z from 'zod/mini';
import type { Operation } from './operation';
import { MAX_PAGE_SIZE } from './paging';
import type { RecordType } from './record';
import { REASON_FIELD, versionedIdSchema } from './record-api';
import type { VersionedId } from './record-api';
import { fieldSchema } from './record-schemas';
import { recordVerb } from './record-verb';

// With versions, so that nobody approves a record that changed after they read it.
const records = z.array(versionedIdSchema).check(z.minLength(1), z.maxLength(MAX_PAGE_SIZE));
const counted = z.object({ count: z.int() });

export const withReason = { reason: fieldSchema({ ...REASON_FIELD, required: true }) };
export const withComment = { reason: z.optional(fieldSchema(REASON_FIELD)) };

export type StepOperation<Shape extends z.core.$ZodShape> = Operation<
  z.ZodMiniObject<{ records: typeof records } & Shape, z.core.$strict>,
  typeof counted
>;

/** Takes one step with several records, all or none. */
export function stepOperation<Shape extends z.core.$ZodShape>(
  type: RecordType,
  verb: string,
  permission: string,
  summary: string,
  shape: Shape,
): StepOperation<Shape> {
  return {
    ...recordVerb(type, verb, 'view', `${summary}, all or none`),
    access: { permission },
    input: z.strictObject({ records, ...shape }),
    output: counted,
  };
}

/** Names records as a step wants them: with the version that the user saw. */
export function versionsOf(records: readonly VersionedId[]): VersionedId[] {
  return records.map(({ id, version }) => ({ id, version }));
}
