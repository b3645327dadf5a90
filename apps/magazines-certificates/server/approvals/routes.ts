import { getRecord, recordRoutes, route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  addEntry,
  approvalBatch,
  batchApi,
  batchSteps,
  entryApi,
  entrySteps,
  issueBatch,
  objectionApi,
  objectionSteps,
  previewIssue,
} from '../../contract';
import type { EntryVerb, ObjectionVerb } from '../../contract';
import { correctEntries, enter } from './entries';
import { issueAll } from './issue-batch';
import { addObjection, settle } from './objections';
import { planIssue, presentPlan } from './plan-issue';
import { finish, publicize, withdraw } from './publicity';

export const approvalRoutes: Route[] = [
  ...recordRoutes(batchApi),
  route(batchSteps.publicize, (input, call) => call.write((context) => publicize(context, input))),
  route(batchSteps.withdraw, (input, call) => call.write((context) => withdraw(context, input))),
  route(batchSteps.finish, (input, call) => call.write((context) => finish(context, input))),
  route(previewIssue, async ({ id }, call) =>
    presentPlan(await planIssue(call, await getRecord(call, approvalBatch, id))),
  ),
  route(issueBatch, (input, call) => call.write((context) => issueAll(context, input))),

  ...recordRoutes(entryApi, [
    route(addEntry, (input, call) => call.write((context) => enter(context, input))),
  ]),
  ...(Object.keys(entrySteps) as EntryVerb[]).map((verb) =>
    route(entrySteps[verb], (input, call) => call.write((context) => correctEntries(context, verb, input))),
  ),

  ...recordRoutes(objectionApi, [
    route(objectionApi.add, (input, call) => call.write((context) => addObjection(context, input))),
  ]),
  ...(Object.keys(objectionSteps) as ObjectionVerb[]).map((verb) =>
    route(objectionSteps[verb], (input, call) => call.write((context) => settle(context, verb, input))),
  ),
];
