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

const text = z.nullable(z.string());

export const attachmentSchema = z.object({
  id: z.string(),
  fileName: z.string(),
  /** One of the type's `pictures`, or null for an ordinary attachment. */
  picture: text,
  /** One of the type's `folders`. */
  folder: z.optional(text),
  mediaType: z.string(),
  bytes: z.int(),
  createdAt: z.string(),
  createdByName: text,
});
export type Attachment = z.output<typeof attachmentSchema>;
