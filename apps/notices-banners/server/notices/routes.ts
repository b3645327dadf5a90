import { HTML } from '@qmc/outlet';
import { MAX_ATTACHMENT_BYTES } from '@qmc/records/contract';
import {
  addRecord,
  getRecord,
  recordRoutes,
  restoreRecords,
  updateRecord,
  updateRecords,
} from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  deliveryApi,
  editionApi,
  moveNoticeFile,
  notice,
  NOTICE_FILES,
  noticeApi as api,
} from '../../contract';
import { dropLostDeliveries } from './deliver';
import { selectDeliveries, selectTargets } from './delivery-list';
import { afterUpdate, draftOf, saveDraft } from './drafts';
import { moveFile, workingFiles } from './file-order';
import { addFile, deleteFile, reattach, removedFiles } from './files';
import { preview } from './preview';
import { selectEditions, sendPastFile } from './read-editions';

const FILE = { body: { maxBytes: MAX_ATTACHMENT_BYTES, multipart: true } };

export const noticeRoutes: Route[] = recordRoutes(api, [
  writeRoute(api.add, (context, values) =>
    addRecord(context, notice, { ...values, authorId: context.actor.id }),
  ),
  writeRoute(api.update, async (context, update) => {
    await updateRecord(context, notice, update);
    return afterUpdate(context, update.id, update.version);
  }),
  writeRoute(api.updateMany, async (context, batch) => {
    const result = await updateRecords(context, notice, batch);
    for (const { id, version } of batch.records) await afterUpdate(context, id, version);
    return result;
  }),
  writeRoute(api.restore, async (context, { ids }) => {
    const result = await restoreRecords(context, notice, ids);
    await dropLostDeliveries(context, ids);
    return result;
  }),
  route(api.draft, async ({ id }, call) => {
    // The revision first: if the fields are newer than it, a save is refused, and nothing is lost.
    const draft = await draftOf(call, id);
    return { notice: await getRecord(call, notice, id), ...draft };
  }),
  writeRoute(api.save, saveDraft),
  route(api.attach, (input, call) => addFile(call, input), FILE),
  route(
    api.addPicture,
    async (input, call) => ({ src: NOTICE_FILES + (await addFile(call, { ...input, picture: 'body' })).id }),
    FILE,
  ),
  route(api.selectFiles, async ({ id, removed }, call) =>
    removed ? removedFiles(call, id) : workingFiles(call, (await getRecord(call, notice, id)).id),
  ),
  writeRoute(api.reattach, reattach),
  route(moveNoticeFile, moveFile),
  route(api.detach, deleteFile),
  route(api.deleteFile, deleteFile),
  route(api.preview, preview, { produces: HTML, cookieAlone: true }),

  route(editionApi.selectList, ({ id }, call) => selectEditions(call, id)),
  route(editionApi.file, ({ fileId }, call) => sendPastFile(call, fileId), {
    produces: 'application/octet-stream',
    cookieAlone: true,
  }),
  route(deliveryApi.targets, (_input, call) => selectTargets(call)),
  route(deliveryApi.selectList, selectDeliveries),
]);
