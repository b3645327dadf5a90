import { createHash } from 'node:crypto';
import type { Context, WriteContext } from '../context';
import type { Tables } from '../database/tables';
import type { Call } from '../http/route';
import { newId } from '../ids';
import { Refusal } from '../refusal';
import type { Handle } from '../store/store';
import { timestamp } from '../time';
import { pictureKindOf } from './media-types';

export type Upload = Tables['upload'];

/** The record that a file belongs to, and whose rights decide who may fetch it. */
export type FileOwner = Pick<Upload, 'resource' | 'recordId'>;

function keyOf({ name }: Upload): string {
  return `uploads/${name}`;
}

/**
 * Checks a picture by its content and stores it under a generated name. `attach` runs in the transaction
 * that records it, and if that fails, no file is left.
 */
export async function storePicture<Result>(
  handle: Handle,
  content: Buffer,
  owner: FileOwner,
  attach: (context: WriteContext, upload: Upload) => Promise<Result>,
): Promise<Result> {
  const kind = pictureKindOf(content);
  if (!kind) throw new Refusal(422, '这个文件不是 PNG、JPEG、GIF 或 WebP 图片');
  const upload: Upload = {
    ...owner,
    name: `${newId()}.${kind.extension}`,
    mediaType: kind.mediaType,
    bytes: content.length,
    sha256: createHash('sha256').update(content).digest('hex'),
    createdBy: handle.actor.id,
    createdAt: timestamp(),
  };
  // The file first, so that no row ever names one that is not there.
  await handle.files.write(keyOf(upload), content);
  try {
    return await handle.write(async (context) => {
      await context.db.insertInto('upload').values(upload).execute();
      return attach(context, upload);
    });
  } catch (error) {
    await handle.files.remove(keyOf(upload));
    throw error;
  }
}

export function findUpload({ db }: Context, resource: string, name: string): Promise<Upload | undefined> {
  return db
    .selectFrom('upload')
    .selectAll()
    .where('resource', '=', resource)
    .where('name', '=', name)
    .executeTakeFirst();
}

export async function removeUpload(handle: Handle, upload: Upload): Promise<void> {
  await handle.write(({ db }) => db.deleteFrom('upload').where('name', '=', upload.name).execute());
  await handle.files.remove(keyOf(upload));
}

/** The body of a route that `produces` a file. The route has checked the caller's right to its owner. */
export async function sendUpload({ files, reply }: Call, upload: Upload | undefined): Promise<Buffer> {
  const content = upload && (await files.read(keyOf(upload)));
  if (!upload || !content) throw new Refusal(404, '文件不存在');
  // A name is never used again, so the user's own browser may keep the file.
  void reply.type(upload.mediaType).header('cache-control', 'private, max-age=86400, immutable');
  return content;
}
