import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { entryApi, exportOriginals, MAX_INVOICE_FILE_BYTES } from '../../contract';
import { discardOriginals } from '../originals/discard';
import { zipOriginals } from '../originals/export-zip';
import { receiveFile, receiveScan } from '../originals/intake';
import { readLines, sendOriginal } from '../originals/send';
import { addOriginals, readEntries } from './entries';

export const originalRoutes: Route[] = [
  route(entryApi.read, ({ file }, call) => receiveFile(call, file), {
    body: { maxBytes: MAX_INVOICE_FILE_BYTES, multipart: true },
  }),
  writeRoute(entryApi.scan, (context, { text }) => receiveScan(context, text)),
  route(entryApi.selectEntries, (_input, call) => readEntries(call)),
  route(entryApi.discard, ({ originalIds }, call) => discardOriginals(call, originalIds)),
  writeRoute(entryApi.addOriginals, addOriginals),
  route(entryApi.selectLines, ({ originalId }, call) => readLines(call, originalId)),
  route(entryApi.original, ({ originalId }, call) => sendOriginal(call, originalId), {
    produces: 'application/octet-stream',
    cookieAlone: true,
  }),
  route(exportOriginals, (search, call) => zipOriginals(call, search), { produces: 'application/zip' }),
];
