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
    '公示中或已公示的通过名单，最新的在前',
    { ...outletPaging, ...outletKeyword },
    pageOf(listSchema),
  ),
  one: feedOperation(
    `${PATH}/{id}`,
    '一份通过名单及其中的企业',
    { id: idSchema },
    z.extend(listSchema, { entries: z.array(entrySchema) }),
  ),
};
