import type { VersionedId } from '@qmc/contract';
import { recordRoutes, recordsFor, route, TABLE_TYPES } from '@qmc/server-kit';
import type { Call, Route, WriteContext } from '@qmc/server-kit';
import {
  ADVANCE_STANDARDS,
  exportComments,
  groupStandard,
  groupStandardApi,
  publicitySteps,
  selectProgress,
  stageSteps,
  standardCommentApi,
} from '../../contract';
import type { GroupStandard, StageVerb } from '../../contract';
import { addComment } from './add-comment';
import { sendCommentSheet } from './comment-sheet';
import { publicise, withdrawPublicity } from './publicity';
import { advance, progressOf } from './stages';

function withEach(
  call: Call,
  verb: keyof typeof groupStandard.steps,
  { records }: { records: VersionedId[] },
  work: (context: WriteContext, project: GroupStandard) => Promise<unknown>,
): Promise<{ count: number }> {
  return call.write(async (context) => {
    const projects = await recordsFor(context, groupStandard, verb, records, ADVANCE_STANDARDS);
    for (const project of projects) await work(context, project);
    return { count: projects.length };
  });
}

export const standardRoutes: Route[] = [
  ...recordRoutes(groupStandardApi),
  ...recordRoutes(standardCommentApi, [
    route(standardCommentApi.add, (values, call) => call.write((context) => addComment(context, values))),
  ]),
  ...(Object.keys(stageSteps) as StageVerb[]).map((verb) =>
    route(stageSteps[verb], (input, call) =>
      withEach(call, verb, input, (context, project) => advance(context, verb, project, input)),
    ),
  ),
  route(publicitySteps.publicise, (input, call) =>
    withEach(call, 'publicise', input, (context, project) => publicise(context, project, input)),
  ),
  route(publicitySteps.withdrawPublicity, (input, call) =>
    withEach(call, 'withdrawPublicity', input, (context, project) =>
      withdrawPublicity(context, project, input.reason),
    ),
  ),
  route(selectProgress, ({ id }, call) => progressOf(call, id)),
  route(exportComments, ({ id }, call) => sendCommentSheet(call, id), { produces: TABLE_TYPES.xlsx }),
];
