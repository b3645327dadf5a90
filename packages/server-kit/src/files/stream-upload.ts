import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import parseRange from 'range-parser';
import type { Call } from '../http/route';
import { Refusal } from '../core/refusal';
import type { ByteRange } from '../storage/files';
import { keyOf } from './uploads';
import type { Upload } from './uploads';

/** Undefined for the whole file, which HTTP allows as the answer to several ranges or a malformed one. */
function rangeAsked(
  { headers }: FastifyRequest,
  bytes: number,
  tag: string,
): ByteRange | 'beyond' | undefined {
  const { range = '', 'if-range': held = tag } = headers;
  // The rest of a file that has been replaced would not fit the part that the client holds.
  if (!/^bytes=[\d\s,-]+$/.test(range) || held !== tag) return undefined;
  // A tail that is longer than the file means all of it.
  const tail = /^bytes=-(\d+)$/.exec(range)?.[1];
  const ranges = parseRange(bytes, Number(tail) > bytes ? 'bytes=0-' : range, { combine: true });
  if (ranges === -1) return 'beyond';
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}

/**
 * The body of a route that `produces` a file of any size, or the range of it that was asked for. The route has
 * checked the caller's right to its owner, and chooses how it may be cached.
 */
export async function streamUpload(
  { files, request, reply }: Call,
  upload: Upload | undefined,
): Promise<Readable> {
  if (!upload) throw new Refusal(404, '文件不存在');
  const { bytes } = upload;
  const etag = `"${upload.sha256}"`;
  if (request.headers['if-none-match']?.includes(etag)) {
    void reply.status(304).header('etag', etag).type(upload.mediaType);
    return Readable.from([]);
  }
  const range = rangeAsked(request, bytes, etag);
  if (range === 'beyond') {
    void reply.header('content-range', `bytes */${bytes}`);
    throw new Refusal(416, `请求的范围超出了文件的长度（${bytes} 字节）`);
  }
  const content =
    request.method === 'HEAD' ? Readable.from([]) : await files.readStream(keyOf(upload), range);
  if (!content) throw new Refusal(404, '文件不存在');
  if (range) void reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${bytes}`);
  void reply.type(upload.mediaType).headers({
    etag,
    'accept-ranges': 'bytes',
    'content-length': range ? range.end - range.start + 1 : bytes,
  });
  return content;
}
