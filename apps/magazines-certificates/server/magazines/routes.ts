import { getRecord, listRecords, recordsFor, route, routesWithMainFile, takeStep } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  createYear,
  magazine,
  magazineApi,
  magazineSteps,
  PUBLISH_MAGAZINES,
  saveContents,
  selectContents,
} from '../../contract';
import { contentsOf, replaceContents } from './contents';
import { addYear, previewYear } from './create-year';
import { pdfKind, wholePdf } from './pdf';
import { LATEST_FIRST } from './tables';

export const magazineRoutes: Route[] = [
  ...routesWithMainFile(magazineApi, pdfKind, wholePdf).filter(
    ({ operation }) => operation !== magazineApi.selectList,
  ),
  route(magazineApi.selectList, (query, call) =>
    listRecords(call, magazine, query.sort?.length ? query : { ...query, sort: [...LATEST_FIRST] }),
  ),
  route(createYear, (request, call) =>
    request.preview ? previewYear(call, request) : call.write((context) => addYear(context, request)),
  ),
  route(selectContents, async ({ id }, call) => contentsOf(call, (await getRecord(call, magazine, id)).id)),
  route(saveContents, (input, call) => call.write((context) => replaceContents(context, input))),
  ...(['publish', 'withdraw'] as const).map((verb) =>
    route(magazineSteps[verb], (input, call) =>
      call.write(async (context) => {
        const issues = await recordsFor(context, magazine, verb, input.records, PUBLISH_MAGAZINES);
        const note = 'reason' in input ? (input.reason as string | null) : null;
        for (const issue of issues) await takeStep(context, magazine, verb, issue, { note });
        return { count: issues.length };
      }),
    ),
  ),
];
