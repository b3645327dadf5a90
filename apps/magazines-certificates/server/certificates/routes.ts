import { listRecords, recordRoutes, route, selectOptions } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  certificateApi,
  eligibleChoices,
  issueCertificate,
  recordAudit,
  reissueCertificate,
  renewCertificate,
  selectTimeline,
  statusSteps,
  surveillance,
  surveillanceApi,
  withdrawAudit,
} from '../../contract';
import type { StatusVerb } from '../../contract';
import { eligibleAssessors } from './assessors';
import { audit, withdrawLastAudit } from './audits';
import { issue, reissue, renew } from './issue';
import { activeSchemes } from './schemes';
import { changeStatus } from './status';
import { timelineOf } from './timeline';

export const certificateRoutes: Route[] = [
  ...recordRoutes(certificateApi, [
    route(issueCertificate, (input, call) => call.write((context) => issue(context, input))),
  ]),
  route(renewCertificate, (input, call) => call.write((context) => renew(context, input))),
  route(reissueCertificate, (input, call) => call.write((context) => reissue(context, input))),
  ...(Object.keys(statusSteps) as StatusVerb[]).map((verb) =>
    route(statusSteps[verb], (input, call) => call.write((context) => changeStatus(context, verb, input))),
  ),
  route(recordAudit, (input, call) => call.write((context) => audit(context, input))),
  route(withdrawAudit, (input, call) => call.write((context) => withdrawLastAudit(context, input))),
  route(selectTimeline, ({ id }, call) => timelineOf(call, id)),
  route(eligibleChoices.schemeId, ({ keyword }, call) => activeSchemes(call, keyword)),
  route(eligibleChoices.agencyId, ({ keyword }, call) => eligibleAssessors(call, 'agencyId', keyword)),
  route(eligibleChoices.evaluatorId, ({ keyword }, call) => eligibleAssessors(call, 'evaluatorId', keyword)),
  route(surveillanceApi.selectList, (query, call) => listRecords(call, surveillance, query)),
  route(surveillanceApi.selectOptions, (query, call) => selectOptions(call, surveillance, query)),
];
