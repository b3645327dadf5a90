import { noticeDrafterOf } from '@qmc/notices-banners/services';
import { getRecord, recordRoutes } from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  addEntry,
  approvalBatch,
  batchApi,
  draftBatchNotice,
  entryApi,
  objectionApi,
  previewIssue,
} from '../../contract';
import { announceBatch } from './announcement';
import { enter } from './entries';
import { addObjection } from './objections';
import { planIssue, presentPlan } from './plan-issue';

export const approvalRoutes: Route[] = [
  ...recordRoutes(batchApi),

  route(previewIssue, async ({ id }, call) =>
    presentPlan(await planIssue(call, await getRecord(call, approvalBatch, id))),
  ),

  route(draftBatchNotice, ({ id, besides }, call) =>
    noticeDrafterOf(call)(call, { type: approvalBatch, besides }, () => announceBatch(call, id)),
  ),
  ...recordRoutes(entryApi, [writeRoute(addEntry, enter)]),

  ...recordRoutes(objectionApi, [writeRoute(objectionApi.add, addObjection)]),
];
