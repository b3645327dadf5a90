import type { RecordApi, RecordType } from '@qmc/contract';
import { exportRoute } from '../exports/export-records';
import { attachmentRoutes } from '../files/attachments';
import { route } from '../http/route';
import type { Route } from '../http/route';
import { importRoutes } from '../imports/import-routes';
import { selectOptions } from '../options/options';
import { addRecord } from './add-record';
import { runCommand } from './commands';
import { readHistory } from './history';
import { getRecord, listRecords } from './read-records';
import { deleteRecords, restoreRecords } from './recycle-bin';
import { reveal } from './reveal';
import { savedViewRoutes } from './saved-views';
import { updateRecord, updateRecords } from './update-records';

/** The standard routes of a record type. One in `own` takes the place of the standard one for its operation. */
export function recordRoutes<T extends RecordType>(api: RecordApi<T>, own: readonly Route[] = []): Route[] {
  const { type } = api;
  const standard = [
    route(api.selectList, (query, call) => listRecords(call, type, query)),
    route(api.selectDeleted, (query, call) => listRecords(call, type, { ...query, bin: true })),
    route(api.selectOptions, (query, call) => selectOptions(call, type, query)),
    route(api.detail, ({ id }, call) => getRecord(call, type, id)),
    route(api.history, (query, call) => readHistory(call, type, query)),
    route(api.add, (values, call) => call.write((context) => addRecord(context, type, values))),
    route(api.update, (update, call) => call.write((context) => updateRecord(context, type, update))),
    route(api.updateMany, (batch, call) => call.write((context) => updateRecords(context, type, batch))),
    route(api.delete, ({ ids }, call) => call.write((context) => deleteRecords(context, type, ids))),
    route(api.restore, ({ ids }, call) => call.write((context) => restoreRecords(context, type, ids))),
    ...Object.entries(api.commands).map(([verb, command]) =>
      route(command, (batch, call) => call.write((context) => runCommand(context, type, verb, batch))),
    ),
    ...(api.reveal ? [route(api.reveal, (which, call) => call.write((it) => reveal(it, type, which)))] : []),
    exportRoute(type, api.export),
    ...savedViewRoutes(type, api),
    ...attachmentRoutes(type, api),
    ...(api.imports ? importRoutes(type, api.imports) : []),
  ];
  return [...standard.filter(({ operation }) => !own.some((each) => each.operation === operation)), ...own];
}
