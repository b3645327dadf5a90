import { getRecord, recordRoutes } from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { addEntry, approvalBatch, batchApi, entryApi, objectionApi, previewIssue } from '../../contract';
import { enter } from './entries';
import { addObjection } from './objections';
import { planIssue, presentPlan } from './plan-issue';

export const approvalRoutes: Route[] = [
  ...recordRoutes(batchApi),

  route(previewIssue, async ({ id }, call) =>
    presentPlan(await planIssue(call, await getRecord(call, approvalBatch, id))),
  ),

  ...recordRoutes(entryApi, [writeRoute(addEntry, enter)]),

  ...recordRoutes(objectionApi, [writeRoute(objectionApi.add, addObjection)]),
];
