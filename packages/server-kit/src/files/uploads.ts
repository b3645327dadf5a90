import { createHash } from 'node:crypto';
import type { Attachment } from '@qmc/contract';
import { newId, timestamp } from '@qmc/database';
import type { Tables } from '@qmc/database';
import type { Context, Handle, WriteContext } from '../core/context';
import { Refusal } from '../core/refusal';
import type { Call } from '../http/route';
import { filesAreHeld } from './file-holds';
import { abandonFile, adoptFile, holdFile } from './loose-files';
import { pictureKindOf, TELLING_BYTES } from './media-types';
import type { FileKind } from './media-types';

export type Upload = Tables['upload'];

/** The record that a file belongs to, and whose rights decide who may fetch it. */
export type FileOwner = Pick<Upload, 'resource' | 'recordId'> & { picture?: string; fileName?: string };

export function keyOf({ name }: Pick<Upload, 'name'>): string {
  return `uploads/${name}`;
}

export function pictureKind(content: Buffer): FileKind {
  const kind = pictureKindOf(content);
  if (!kind) throw new Refusal(422, '这个文件不是 PNG、JPEG、GIF 或 WebP 图片');
  return kind;
}

type Attach<Result> = (context: WriteContext, upload: Upload) => Promise<Result>;

/**
 * Stores a file under a generated name. `attach` runs in the transaction that records it, and if that
 * fails, no file is left.
 */
export function storeFile<Result>(
  handle: Handle,
  content: Buffer | AsyncIterable<Buffer>,
  { mediaType, extension }: FileKind,
  owner: FileOwner,
  attach: Attach<Result>,
): Promise<Result> {
  const name = `${newId()}.${extension}`;
  const key = keyOf({ name });
  const hash = createHash('sha256');
  let bytes = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of Symbol.asyncIterator in content ? content : [content]) {
      hash.update(chunk);
      bytes += chunk.length;
      yield chunk;
    }
  }
  return holdFile(handle, key, async () => {
    // The file first, so that no row ever names one that is not there.
    await handle.files.writeStream(key, measured());
    const upload: Upload = {
      ...owner,
      picture: owner.picture ?? null,
      fileName: owner.fileName ?? '',
      name,
      mediaType,
      bytes,
      sha256: hash.digest('hex'),
      createdBy: handle.actor.id,
      createdAt: timestamp(),
      removedAt: null,
    };
    return handle.write(async (context) => {
      await adoptFile(context, key);
      await context.db.insertInto('upload').values(upload).execute();
      return attach(context, upload);
    });
  });
}

/** As `storeFile`, without holding the file in memory. `kindOf` sees its first bytes, and may refuse it. */
export async function storeStream<Result>(
  handle: Handle,
  chunks: AsyncGenerator<Buffer>,
  kindOf: (start: Buffer) => FileKind,
  owner: FileOwner,
  attach: Attach<Result>,
): Promise<Result> {
  try {
    let start = Buffer.alloc(0);
    while (start.length < TELLING_BYTES) {
      const next = await chunks.next();
      if (next.done) break;
      start = Buffer.concat([start, next.value]);
    }
    async function* whole(): AsyncGenerator<Buffer> {
      yield start;
      yield* chunks;
    }
    return await storeFile(handle, whole(), kindOf(start), owner, attach);
  } finally {
    await chunks.return(undefined);
  }
}

/** Checks a picture by its content, and stores it as `storeFile` does. */
export function storePicture<Result>(
  handle: Handle,
  content: Buffer,
  owner: FileOwner,
  attach: Attach<Result>,
): Promise<Result> {
  return storeFile(handle, content, pictureKind(content), owner, attach);
}

export function uploadsOf(
  { db }: Context,
  resource: string,
  recordId: string,
): Promise<(Upload & Attachment)[]> {
  return db
    .selectFrom('upload')
    .leftJoin('account', 'account.id', 'upload.createdBy')
    .leftJoin('uploadFolder', 'uploadFolder.name', 'upload.name')
    .selectAll('upload')
    .select(['upload.name as id', 'account.name as createdByName', 'folder'])
    .where('resource', '=', resource)
    .where('recordId', '=', recordId)
    .orderBy('upload.createdAt')
    .execute();
}

export function findUpload({ db }: Context, resource: string, name: string): Promise<Upload | undefined> {
  return db
    .selectFrom('upload')
    .selectAll()
    .where('resource', '=', resource)
    .where('name', '=', name)
    .executeTakeFirst();
}

export async function forgetUpload(context: WriteContext, upload: Upload): Promise<void> {
  for (const table of ['upload', 'uploadFolder'] as const)
    await context.db.deleteFrom(table).where('name', '=', upload.name).execute();
  await abandonFile(context, keyOf(upload));
}

/** Only once `forgetUpload` has committed. Without this, the file goes a few seconds later. */
export async function removeFile(handle: Handle, upload: Upload): Promise<void> {
  if (!(await filesAreHeld(handle))) await handle.files.remove(keyOf(upload));
}

export async function removeUpload(handle: Handle, upload: Upload): Promise<void> {
  await handle.write((context) => forgetUpload(context, upload));
  await removeFile(handle, upload);
}

export function readUpload({ files }: Handle, upload: Upload): Promise<Buffer | undefined> {
  return files.read(keyOf(upload));
}

/** The body of a route that `produces` a file. The route has checked the caller's right to its owner. */
export async function sendUpload(call: Call, upload: Upload | undefined): Promise<Buffer> {
  const content = upload && (await readUpload(call, upload));
  if (!upload || !content) throw new Refusal(404, '文件不存在');
  // A name is never used again, so the user's own browser may keep the file.
  void call.reply.type(upload.mediaType).header('cache-control', 'private, max-age=86400, immutable');
  return content;
}
