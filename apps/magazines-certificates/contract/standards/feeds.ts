import { feedOperation, idSchema, outletKeyword, outletPaging, pageOf } from '@qmc/contract';
import * as z from 'zod/mini';
import { PUBLICITY_TYPES } from './publicity';

export const STANDARDS_PATH = '/outlet/standards';

const text = z.nullable(z.string());
const TYPES = Object.keys(PUBLICITY_TYPES);

const standard = z.object({
  id: z.string(),
  title: z.string(),
  projectNumber: text,
  standardNumber: text,
  kind: z.string(),
  stage: z.string(),
  drafters: text,
  summary: text,
  replaces: text,
  effectiveOn: text,
  publicity: z.object({ type: z.string(), name: z.string(), startsOn: z.string(), endsOn: z.string() }),
  contact: z.object({ name: text, landline: text, email: text }),
});
export type PublicStandard = z.output<typeof standard>;

const published = z.object({
  id: z.string(),
  title: z.string(),
  standardNumber: text,
  publishedOn: text,
  effectiveOn: text,
  replaces: text,
  drafters: text,
  summary: text,
});
export type PublishedStandard = z.output<typeof published>;

export const standardFeeds = {
  catalogue: feedOperation(
    '/outlet/published-standards',
    '现行团体标准的一页，最新的在前',
    { ...outletPaging, ...outletKeyword },
    pageOf(published),
  ),
  list: feedOperation(
    STANDARDS_PATH,
    '今天公示中的团体标准的一页，最新的在前',
    {
      ...outletPaging,
      ...outletKeyword,
      type: z.optional(z.enum(TYPES, `type 应为 ${TYPES.join('、')} 之一`)),
    },
    pageOf(standard),
  ),
  one: feedOperation(
    `${STANDARDS_PATH}/{id}`,
    '公示中的一项标准及其公开的附件',
    { id: idSchema },
    z.extend(standard, {
      attachments: z.array(z.object({ fileName: z.string(), bytes: z.int(), fileUrl: z.string() })),
    }),
  ),
  file: feedOperation(
    `${STANDARDS_PATH}/{id}/files/{fileId}`,
    '公示中的标准的一个公开附件',
    { id: idSchema, fileId: idSchema },
    z.unknown(),
  ),
};
