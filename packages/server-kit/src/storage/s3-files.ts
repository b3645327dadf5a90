import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  paginateListObjectsV2,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { checkedKey } from './files';
import type { ByteRange, FileStore, StoredFile } from './files';
import { ObjectStoreError } from './object-store';
import type { ObjectStore } from './object-store';
import { s3Client } from './s3-client';

// S3 takes 10,000 parts, so a file may have 78 GB.
const PARTS = { partSize: 8 * 2 ** 20, queueSize: 2 };
const REMOVALS_AT_ONCE = 16;

function undefinedIfMissing(error: unknown): undefined {
  if (error instanceof ObjectStoreError && ['NoSuchKey', 'NotFound', 'NoSuchUpload'].includes(error.reason))
    return undefined;
  throw error;
}

/** Fails unless the bucket answers to these settings. */
export async function s3Store(settings: ObjectStore): Promise<FileStore> {
  const client = s3Client(settings);
  const { bucket: Bucket } = settings;
  const at = (key: string): { Bucket: string; Key: string } => ({ Bucket, Key: checkedKey(key) });

  async function readStream(key: string, range?: ByteRange): Promise<Readable | undefined> {
    const get = new GetObjectCommand({ ...at(key), Range: range && `bytes=${range.start}-${range.end}` });
    return (await client.send(get).catch(undefinedIfMissing))?.Body as Readable | undefined;
  }

  async function* list(folder: string): AsyncGenerator<StoredFile> {
    for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix: `${checkedKey(folder)}/` }))
      for (const { Key: key, Size: bytes = 0 } of page.Contents ?? [])
        // Some stores, and their consoles, keep an entry for a folder.
        if (key && !key.endsWith('/')) yield { key, bytes };
  }

  async function upload(key: string, Body: Buffer | Readable): Promise<void> {
    await new Upload({ client, params: { ...at(key), Body }, ...PARTS }).done();
  }

  /** The parts of a killed upload are in no listing of files, yet take up space. */
  async function dropParts(Prefix: string, matches: (key: string) => boolean): Promise<void> {
    const { Uploads = [] } = await client.send(new ListMultipartUploadsCommand({ Bucket, Prefix }));
    for (const { Key = '', UploadId } of Uploads)
      if (matches(Key))
        await client
          .send(new AbortMultipartUploadCommand({ Bucket, Key, UploadId }))
          .catch(undefinedIfMissing);
  }

  // One by one: removing many in one call needs a checksum on which stores disagree.
  const removeOne = (Key: string): Promise<unknown> => client.send(new DeleteObjectCommand({ Bucket, Key }));

  // A listing, as the refusal of a HEAD does not say why.
  await client.send(new ListObjectsV2Command({ Bucket, MaxKeys: 1 }));
  return {
    list,
    readStream,
    async read(key) {
      const content = await readStream(key);
      return (
        content &&
        buffer(content).catch((error: unknown) => {
          throw new ObjectStoreError(error);
        })
      );
    },
    has: async (key) =>
      (await client.send(new HeadObjectCommand(at(key))).catch(undefinedIfMissing)) !== undefined,
    write: upload,
    writeStream: (key, chunks) => upload(key, Readable.from(chunks, { objectMode: false })),
    async remove(key) {
      await dropParts(checkedKey(key), (each) => each === key);
      await removeOne(key);
    },
    async removeAll(folder) {
      const keys: string[] = [];
      for await (const { key } of list(folder)) keys.push(key);
      while (keys.length > 0) await Promise.all(keys.splice(0, REMOVALS_AT_ONCE).map(removeOne));
      await dropParts(`${folder}/`, (each) => each.startsWith(`${folder}/`));
    },
  };
}
