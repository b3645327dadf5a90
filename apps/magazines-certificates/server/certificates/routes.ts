import {
  importRoutes,
  listRecords,
  recordRoutes,
  selectOptions,
  updateRecord,
  updateRecords,
} from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { Call, Route, WriteContext } from '@qmc/server-kit';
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

function replanning<Result>(call: Call, edit: (context: WriteContext) => Promise<Result>): Promise<Result> {
  return call.write(async (context) => {
    const result = await edit(context);
    await replanImported(context);
    return result;
  });
}

export const schemeRoutes = recordRoutes(schemeApi, [
  route(schemeApi.update, (update, call) =>
    replanning(call, (context) => updateRecord(context, scheme, update)),
  ),
  route(schemeApi.updateMany, (batch, call) =>
    replanning(call, (context) => updateRecords(context, scheme, batch)),
  ),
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
