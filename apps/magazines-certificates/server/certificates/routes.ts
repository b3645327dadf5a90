import {
  importRoutes,
  listRecords,
  recordRoutes,
  selectOptions,
  updateRecord,
  updateRecords,
} from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  certificateApi,
  eligibleChoices,
  issueCertificate,
  reconcileCertificates,
  scheme,
  schemeApi,
  selectCertificateHold,
  selectTimeline,
  surveillance,
  surveillanceApi,
} from '../../contract';
import { readHold, reconcile } from './after-restore';
import { eligibleAssessors } from './assessors';
import { replanImported } from './audit-plan';
import { issue } from './issue';
import { activeSchemes } from './schemes';
import { timelineOf } from './timeline';

/** Imported certificates follow their scheme's surveillance months, so an edit of a scheme plans them again. */
const replanningRoute: typeof writeRoute = (operation, edit) =>
  writeRoute(operation, async (context, input) => {
    const output = await edit(context, input);
    await replanImported(context);
    return output;
  });

export const schemeRoutes = recordRoutes(schemeApi, [
  replanningRoute(schemeApi.update, (context, update) => updateRecord(context, scheme, update)),
  replanningRoute(schemeApi.updateMany, (context, batch) => updateRecords(context, scheme, batch)),
]);

export const certificateRoutes: Route[] = [
  ...recordRoutes(certificateApi, [writeRoute(issueCertificate, issue)]),

  route(selectCertificateHold, (_input, call) => readHold(call)),
  writeRoute(reconcileCertificates, reconcile),
  route(selectTimeline, ({ id }, call) => timelineOf(call, id)),
  route(eligibleChoices.schemeId, ({ keyword }, call) => activeSchemes(call, keyword)),
  route(eligibleChoices.agencyId, ({ keyword }, call) => eligibleAssessors(call, 'agencyId', keyword)),
  route(eligibleChoices.evaluatorId, ({ keyword }, call) => eligibleAssessors(call, 'evaluatorId', keyword)),
  ...importRoutes(surveillance, surveillanceApi.imports),
  route(surveillanceApi.selectList, (query, call) => listRecords(call, surveillance, query)),
  route(surveillanceApi.selectOptions, (query, call) => selectOptions(call, surveillance, query)),
];
