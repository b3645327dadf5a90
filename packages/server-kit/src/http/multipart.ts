import type { UploadedFile } from '@qmc/contract';
import type { FastifyRequest } from 'fastify';
import { Refusal, tooLarge } from '../refusal';

const MAX_NAME_LENGTH = 150;
// For the boundaries and the other parts.
const ENVELOPE_BYTES = 64 * 1024;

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

/** The parts of a multipart body by name, at most one of them a file. */
export async function readMultipart(
  request: FastifyRequest,
  maxBytes: number,
): Promise<Record<string, unknown>> {
  if (!request.isMultipart()) throw new Refusal(422, '请以 multipart/form-data 提交，文件放在 file 部分');
  if (Number(request.headers['content-length']) > maxBytes + ENVELOPE_BYTES) throw tooLarge(maxBytes);
  const parts: [string, unknown][] = [];
  try {
    const limits = { fileSize: maxBytes, files: 1, fields: 10, fieldSize: 1024 };
    for await (const part of request.parts({ limits })) {
      const value =
        part.type === 'file'
          ? ({ content: await part.toBuffer(), name: cleanFileName(part.filename) } satisfies UploadedFile)
          : part.value;
      parts.push([part.fieldname, value]);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if ((error as { code?: string }).code === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge(maxBytes);
    throw new Refusal(422, '上传的内容不完整，或不止一个文件');
  }
  return Object.fromEntries(parts);
}
