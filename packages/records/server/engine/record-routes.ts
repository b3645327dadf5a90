import type { Operation, Page } from '@qmc/contract';
import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { actionOf } from '../../contract';
import type { ActionTargets, RecordApi, RecordOf, RecordType } from '../../contract';
import { oneWithActions, withActions } from '../actions/action-checks';
import { runAction } from '../actions/run-action';
import { exportRoute } from '../exports/export-records';
import { attachmentRoutes } from '../files/attachments';
import { importRoutes } from '../imports/import-routes';
import { selectOptions } from '../options/options';
import { readHistory } from '../reading/history';
import { getRecord, listRecords } from '../reading/read-records';
import { reveal } from '../reading/reveal';
import { savedViewRoutes } from '../reading/saved-views';
import { readTimeline, withStandings } from '../reading/timeline';
import { addRecord } from '../writing/add-record';
import { deleteRecords, restoreRecords } from '../writing/recycle-bin';
import { updateRecord, updateRecords } from '../writing/update-records';

function actionRoutes<T extends RecordType>(api: RecordApi<T>): Route[] {
  const type: RecordType = api.type;
  return Object.entries<Operation>(api.actions).map(([verb, operation]) =>
    writeRoute(operation, async (context, request) => {
      const results = await runAction(context, type, verb, request as ActionTargets);
      return actionOf(type, verb).single ? results[0] : { count: results.length };
    }),
  );
}

/** Adds `allowed.actions` to a reply of the type's records, and `standings` to a list, whichever handler has read them. */
function listingActions<T extends RecordType>(api: RecordApi<T>, plain: Route): Route {
  const isPage = plain.operation === api.selectList;
  if (!isPage && plain.operation.output !== api.detail.output) return plain;
  return {
    ...plain,
    async handle(input, call) {
      const reply = await plain.handle(input, call);
      if (!isPage) return oneWithActions(call, api.type, reply as RecordOf<T>);
      const page = reply as Page<RecordOf<T>>;
      const content = await withStandings(call, api.type, page.content);
      return { ...page, content: await withActions(call, api.type, content) };
    },
  };
}

/** The standard routes of a record type. One in `own` takes the place of the standard one for its operation. */
export function recordRoutes<T extends RecordType>(api: RecordApi<T>, own: readonly Route[] = []): Route[] {
  const { type } = api;
  const standard = [
    route(api.selectList, (query, call) => listRecords(call, type, query)),
    route(api.selectDeleted, (query, call) => listRecords(call, type, { ...query, bin: true })),
    route(api.selectOptions, (query, call) => selectOptions(call, type, query)),
    route(api.detail, ({ id }, call) => getRecord(call, type, id)),
    route(api.history, (query, call) => readHistory(call, type, query)),
    ...(api.timeline ? [route(api.timeline, ({ id }, call) => readTimeline(call, type, id))] : []),
    writeRoute(api.add, (context, values) => addRecord(context, type, values)),
    writeRoute(api.update, (context, update) => updateRecord(context, type, update)),
    writeRoute(api.updateMany, (context, batch) => updateRecords(context, type, batch)),
    writeRoute(api.delete, (context, { ids }) => deleteRecords(context, type, ids)),
    writeRoute(api.restore, (context, { ids }) => restoreRecords(context, type, ids)),
    ...actionRoutes(api),
    ...(api.reveal
      ? [writeRoute(api.reveal, (it, which) => reveal(it, type, which), { runsAgain: true })]
      : []),
    exportRoute(type, api.export),
    ...savedViewRoutes(type, api),
    ...attachmentRoutes(type, api),
    ...(api.imports ? importRoutes(type, api.imports) : []),
  ];
  const routes = [
    ...standard.filter(({ operation }) => !own.some((each) => each.operation === operation)),
    ...own,
  ];
  return routes.map((each) => listingActions(api, each));
}
