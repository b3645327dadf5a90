import * as z from 'zod/mini';

/** The part named `file` of a multipart body. */
export interface UploadedFile {
  name: string;
  content: Uint8Array;
}

export const fileSchema = z
  .custom<UploadedFile>(
    (value: unknown) => typeof value === 'object' && value !== null && 'content' in value,
    {
      error: '请选择文件（multipart/form-data 的 file 部分）',
    },
  )
  .register(z.globalRegistry, { type: 'string', contentMediaType: 'application/octet-stream' });
