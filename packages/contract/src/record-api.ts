import * as z from 'zod/mini';
import { detailApi } from './detail-api';
import type { DetailApi } from './detail-api';
import { importApi } from './import-api';
import type { ImportApi } from './import-api';
import { listApi } from './list-api';
import type { ListApi } from './list-api';
import { MAX_PAGE_SIZE } from './paging';
import type { RecordOf, RecordType, Update, Values } from './record';
import {
  addSchema,
  changesShape,
  fieldSchema,
  idSchema,
  idsSchema,
  recordSchema,
  updateSchema,
  versionSchema,
} from './record-schemas';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';

export interface VersionedId {
  id: string;
  version: number;
}

type Batch<More = object> = RecordCall<{ ids: string[] } & More, { count: number }>;

export interface RecordApi<T extends RecordType> extends ListApi<T>, DetailApi<T> {
  type: T;
  add: RecordCall<Partial<Values<T>> & { requestKey?: string }, RecordOf<T>>;
  update: RecordCall<Update<T>, RecordOf<T>>;
  updateMany: RecordCall<{ records: VersionedId[]; values: Partial<Values<T>> }, { count: number }>;
  delete: Batch;
  restore: Batch;
  commands: Record<string, Batch<{ reason?: string | null }>>;
  /** Undefined unless the type says how rows `match` records. */
  imports: ImportApi | undefined;
}

export const versionedIdSchema = z.strictObject({ id: idSchema, version: versionSchema });

export const REASON_FIELD = { type: 'text', label: '原因', max: 200 } as const;

/** The standard operations of a record type, at `/api/<area>Manage/<name>/<verb>`. */
export function recordApi<T extends RecordType>(type: T): RecordApi<T> {
  const record = recordSchema(type);
  const output = z.object({ count: z.int() });
  const batch = { input: z.strictObject({ ids: idsSchema }), output };
  const commands = Object.entries(type.commands ?? {}).map(([verb, { from, to, needsReason }]) => {
    const summary = `Change the status from ${from.join(' or ')} to ${to}, all or none`;
    const reason = fieldSchema({ ...REASON_FIELD, required: needsReason });
    const input = z.strictObject({ ids: idsSchema, reason: needsReason ? reason : z.optional(reason) });
    return [verb, { ...recordVerb(type, verb, 'update', summary), input, output }] as const;
  });
  return {
    type,
    ...listApi(type, record),
    ...detailApi(type, record),
    add: {
      ...recordVerb(type, 'add', 'add', 'Add one; a repeat with the same requestKey adds nothing'),
      input: addSchema(type),
      output: record,
    },
    update: {
      ...recordVerb(type, 'update', 'update', 'Change the given fields; 409 if the version is stale'),
      input: updateSchema(type),
      output: record,
    },
    updateMany: {
      ...recordVerb(type, 'updateMany', 'update', 'Give several records the same values, all or none'),
      input: z.strictObject({
        records: z.array(versionedIdSchema).check(z.minLength(1), z.maxLength(MAX_PAGE_SIZE)),
        values: z.strictObject(changesShape(type)),
      }) as z.ZodMiniType as RecordApi<T>['updateMany']['input'],
      output,
    },
    delete: { ...recordVerb(type, 'delete', 'delete', 'Move to the recycle bin, all or none'), ...batch },
    restore: {
      ...recordVerb(type, 'restore', 'delete', 'Bring back from the recycle bin, all or none'),
      ...batch,
    },
    commands: Object.fromEntries(commands),
    imports: type.match && importApi(type),
  };
}
