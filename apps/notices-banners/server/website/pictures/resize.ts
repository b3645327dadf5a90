import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { PICTURE_SIZES } from '@qmc/outlet';
import type { PictureSize } from '@qmc/outlet';
import { namedCache } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { WorkerPool, WorkerStopped } from '@qmc/worker-process';

export interface ResizeJob {
  content: Uint8Array;
  box: { width: number; height?: number };
}

const workers = new WorkerPool<ResizeJob, Uint8Array | null>({
  entry: 'picture-worker',
  heapMb: 128,
  size: 1,
  seconds: 60,
});

/** Null for a picture that is damaged or too large to resize. A promise, so that many visitors share one job. */
const resized = namedCache<Promise<Uint8Array | null>>({
  name: 'site-pictures',
  label: '网站上缩小的图片',
  maxEntries: 2000,
  maxBytes: 64 * 2 ** 20,
});

function resize(key: string, original: Readable, box: ResizeJob['box']): Promise<Uint8Array | null> {
  const job = workers
    .run(async () => ({ content: await buffer(original), box }))
    .catch((error: unknown) => {
      if (error instanceof WorkerStopped) return null;
      resized.clear();
      throw error;
    });
  resized.set(key, job);
  return job.then((picture) => {
    resized.set(key, job, picture?.length);
    return picture;
  });
}

/**
 * Turns the reply of a file's route into that picture in a smaller size. The route has checked that it is public.
 * Where no smaller one can be made, the visitor is sent to the original.
 */
export async function inSize(
  { reply, request }: Call,
  original: Readable,
  size: string,
): Promise<Readable | Uint8Array | string> {
  const isPicture =
    String(reply.getHeader('content-type')).startsWith('image/') && !reply.hasHeader('content-disposition');
  if (
    !isPicture ||
    reply.statusCode !== 200 ||
    request.method !== 'GET' ||
    !Object.hasOwn(PICTURE_SIZES, size)
  )
    return original;
  const key = `${String(reply.getHeader('etag'))} ${size}`;
  try {
    const picture = await (resized.get(key) ?? resize(key, original, PICTURE_SIZES[size as PictureSize]));
    void reply.removeHeader('accept-ranges').removeHeader('content-length');
    if (picture) void reply.type('image/webp');
    else void reply.status(302).header('location', '?');
    return picture ?? '';
  } finally {
    original.destroy();
  }
}
