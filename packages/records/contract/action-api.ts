import { idSchema, idsSchema, inputSchema, MAX_PAGE_SIZE, versionSchema } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';
import { inputsOf, isField, permissionToTake, routedActions, statesAfter, statesBefore } from './action';
import type { Action, ActionInput, Verb } from './action';
import type { RecordOf, RecordType } from './record';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';

export interface VersionedId {
  id: string;
  version: number;
}

export const versionedIdSchema = z.strictObject({ id: idSchema, version: versionSchema });
export const versionedIdsSchema = z
  .array(versionedIdSchema)
  .check(z.minLength(1), z.maxLength(MAX_PAGE_SIZE));

export function versionsOf(records: readonly VersionedId[]): VersionedId[] {
  return records.map(({ id, version }) => ({ id, version }));
}

/** The records of an action, named in one of three ways. A version that is given must be the current one. */
export interface ActionTargets {
  records?: VersionedId[];
  ids?: string[];
  id?: string;
  version?: number;
}

type Returned<T extends RecordType, A> = A extends { output: infer Schema }
  ? z.output<Schema>
  : A extends { single: true }
    ? RecordOf<T>
    : { count: number };

export type ActionApi<T extends RecordType> = {
  [V in Verb<T>]: RecordCall<ActionTargets & ActionInput<T, V>, Returned<T, NonNullable<T['actions']>[V]>>;
};

const MANY = { records: z.optional(versionedIdsSchema), ids: z.optional(idsSchema) };
const ONE = {
  records: z.optional(versionedIdsSchema.check(z.maxLength(1))),
  ids: z.optional(idsSchema.check(z.maxLength(1))),
  id: z.optional(idSchema),
  version: z.optional(versionSchema),
};

const namesRecordsOnce = z.refine<ActionTargets>(
  ({ records, ids, id, version }) => [records, ids, id].filter(Boolean).length === 1 && (!version || !!id),
  '请用 records（含版本）或 ids 之一指明记录',
);

function summaryOf(type: RecordType, action: Action): string {
  const from = statesBefore(type, action).map(
    (source) => Object.values(source).flat().join('/') || 'any state',
  );
  const to = Object.values(statesAfter(type, action)).join('/');
  return `${action.label}：从 ${from.join('、')}${to && ` 到 ${to}`}${action.single ? '' : '；全部成功或全部不变'}`;
}

export function actionApi<T extends RecordType>(type: T, record: z.ZodMiniType<RecordOf<T>>): ActionApi<T> {
  const operations = routedActions(type).map(([verb, action]): [string, Operation] => {
    const { single, output } = action;
    const inputs = Object.entries(inputsOf(action)).map(
      ([name, input]) => [name, isField(input) ? inputSchema(input) : z.optional(input)] as const,
    );
    return [
      verb,
      {
        ...recordVerb(type, verb, 'update', summaryOf(type, action)),
        access: { permission: permissionToTake(type, action) },
        input: z
          .strictObject({ ...(single ? ONE : MANY), ...Object.fromEntries(inputs) })
          .check(namesRecordsOnce),
        output: output ?? (single ? record : z.object({ count: z.int() })),
      },
    ];
  });
  return Object.fromEntries(operations) as ActionApi<T>;
}
