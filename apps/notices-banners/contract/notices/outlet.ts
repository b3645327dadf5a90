import { idSchema, outletKeyword, outletPaging, pageOf } from '@qmc/contract';
import * as z from 'zod/mini';
import { siteOperation } from '../sites';

const text = z.nullable(z.string());

const listed = {
  id: z.string(),
  title: z.string(),
  number: text,
  source: text,
  summary: text,
  column: z.object({ id: z.string(), name: z.string() }),
  pinned: z.boolean(),
  /** The day from which this platform shows it. */
  date: z.string(),
  updatedAt: z.string(),
  coverUrl: text,
  /** The page to share. */
  url: z.string(),
};

const listedSchema = z.object(listed);
export type PublicNotice = z.output<typeof listedSchema>;

export const noticeOutlet = {
  list: siteOperation(
    '/notices',
    '平台当前的通知，置顶的在前，其次是最新的',
    {
      column: z.optional(idSchema),
      ...outletPaging,
    },
    pageOf(listedSchema),
  ),
  one: siteOperation(
    '/notices/{id}',
    '一篇通知，正文是清理过的 HTML',
    { id: idSchema },
    z.object({
      ...listed,
      body: z.string(),
      attachments: z.array(z.object({ fileName: z.string(), bytes: z.int(), fileUrl: z.string() })),
    }),
  ),
  search: siteOperation(
    '/search',
    '标题或正文含有 `q` 里每个词的当前通知',
    { ...outletKeyword, ...outletPaging },
    z.object({ content: z.array(listedSchema), hasMore: z.boolean() }),
  ),
  page: siteOperation('/notices/{id}/page', '通知的分享页面', { id: idSchema }, z.unknown()),
  file: siteOperation(
    '/notices/{id}/files/{fileId}',
    '通知的封面、图片或附件',
    { id: idSchema, fileId: idSchema },
    z.unknown(),
  ),
};
