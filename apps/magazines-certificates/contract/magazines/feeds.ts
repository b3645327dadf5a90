import { feedOperation, idSchema, outletKeyword, outletPaging, pageOf } from '@qmc/contract';
import * as z from 'zod/mini';
import { entrySchema } from './contents';
import { JOURNALS } from './magazine';

export const MAGAZINES_PATH = '/outlet/magazines';

const text = z.nullable(z.string());
const byId = { id: idSchema };

const issue = z.object({
  id: z.string(),
  title: z.string(),
  journal: z.string(),
  year: z.int(),
  kind: z.string(),
  issue: z.int(),
  lastIssue: z.nullable(z.int()),
  cumulative: z.nullable(z.int()),
  date: text,
  issn: text,
  cn: text,
  theme: text,
  bytes: z.int(),
  fileUrl: z.string(),
  coverUrl: text,
});
export type PublicIssue = z.output<typeof issue>;

const filters = {
  journal: z.optional(z.enum(Object.keys(JOURNALS), 'journal 应为 electronics 或 international')),
  year: z.optional(z.string().check(z.regex(/^\d{4}$/, 'year 应为 4 位年份'))),
};

export const magazineFeeds = {
  list: feedOperation(
    MAGAZINES_PATH,
    '已发布的期刊的一页，最新的在前',
    { ...outletPaging, ...outletKeyword, ...filters },
    pageOf(issue),
  ),
  one: feedOperation(
    `${MAGAZINES_PATH}/{id}`,
    '已发布的一期及其目录',
    byId,
    z.extend(issue, { contents: z.array(z.extend(entrySchema, { pdfPage: z.int() })) }),
  ),
  cover: feedOperation(`${MAGAZINES_PATH}/{id}/cover`, '已发布的一期的封面', byId, z.unknown()),
  file: feedOperation(`${MAGAZINES_PATH}/{id}/file`, '已发布的一期的 PDF，支持 Range', byId, z.unknown()),
};
