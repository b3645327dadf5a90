import { idsSchema } from '@qmc/contract';
import * as z from 'zod/mini';
import { actionApi, versionedIdsSchema } from './action-api';
import type { ActionApi, VersionedId } from './action-api';
import { detailApi } from './detail-api';
import type { DetailApi } from './detail-api';
import { importApi } from './import-api';
import type { ImportApi } from './import-api';
import { listApi } from './list-api';
import type { ListApi } from './list-api';
import type { RecordOf, RecordType, Update, Values } from './record';
import { addSchema, changesShape, recordSchema, updateSchema } from './record-schemas';
import { recordVerb } from './record-verb';
import type { RecordCall } from './record-verb';

type Batch = RecordCall<{ ids: string[] }, { count: number }>;

export interface RecordApi<T extends RecordType> extends ListApi<T>, DetailApi<T> {
  type: T;
  add: RecordCall<Partial<Values<T>> & { requestKey?: string }, RecordOf<T>>;
  update: RecordCall<Update<T>, RecordOf<T>>;
  updateMany: RecordCall<{ records: VersionedId[]; values: Partial<Values<T>> }, { count: number }>;
  delete: Batch;
  restore: Batch;
  actions: ActionApi<T>;
  /** Undefined unless the type says how rows `match` records. */
  imports: ImportApi | undefined;
}

/** The standard operations of a record type, at `/api/<area>Manage/<name>/<verb>`. */
export function recordApi<T extends RecordType>(type: T): RecordApi<T> {
  const record = recordSchema(type);
  const output = z.object({ count: z.int() });
  const batch = { input: z.strictObject({ ids: idsSchema }), output };

  return {
    type,
    ...listApi(type, record),
    ...detailApi(type, record),
    add: {
      ...recordVerb(type, 'add', 'add', '新增一条；requestKey 相同的重复调用不会再新增'),
      input: addSchema(type),
      output: record,
    },
    update: {
      ...recordVerb(type, 'update', 'update', '修改指定的字段；版本已过时则返回 409'),
      input: updateSchema(type),
      output: record,
    },
    updateMany: {
      ...recordVerb(type, 'updateMany', 'update', '把几条记录改成相同的值；全部成功或全部不变'),
      input: z.strictObject({
        records: versionedIdsSchema,
        values: z.strictObject(changesShape(type)),
      }) as z.ZodMiniType as RecordApi<T>['updateMany']['input'],
      output,
    },
    delete: { ...recordVerb(type, 'delete', 'delete', '移到回收站；全部成功或全部不变'), ...batch },
    restore: {
      ...recordVerb(type, 'restore', 'delete', '从回收站恢复；全部成功或全部不变'),
      ...batch,
    },
    actions: actionApi(type, record),
    imports: type.match && importApi(type),
  };
}
