import {
  cleanFileName,
  forgetUpload,
  Refusal,
  removeFile,
  route,
  storeStream,
  streamedBody,
} from '@qmc/server-kit';
import type { Context, FileKind, Handle, Route, Upload, WriteContext } from '@qmc/server-kit';
import { DRAWN_PICTURE, MAIN_FILE, nameOf } from '../../contract';
import type { MainFileApi, RecordApi, RecordType, ShownFile } from '../../contract';
import { filesOf, readableFile } from '../files/attachments';
import { getRecord, getRecords } from '../reading/read-records';
import { loadVeto, lockGuard } from '../storage/guards';
import { findStored } from '../storage/stored-records';
import { changeRecord } from '../writing/update-records';
import { recordRoutes } from './record-routes';

export type KindOf = (fileName: string, start: Buffer) => FileKind;

async function nameFile(
  context: WriteContext,
  type: RecordType,
  upload: Upload,
  action: 'attach' | 'detach',
): Promise<void> {
  // Every write of these types takes this lock, so the version stays as it is read.
  await lockGuard(context, type);
  const { id, version } = await getRecord(context, type, upload.recordId);
  const update = { id, version, fileName: action === 'attach' ? upload.fileName : null };
  await changeRecord(context, type, update as never, upload.fileName, { action });
}

/** Forgets the main file, unless it is `kept`, and the pictures that were drawn from it. */
async function forgetMainFile(
  context: WriteContext,
  type: RecordType,
  recordId: string,
  kept?: Upload,
): Promise<Upload[]> {
  const gone = (await filesOf(context, type, recordId)).filter(({ picture, name, fileName }) =>
    picture === MAIN_FILE ? name !== kept?.name : picture !== null && fileName === DRAWN_PICTURE,
  );
  for (const each of gone) await forgetUpload(context, each);
  return gone;
}

/** The old file is served until the new one is whole, and stays if it never is. */
export async function setMainFile(
  handle: Handle,
  type: RecordType,
  { recordId, fileName }: { recordId: string; fileName: string },
  chunks: AsyncGenerator<Buffer>,
  kindOf: KindOf,
): Promise<ShownFile> {
  const record = await getRecord(handle, type, recordId);
  if (!record.allowed.update) {
    const before = await findStored(handle, type, { id: recordId });
    const vetoed = before?.mayUpdate
      ? (await loadVeto(handle, type))?.({ before, after: before })
      : undefined;
    throw vetoed ?? new Refusal(403, `${nameOf(type, record)}不在您可修改的数据范围内`);
  }
  const owner = { resource: type.name, recordId, picture: MAIN_FILE, fileName };
  const { stored, replaced } = await storeStream(
    handle,
    chunks,
    (start) => kindOf(fileName, start),
    owner,
    async (context, upload) => {
      await nameFile(context, type, upload, 'attach');
      return { stored: upload, replaced: await forgetMainFile(context, type, recordId, upload) };
    },
  );
  for (const other of replaced) await removeFile(handle, other);
  return { id: stored.name, recordId, picture: MAIN_FILE, bytes: stored.bytes };
}

async function shownFiles(context: Context, type: RecordType, recordIds: string[]): Promise<ShownFile[]> {
  const readable = (await getRecords(context, type, recordIds)).map(({ id }) => id);
  return context.db
    .selectFrom('upload')
    .select(['name as id', 'recordId', 'picture', 'bytes'])
    .where('resource', '=', type.name)
    .where('recordId', 'in', ['', ...readable])
    .where('picture', 'is not', null)
    .$narrowType<{ picture: string }>()
    .execute();
}

/** One of the pictures, or the main file, of each of these records that has it, by the record's id. */
export async function filesIn(
  { db }: Context,
  resource: string,
  records: readonly { id: string }[],
  picture = MAIN_FILE,
): Promise<Map<string, Upload>> {
  const files = await db
    .selectFrom('upload')
    .selectAll()
    .where('resource', '=', resource)
    .where('recordId', 'in', ['', ...records.map(({ id }) => id)])
    .where('picture', '=', picture)
    .execute();
  return new Map(files.map((file) => [file.recordId, file]));
}

/**
 * The standard routes of a type that has a main file, and those for that file. The type needs a guard, for its lock.
 * `bodyOf` may refuse a file by more than its first bytes.
 */
export function routesWithMainFile<T extends RecordType>(
  api: RecordApi<T> & MainFileApi,
  kindOf: KindOf,
  bodyOf = streamedBody,
  own: readonly Route[] = [],
): Route[] {
  const { type, maxBytes } = api;
  const detachOrElse = (standard: Route): Route =>
    route(api.detach, async (input, call) => {
      const upload = await readableFile(call, type, input.fileId);
      if (upload.picture !== MAIN_FILE) return standard.handle(input, call) as Promise<null>;
      const gone = await call.write(async (context) => {
        await nameFile(context, type, upload, 'detach');
        // It may have been replaced since it was looked up.
        await readableFile({ ...call, ...context }, type, input.fileId);
        return forgetMainFile(context, type, upload.recordId);
      });
      for (const each of gone) await removeFile(call, each);
      return null;
    });
  return [
    ...recordRoutes(api, own).map((each) => (each.operation === api.detach ? detachOrElse(each) : each)),
    route(
      api.upload,
      ({ recordId, fileName }, call) =>
        setMainFile(call, type, { recordId, fileName: cleanFileName(fileName) }, bodyOf(call), kindOf),
      { body: { maxBytes, streamed: true } },
    ),
    route(api.selectShownFiles, ({ recordIds }, call) => shownFiles(call, type, recordIds)),
  ];
}
