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
    'A page of the standards in force, the latest first',
    { ...outletPaging, ...outletKeyword },
    pageOf(published),
  ),
  list: feedOperation(
    STANDARDS_PATH,
    'A page of the standards in publicity today, the latest first',
    {
      ...outletPaging,
      ...outletKeyword,
      type: z.optional(z.enum(TYPES, `type 应为 ${TYPES.join('、')} 之一`)),
    },
    pageOf(standard),
  ),
  one: feedOperation(
    `${STANDARDS_PATH}/{id}`,
    'A standard in publicity, with its public attachments',
    { id: idSchema },
    z.extend(standard, {
      attachments: z.array(z.object({ fileName: z.string(), bytes: z.int(), fileUrl: z.string() })),
    }),
  ),
  file: feedOperation(
    `${STANDARDS_PATH}/{id}/files/{fileId}`,
    'A public attachment of a standard in publicity',
    { id: idSchema, fileId: idSchema },
    z.unknown(),
  ),
};
