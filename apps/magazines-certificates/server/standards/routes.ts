import { noticeDrafterOf } from '@qmc/notices-banners/services';
import { recordRoutes } from '@qmc/records/server';
import { route, TABLE_TYPES, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  draftStandardNotice,
  exportComments,
  groupStandard,
  groupStandardApi,
  selectProgress,
  standardCommentApi,
} from '../../contract';
import { addComment } from './add-comment';
import { announceStandard } from './announcement';
import { sendCommentSheet } from './comment-sheet';
import { progressOf } from './stages';

export const standardRoutes: Route[] = [
  ...recordRoutes(groupStandardApi),
  ...recordRoutes(standardCommentApi, [writeRoute(standardCommentApi.add, addComment)]),

  route(draftStandardNotice, ({ id, besides }, call) =>
    noticeDrafterOf(call)(call, { type: groupStandard, besides }, () => announceStandard(call, id)),
  ),
  route(selectProgress, ({ id }, call) => progressOf(call, id)),
  route(exportComments, ({ id }, call) => sendCommentSheet(call, id), { produces: TABLE_TYPES.xlsx }),
];
