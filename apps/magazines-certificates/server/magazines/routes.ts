import { getRecord, listRecords, routesWithMainFile } from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { createYear, magazine, magazineApi, saveContents, selectContents } from '../../contract';
import { contentsOf, replaceContents } from './contents';
import { addYear, previewYear } from './create-year';
import { pdfKind, wholePdf } from './pdf';
import { LATEST_FIRST } from './tables';

export const magazineRoutes: Route[] = [
  ...routesWithMainFile(magazineApi, pdfKind, wholePdf, [
    route(magazineApi.selectList, (query, call) =>
      listRecords(call, magazine, query.sort?.length ? query : { ...query, sort: [...LATEST_FIRST] }),
    ),
  ]),
  route(createYear, (request, call) =>
    request.preview ? previewYear(call, request) : call.write((context) => addYear(context, request)),
  ),
  route(selectContents, async ({ id }, call) => contentsOf(call, (await getRecord(call, magazine, id)).id)),
  writeRoute(saveContents, replaceContents),
];
