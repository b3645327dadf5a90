import * as z from 'zod/mini';
import type { Operation } from './operation';
import { MAX_PAGE_SIZE, pageOf } from './paging';
import type { ListQuery, Page } from './paging';
import { permissionOf } from './record';
import type { RecordAction, RecordOf, RecordType, Update, Values } from './record';
import { addSchema, idSchema, listQuerySchema, recordSchema, updateSchema } from './record-schemas';

type Call<Input, Output> = Operation<z.ZodMiniType<Input, Input>, z.ZodMiniType<Output>>;

export interface RecordApi<T extends RecordType> {
  type: T;
  selectList: Call<ListQuery, Page<RecordOf<T>>>;
  detail: Call<{ id: string }, RecordOf<T>>;
  add: Call<Partial<Values<T>>, RecordOf<T>>;
  update: Call<Update<T>, RecordOf<T>>;
  delete: Call<{ ids: string[] }, { count: number }>;
  restore: Call<{ ids: string[] }, { count: number }>;
}

/** The standard operations of a record type, at `/api/<area>Manage/<name>/<verb>`. */
export function recordApi<T extends RecordType>(type: T): RecordApi<T> {
  const verb = (
    name: string,
    action: RecordAction,
    summary: string,
  ): Omit<Operation, 'input' | 'output'> => ({
    method: 'POST',
    path: `/api/${type.area}Manage/${type.name}/${name}`,
    summary,
    access: { permission: permissionOf(type, action) },
    resource: type.name,
  });
  const record = recordSchema(type);
  const batch = {
    input: z.strictObject({ ids: z.array(idSchema).check(z.minLength(1), z.maxLength(MAX_PAGE_SIZE)) }),
    output: z.object({ count: z.int() }),
  };
  return {
    type,
    selectList: {
      ...verb('selectList', 'view', 'Search, filter, sort and page'),
      input: listQuerySchema(type),
      output: pageOf(record),
    },
    detail: {
      ...verb('detail', 'view', 'Read one'),
      input: z.strictObject({ id: idSchema }),
      output: record,
    },
    add: { ...verb('add', 'add', 'Add one'), input: addSchema(type), output: record },
    update: {
      ...verb('update', 'update', 'Change the given fields; 409 if the version is stale'),
      input: updateSchema(type),
      output: record,
    },
    delete: { ...verb('delete', 'delete', 'Move to the recycle bin, all or none'), ...batch },
    restore: { ...verb('restore', 'delete', 'Bring back from the recycle bin, all or none'), ...batch },
  };
}
