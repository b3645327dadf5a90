import { open, rm, writeFile } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { Multipart as Part } from '@fastify/multipart';
import type { UploadedFile } from '@qmc/contract';
import { newId } from '@qmc/database';
import type { FastifyRequest } from 'fastify';
import limitTo from 'p-limit';
import { outageOf } from '../core/outage';
import { Refusal, tooLarge } from '../core/refusal';
import { turnsOfEachUser } from '../core/turns';
import type { Call } from './route';

const MAX_NAME_LENGTH = 150;
// For the boundaries and the other parts.
const ENVELOPE_BYTES = 64 * 1024;

const ofOneUser = turnsOfEachUser(2);
const inMemory = limitTo(6);

/** Without a folder, or the control characters that could disguise an extension. */
export function cleanFileName(given: string | undefined): string {
  const name = (given ?? '')
    .replace(/^.*[\\/]/s, '')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .trim();
  if (Array.from(name).length > MAX_NAME_LENGTH)
    throw new Refusal(422, `文件名最多 ${MAX_NAME_LENGTH} 个字，请改短后再上传`);
  return name || '未命名';
}

async function receive(request: FastifyRequest, maxBytes: number, spool: FileHandle): Promise<Part[]> {
  const parts: Part[] = [];
  try {
    const limits = { fileSize: maxBytes, files: 1, fields: 10, fieldSize: 1024 };
    for await (const part of request.parts({ limits })) {
      if (part.type === 'file') {
        await writeFile(spool, part.file);
        if (part.file.truncated) throw tooLarge(maxBytes);
      }
      parts.push(part);
    }
  } catch (error) {
    // Or the connection's next request would wait behind the rest of this one.
    request.raw.unpipe().resume();
    if (error instanceof Refusal || outageOf(error)) throw error;
    if ((error as { code?: string }).code === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge(maxBytes);
    throw new Refusal(422, '上传的内容不完整，或不止一个文件');
  }
  return parts;
}

/** The parser would wait for ever for a connection that closed before it began. */
async function whileConnected<Result>(
  { socket }: FastifyRequest,
  work: () => Promise<Result>,
): Promise<Result> {
  const cancelled = new Refusal(422, '上传已取消或连接中断，文件没有保存');
  if (socket.destroyed) throw cancelled;
  let giveUp = (): void => undefined;
  const closed = new Promise<never>((_resolve, reject) => (giveUp = () => reject(cancelled)));
  socket.once('close', giveUp);
  return Promise.race([work(), closed]).finally(() => socket.off('close', giveUp));
}

/**
 * Gives `handle` the parts of a multipart body by name, at most one of them a file. That goes to disk as it arrives,
 * so a slow sender holds no memory, and is read only when its turn has come.
 */
export async function withMultipart<Result>(
  { request, actor, dataDir }: Call,
  maxBytes: number,
  handle: (body: Record<string, unknown>) => Promise<Result>,
): Promise<Result> {
  if (!request.isMultipart()) throw new Refusal(422, '请以 multipart/form-data 提交，文件放在 file 部分');
  if (Number(request.headers['content-length']) > maxBytes + ENVELOPE_BYTES) throw tooLarge(maxBytes);
  return ofOneUser({ actor }, async () => {
    const path = join(dataDir, `.upload-${newId()}`);
    const spool = await open(path, 'wx+', 0o600);
    try {
      // Without a name, nothing is left of it if the server is killed.
      await rm(path);
      const parts = await whileConnected(request, () => receive(request, maxBytes, spool));
      return await inMemory(async () => {
        const content = Buffer.allocUnsafe((await spool.stat()).size);
        await spool.read(content, 0, content.length, 0);
        const valueOf = (part: Part): unknown =>
          part.type === 'file'
            ? ({ content, name: cleanFileName(part.filename) } satisfies UploadedFile)
            : part.value;
        return handle(Object.fromEntries(parts.map((part) => [part.fieldname, valueOf(part)])));
      });
    } finally {
      await spool.close();
    }
  });
}
