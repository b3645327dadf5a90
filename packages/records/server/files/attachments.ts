import type { Attachment, InputOf } from '@qmc/contract';
import {
  ATTACHMENT_KINDS,
  attachmentKindOf,
  findUpload,
  forgetUpload,
  offerAs,
  pictureKind,
  Refusal,
  removeFile,
  route,
  storeFile,
  streamUpload,
  uploadsOf,
  writeRoute,
} from '@qmc/server-kit';
import type { Call, Context, FileKind, Route, Upload, WriteContext } from '@qmc/server-kit';
import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS } from '../../contract';
import type { DetailApi, RecordType } from '../../contract';
import { getRecord } from '../reading/read-records';
import { claimCurrent, saveWrite } from '../writing/change';
import { bringBack, findRemoved, removedAttachments, setAside } from './removed-attachments';

type Listed = Upload & Attachment;

export function filesOf(context: Context, type: RecordType, recordId: string): Promise<Listed[]> {
  return uploadsOf(context, type.name, recordId);
}

function refuseTooMany(files: readonly Upload[]): void {
  if (files.length > MAX_ATTACHMENTS)
    throw new Refusal(409, `一条记录最多有 ${MAX_ATTACHMENTS} 个附件，请先删除不用的`);
}

export function attachmentKind(fileName: string, content: Buffer): FileKind {
  if (content.length === 0) throw new Refusal(422, `“${fileName}”是空文件`);
  const kind = attachmentKindOf(fileName, content);
  if (kind === 'unknown') throw new Refusal(422, `不能上传“${fileName}”：附件须是${ATTACHMENT_KINDS}`);
  if (kind === 'false')
    throw new Refusal(422, `“${fileName}”的内容与扩展名不符，请用原来的程序打开并另存后再上传`);
  return kind;
}

async function attach(
  call: Call,
  type: RecordType,
  { id, picture, folder, file }: InputOf<DetailApi<RecordType>['attach']>,
): Promise<Attachment> {
  await getRecord(call, type, id);
  const content = Buffer.from(file.content);
  const kind = picture ? pictureKind(content) : attachmentKind(file.name, content);
  const owner = { resource: type.name, recordId: id, picture, fileName: file.name };
  const record = async (context: WriteContext, upload: Upload): Promise<Listed[]> => {
    await saveWrite(context, type, await claimCurrent(context, type, { id }), {
      action: 'attach',
      note: file.name,
    });
    if (folder) await context.db.insertInto('uploadFolder').values({ name: upload.name, folder }).execute();
    const files = await filesOf(context, type, id);
    if (!picture) refuseTooMany(files);
    const replaced = files.filter((other) => other.picture === picture && other.name !== upload.name);
    for (const other of replaced) await forgetUpload(context, other);
    return [...files.filter(({ name }) => name === upload.name), ...replaced];
  };
  const [stored, ...replaced] = await storeFile(call, content, kind, owner, record);
  for (const other of replaced) await removeFile(call, other);
  return stored as Listed;
}

/** A file is reached only through its record, so that record's permission and scope decide. */
export async function readableFile(call: Call, type: RecordType, fileId: string): Promise<Upload> {
  const upload = await findUpload(call, type.name, fileId);
  const missing = new Refusal(404, '文件不存在');
  if (!upload) throw missing;
  await getRecord(call, type, upload.recordId).catch((error: unknown) => {
    throw error instanceof Refusal ? missing : error;
  });
  return upload;
}

export function attachmentRoutes<T extends RecordType>(type: T, api: DetailApi<T>): Route[] {
  return [
    route(api.selectFiles, async ({ id, removed }, call) =>
      removed
        ? removedAttachments(call, type, id)
        : filesOf(call, type, (await getRecord(call, type, id)).id),
    ),
    route(api.attach, (input, call) => attach(call, type, input), {
      body: { maxBytes: MAX_ATTACHMENT_BYTES, multipart: true },
    }),
    route(api.detach, async ({ fileId }, call) => {
      const upload = await readableFile(call, type, fileId);
      await call.write(async (context) => {
        const record = await claimCurrent(context, type, { id: upload.recordId });
        await saveWrite(context, type, record, { action: 'detach', note: upload.fileName });
        await (upload.picture === null ? setAside : forgetUpload)(context, upload);
      });
      if (upload.picture !== null) await removeFile(call, upload);
    }),
    writeRoute(api.reattach, async (context, { fileId }) => {
      const { recordId: id, fileName } = await findRemoved(context, type, fileId);
      await saveWrite(context, type, await claimCurrent(context, type, { id }), {
        action: 'attach',
        note: `恢复 ${fileName}`,
      });
      await bringBack(context, type, fileId);
      refuseTooMany(await filesOf(context, type, id));
    }),
    route(
      api.file,
      async ({ fileId }, call) => {
        const upload = await readableFile(call, type, fileId);
        const content = await streamUpload(call, upload);
        const isShown = /^(image|video)\//.test(upload.mediaType);
        offerAs(call.reply, upload.fileName, isShown ? 'inline' : 'attachment');
        // The right to it may end before a cached copy would.
        void call.reply.header('cache-control', 'no-store');
        return content;
      },
      { produces: 'application/octet-stream', cookieAlone: true },
    ),
  ];
}
