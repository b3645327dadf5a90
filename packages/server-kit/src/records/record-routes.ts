import type { RecordApi, RecordType } from '@qmc/contract';
import { route } from '../http/route';
import type { Route } from '../http/route';
import { getRecord, listRecords } from './read-records';
import { addRecord, deleteRecords, restoreRecords, updateRecord } from './write-records';

type Verb = Exclude<keyof RecordApi<RecordType>, 'type'>;

/** The standard route for each verb. A feature that needs more leaves one out and writes its own. */
export function recordRoutes<T extends RecordType>(api: RecordApi<T>): Record<Verb, Route> {
  const { type } = api;
  return {
    selectList: route(api.selectList, (query, call) => listRecords(call, type, query)),
    detail: route(api.detail, ({ id }, call) => getRecord(call, type, id)),
    add: route(api.add, (values, call) => call.write((context) => addRecord(context, type, values))),
    update: route(api.update, (update, call) => call.write((context) => updateRecord(context, type, update))),
    delete: route(api.delete, ({ ids }, call) => call.write((context) => deleteRecords(context, type, ids))),
    restore: route(api.restore, ({ ids }, call) =>
      call.write((context) => restoreRecords(context, type, ids)),
    ),
  };
}
