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
    "A platform's current notices: the pinned ones, then the latest",
    {
      column: z.optional(idSchema),
      ...outletPaging,
    },
    pageOf(listedSchema),
  ),
  one: siteOperation(
    '/notices/{id}',
    'One notice, with its body as clean HTML',
    { id: idSchema },
    z.object({
      ...listed,
      body: z.string(),
      attachments: z.array(z.object({ fileName: z.string(), bytes: z.int(), fileUrl: z.string() })),
    }),
  ),
  search: siteOperation(
    '/search',
    "A platform's current notices whose title or body holds each word of `q`",
    { ...outletKeyword, ...outletPaging },
    z.object({ content: z.array(listedSchema), hasMore: z.boolean() }),
  ),
  page: siteOperation('/notices/{id}/page', "A notice's page to share", { id: idSchema }, z.unknown()),
  file: siteOperation(
    '/notices/{id}/files/{fileId}',
    "A notice's cover, picture or attachment",
    { id: idSchema, fileId: idSchema },
    z.unknown(),
  ),
};
