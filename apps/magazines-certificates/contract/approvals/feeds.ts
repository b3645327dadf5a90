import { feedOperation, idSchema, outletKeyword, outletPaging, pageOf } from '@qmc/contract';
import * as z from 'zod/mini';

const PATH = '/outlet/approved-lists';
const text = z.nullable(z.string());

const listSchema = z.object({
  id: z.string(),
  name: z.string(),
  scheme: z.string(),
  /** `publicity`, `ended`, `finished` or `issued`. */
  status: z.string(),
  publicityFrom: z.string(),
  publicityTo: z.string(),
  issuedOn: text,
});
export type PublicApprovedList = z.output<typeof listSchema>;

const entrySchema = z.object({
  name: z.string(),
  creditCode: text,
  level: z.string(),
  scope: text,
  agency: text,
  certificateNumber: text,
});

export const approvalFeeds = {
  list: feedOperation(
    PATH,
    'The approved lists that are in publicity or past it, the latest first',
    { ...outletPaging, ...outletKeyword },
    pageOf(listSchema),
  ),
  one: feedOperation(
    `${PATH}/{id}`,
    'One approved list, with its enterprises',
    { id: idSchema },
    z.extend(listSchema, { entries: z.array(entrySchema) }),
  ),
};
