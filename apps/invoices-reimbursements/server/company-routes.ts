import { addRecord, otherListsRoute, recordRoutes, updateRecord, updateRecords } from '@qmc/records/server';
import type { Route, WriteContext } from '@qmc/server-kit';
import { company, companyApi } from '../contract';
import { optionsRoute } from './department/options';
import { announcedRoute } from './finance-rules';
import { reroute } from './reimbursement/reroute';

/** Forms follow at once. After an import, they follow within the hour. */
async function rerouted<Reply>(context: WriteContext, change: Promise<Reply>): Promise<Reply> {
  const reply = await change;
  await reroute(context);
  return reply;
}

export const companyRoutes: Route[] = [
  otherListsRoute(companyApi),
  ...recordRoutes(companyApi, [
    optionsRoute(companyApi),
    announcedRoute(companyApi.add, (context, values) =>
      rerouted(context, addRecord(context, company, values)),
    ),
    announcedRoute(companyApi.update, (context, update) =>
      rerouted(context, updateRecord(context, company, update)),
    ),
    announcedRoute(companyApi.updateMany, (context, batch) =>
      rerouted(context, updateRecords(context, company, batch)),
    ),
  ]),
];
